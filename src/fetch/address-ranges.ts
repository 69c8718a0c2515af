import { InputError } from '../base/input-error.ts';
import type { Message } from '../base/message.ts';
import { addressListsOf, rangesByAgent, type AddressLists } from '../crawlers/address-lists.ts';
import { rangesIn } from '../lists/visitors/ranges.ts';
import type { RangesByAgent } from '../lists/visitors/verify.ts';
import type { Fetcher } from './fetching.ts';

export interface FetchedRanges {
  readonly lists: AddressLists;
  /** A crawler is here only if all its lists came. */
  readonly ranges: RangesByAgent;
  readonly failures: readonly { readonly url: string; readonly reason: Message }[];
}

interface RangeOptions {
  readonly signal?: AbortSignal;
  /** Where a crawler's lists are, if not at its operator's addresses. */
  readonly listsOf?: (agent: string) => readonly string[];
}

/** Throws an InputError if the bytes hold no ranges. */
export function readRangeList(bytes: Uint8Array): string[] {
  const ranges = rangesIn(new TextDecoder().decode(bytes));
  if (ranges.length === 0) throw new InputError('It is not a list of addresses.');
  return ranges;
}

export async function fetchRangeList(url: string, fetchPage: Fetcher, signal?: AbortSignal): Promise<string[]> {
  const { status, body, truncated } = await fetchPage(url, { signal });
  if (status !== 200) throw new InputError(`The answer was ${status}.`);
  if (truncated) throw new InputError('It is too large for a list of addresses.');
  return readRangeList(body);
}

/** Fetches each list of these crawlers once. Nothing from the log is sent. */
export async function fetchRanges(
  agents: readonly string[],
  fetchPage: Fetcher,
  { signal, listsOf = addressListsOf }: RangeOptions = {},
): Promise<FetchedRanges> {
  const lists = new Map<string, string[]>();
  const failures: { url: string; reason: Message }[] = [];
  const load = async (url: string): Promise<void> => {
    try {
      lists.set(url, await fetchRangeList(url, fetchPage, signal));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failures.push({ url, reason: error.wording });
    }
  };
  await Promise.all([...new Set(agents.flatMap((agent) => listsOf(agent)))].map(load));
  return { lists, ranges: rangesByAgent(agents, lists, listsOf), failures };
}
