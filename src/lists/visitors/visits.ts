import { groupBy } from '../../base/group-by.ts';
import type { LongText } from '../../base/long-text.ts';
import type { Purpose } from '../../crawlers/crawler.ts';
import { covers } from '../../url/coverage.ts';

/**
 * What is kept of some logs. It depends on no site, robots.txt or date, so all three can change afterwards. It is a few
 * strings and typed arrays, cheap to store and to send to a worker, and is saved in this shape.
 */
export interface Visits {
  readonly logs: readonly LogRecord[];
  /** A catalogue's token or a robot's own name. The first three are `BROWSERS`, `NO_HEADER` and `NAMELESS_ROBOTS`. */
  readonly names: readonly string[];
  readonly origins: readonly string[];
  readonly senders: Senders;
  /** Each sender's requests on each day, which is counted from 1970 in UTC. */
  readonly days: Counts & { readonly day: Int32Array };
  /** The paths that robots asked for, end to end; `pathEnds` tells where each stops. */
  readonly paths: LongText;
  readonly pathEnds: Uint32Array;
  readonly hits: Hits;
  /** How many days a row of `hits` spans. It is 1 unless the logs would then take too much memory. */
  readonly daysPerHit: number;
  /** Only of those that call themselves a crawler whose operator publishes its addresses. */
  readonly addresses: Counts & { readonly address: readonly string[] };
}

export interface LogRecord {
  readonly name: string;
  /** How many requests it added. */
  readonly requests: number;
  /** How many it did not, as they repeat a log that was read before. */
  readonly repeated: number;
  /** The log is known again by these: a hash of its first line, of its first 2, 4, 8 and so on, and of them all. */
  readonly lines: number;
  readonly hashes: readonly number[];
  readonly sample?: Sample;
  readonly overlap?: Overlap;
}

/** The time and a hash of one request in `every`. */
export interface Sample {
  readonly every: number;
  readonly times: Float64Array;
  readonly hashes: Int32Array;
}

/** About how many of the requests that a log added are also in these earlier logs. */
export interface Overlap {
  readonly logs: readonly string[];
  readonly requests: number;
}

/** A sender is one name on one origin, and has a row here. Its totals are exact, however large the log. */
export interface Senders {
  readonly name: Int32Array;
  readonly origin: Int32Array;
  readonly requests: Float64Array;
  readonly bytes: Float64Array;
  /** In milliseconds since 1970. Infinity and -Infinity where the log has no times. */
  readonly first: Float64Array;
  readonly last: Float64Array;
  /** Its requests for /robots.txt. */
  readonly robotsTxt: Float64Array;
  /** Its requests whose URL was not kept, as the list was full. */
  readonly unlisted: Float64Array;
}

/** Rows in the order of their senders. Those of sender `n` are from `starts[n]` up to `starts[n + 1]`. */
export interface Counts {
  readonly starts: Uint32Array;
  readonly requests: Float64Array;
}

/** A robot's requests for one path in one span of time. Those for a path follow each other. */
export interface Hits extends Counts {
  readonly path: Int32Array;
  /** When the span starts, in minutes since 1970, or `UNDATED`. */
  readonly minute: Int32Array;
  readonly flags: Uint8Array;
  readonly bytes: Float64Array;
}

/** The server answered that the robot may not have it. */
export const REFUSED = 1;
/** The path only stands in for others that were not kept, and that the same line decides. */
export const STAND_IN = 2;
export const UNDATED = -1;

export const BROWSERS = 0;
export const NO_HEADER = 1;
/** Robots that give no name, and those outside the catalogue once there are too many names to keep. */
export const NAMELESS_ROBOTS = 2;
export const RESERVED_NAMES: readonly string[] = ['', '', '*'];

export const MINUTE = 60_000;
export const DAY = 86_400_000;

/** `unknown` is for a robot that is not in the catalogue. */
export type VisitorPurpose = Purpose | 'unknown';

export interface Traffic {
  requests: number;
  bytes: number;
}

export function addTraffic(sum: Traffic, requests: number, bytes: number): void {
  sum.requests += requests;
  sum.bytes += bytes;
}

export function visitedPath({ paths, pathEnds }: Pick<Visits, 'paths' | 'pathEnds'>, path: number): string {
  return paths.slice(path === 0 ? 0 : pathEnds[path - 1], pathEnds[path]);
}

export function isRobot(name: number): boolean {
  return name >= NAMELESS_ROBOTS;
}

/** For each name that came to the site, its rows of `senders`. Without a site, all hosts count. */
export function sendersByName({ senders, origins }: Visits, site: string | null): Map<number, number[]> {
  const isCovered = origins.map((origin) => covers(site, origin));
  const own = [...senders.name.keys()].filter((sender) => isCovered[senders.origin[sender]!]);
  return groupBy(own, (sender) => senders.name[sender]!);
}

/** Calls `each` for every path that a sender asked for, with the range of its rows of `hits`. */
export function forEachPath(
  visits: Visits,
  sender: number,
  each: (path: string, from: number, to: number) => void,
): void {
  const { starts, path } = visits.hits;
  for (let from = starts[sender]!, to = from; from < starts[sender + 1]!; from = to) {
    while (to < starts[sender + 1]! && path[to] === path[from]) to++;
    each(visitedPath(visits, path[from]!), from, to);
  }
}

/** The traffic in a range of `hits`, less what only stands in for other paths. */
export function trafficIn({ hits }: Visits, from: number, to: number): Traffic {
  const sum = { requests: 0, bytes: 0 };
  for (let hit = from; hit < to; hit++)
    if (!(hits.flags[hit]! & STAND_IN)) addTraffic(sum, hits.requests[hit]!, hits.bytes[hit]!);
  return sum;
}

/** About how much memory or storage they take. */
export function bytesOfVisits({ paths, pathEnds, hits, days, addresses }: Visits): number {
  return (
    paths.length + pathEnds.byteLength + hits.path.length * 25 + days.day.length * 12 + addresses.address.length * 24
  );
}
