import { formatNumber, listOf } from '../../base/wording.ts';
import { addressListsOf } from '../../crawlers/address-lists.ts';
import { findCrawler } from '../../crawlers/catalogue/index.ts';
import { proxyAt, type ProxyName } from './proxies.ts';
import { addressIn, matcherFor } from './ranges.ts';
import { isRobot, sendersByName, type Visits } from './visits.ts';

/** Each crawler's published ranges, by its token. */
export type RangesByAgent = ReadonlyMap<string, readonly string[]>;

/**
 * Why a request's address cannot be checked:
 * - `no-list`: the operator publishes none, or the robot is not in the catalogue.
 * - `list-missing`: its list was not given, or could not be fetched.
 * - `no-address`: the log has none, or had too many to keep.
 * - `Cloudflare`, `Fastly`, `private`: the log holds the address of that CDN, or one in a private network.
 */
export type Unchecked = 'no-list' | 'list-missing' | 'no-address' | ProxyName;

/** One robot's requests, each in one of the three counts. It is plain data. */
export interface AddressCheck {
  readonly agent: string;
  readonly inList: number;
  /** Lists change, so in an old log these may yet be the crawler's own. */
  readonly notInList: number;
  readonly unchecked: Partial<Record<Unchecked, number>>;
  /** The busiest of the addresses that are not in the list. */
  readonly outside: readonly { readonly address: string; readonly requests: number }[];
}

const MOST_OUTSIDE = 20;

/** The crawlers whose lists are worth fetching: some of their addresses are not a proxy's. */
export function agentsToCheck(visits: Visits, site: string | null): string[] {
  return checkAddresses(visits, site, new Map())
    .filter(({ unchecked }) => unchecked['list-missing'])
    .map(({ agent }) => agent);
}

export function checkAddresses(visits: Visits, site: string | null, ranges: RangesByAgent): AddressCheck[] {
  return [...sendersByName(visits, site)]
    .filter(([name]) => isRobot(name))
    .map(([name, senders]) => check(visits, visits.names[name]!, senders, ranges));
}

function check(visits: Visits, agent: string, senders: readonly number[], ranges: RangesByAgent): AddressCheck {
  const { starts, address: texts, requests: counts } = visits.addresses;
  const own = ranges.get(agent);
  const isListed = own && matcherFor(own);
  const unchecked: AddressCheck['unchecked'] = {};
  const skip = (reason: Unchecked, requests: number): void => {
    if (requests > 0) unchecked[reason] = (unchecked[reason] ?? 0) + requests;
  };
  const outside = new Map<string, number>();
  let inList = 0;
  for (const sender of senders) {
    let rest = visits.senders.requests[sender]!;
    for (let row = starts[sender]!; row < starts[sender + 1]!; row++) {
      const [address, requests] = [addressIn(texts[row]!), counts[row]!];
      if (!address) continue;
      rest -= requests;
      if (isListed?.(address)) inList += requests;
      else {
        const reason = proxyAt(address) ?? (isListed ? null : 'list-missing');
        if (reason) skip(reason, requests);
        else outside.set(address.toString(), requests + (outside.get(address.toString()) ?? 0));
      }
    }
    skip(addressListsOf(agent).length > 0 ? 'no-address' : 'no-list', rest);
  }
  const all = [...outside]
    .map(([address, requests]) => ({ address, requests }))
    .sort((a, b) => b.requests - a.requests);
  const notInList = all.reduce((sum, { requests }) => sum + requests, 0);
  return { agent, inList, notInList, unchecked, outside: all.slice(0, MOST_OUTSIDE) };
}

/** If crawlers of several operators came, and none from a listed address, the log probably holds a proxy's addresses. */
export function suggestsProxy(checks: readonly AddressCheck[]): boolean {
  const operators = checks.filter(({ notInList }) => notInList > 0).map(({ agent }) => findCrawler(agent)?.operator);
  return new Set(operators).size > 1 && checks.every(({ inList }) => inList === 0);
}

export const UNCHECKED_WORDS: Readonly<Record<Unchecked, string>> = {
  'no-list': 'no list of addresses is known',
  'list-missing': 'its list was not loaded',
  'no-address': 'the log gives no address',
  Cloudflare: "the log holds the addresses of Cloudflare's CDN",
  Fastly: "the log holds the addresses of Fastly's CDN",
  private: "the log holds private addresses, such as a proxy's or a CDN's",
};

/** What became of a robot's requests, as a sentence. */
export function describeCheck({ inList, notInList, outside, unchecked }: AddressCheck): string {
  const examples = listOf(outside.slice(0, 3).map(({ address }) => address));
  const parts = [
    ...(inList > 0 ? [`${formatNumber(inList)} in the list`] : []),
    ...(notInList > 0 ? [`${formatNumber(notInList)} not in today's list, such as from ${examples}`] : []),
    ...Object.entries(unchecked).map(
      ([reason, requests]) => `${formatNumber(requests)} cannot be checked, as ${UNCHECKED_WORDS[reason as Unchecked]}`,
    ),
  ];
  return `${parts.join('; ')}.`;
}
