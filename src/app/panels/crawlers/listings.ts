import { catalogue, findCrawler } from '../../../crawlers/catalogue/index.ts';
import type { Agent, Purpose } from '../../../crawlers/crawler.ts';
import { costOfBlocking, purposes } from '../../../crawlers/purposes.ts';
import { otherRobots } from '../../../crawlers/resolve.ts';

export interface Listing {
  readonly title: string;
  readonly cost: string;
  /** The rows to show. */
  readonly agents: readonly Agent[];
  /** Whether the rows are a whole purpose, so that one choice may be made for them all. */
  readonly isWhole: boolean;
}

/** The tab's lists. `named` are the file's agents: a retired name is listed only if among them, or searched for. */
export function listingsOf(named: readonly Agent[], query: string): Listing[] {
  const wanted = query.trim().toLowerCase();
  const matches = (...texts: string[]): boolean => texts.some((text) => text.toLowerCase().includes(wanted));
  const byToken = new Map(named.map((agent) => [agent.token.toLowerCase(), agent]));

  const listings = Object.entries(purposes).map(([purpose, { title }]) => {
    const cost = costOfBlocking(purpose as Purpose, 'these');
    const members = catalogue.filter((crawler) => crawler.purpose === purpose);
    const usual = members.filter(({ token, retired }) => !retired || byToken.has(token.toLowerCase()));
    if (matches(title)) return { title, cost, agents: usual, isWhole: true };
    return { title, cost, agents: members.filter(({ token, operator }) => matches(token, operator)), isWhole: false };
  });
  const unknown = [...byToken.values()].filter(({ token }) => !findCrawler(token));
  const rest = {
    title: 'Everyone else',
    cost: "The `*` group holds the site's rules. Blocking it also blocks every crawler above that follows it.",
    agents: [otherRobots, ...unknown].filter((agent) => matches(labelOf(agent), agent.token)),
    isWhole: false,
  };
  return [...listings, rest].filter(({ agents }) => agents.length > 0);
}

export function labelOf({ token }: Agent): string {
  return token === '*' ? 'Every other robot' : token;
}
