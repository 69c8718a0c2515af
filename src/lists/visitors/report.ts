import { groupBy } from '../../base/group-by.ts';
import { findCrawler } from '../../crawlers/catalogue/index.ts';
import type { Robots } from '../../robots/parse.ts';
import { EXCUSES, judge, noBreaches, type Breaches, type Judgement } from './judge.ts';
import {
  BROWSERS,
  DAY,
  isRobot,
  NO_HEADER,
  sendersByName,
  type Senders,
  type Traffic,
  type VisitorPurpose,
  type Visits,
} from './visits.ts';

export interface Span {
  /** In milliseconds since 1970. Null where the log has no times. */
  readonly first: number | null;
  readonly last: number | null;
}

/** One robot, by the name that it gives. */
export interface Visitor extends Readonly<Traffic>, Span {
  /** The catalogue's token, or its own name as robots.txt can address it. `*` stands for those without a name. */
  readonly agent: string;
  readonly purpose: VisitorPurpose;
  /** How often it fetched robots.txt. */
  readonly robotsTxt: number;
  /** Its requests on each of the report's `days`. */
  readonly byDay: Uint32Array;
  /** Null without a live file. */
  readonly judgement: Judgement | null;
  /** Whether a rule can be expected to stop it. */
  readonly obeys: boolean;
}

export interface PurposeVisitors extends Readonly<Traffic>, Span {
  readonly purpose: VisitorPurpose;
  readonly byDay: Uint32Array;
  readonly breaches: Breaches | null;
  readonly visitors: readonly Visitor[];
}

/** Who came to a site. Its traffic is that of `robots`, `browsers` and `noHeader` together. It is plain data. */
export interface VisitorReport extends Readonly<Traffic>, Span {
  readonly robots: Traffic;
  readonly browsers: Traffic;
  /** Requests without a User-Agent. Where that is all of them, the log does not record it. */
  readonly noHeader: Traffic;
  /** Requests for other hosts than the site's, which count nowhere else. */
  readonly otherHosts: number;
  /** Robots' requests whose URLs were too many to keep. They are in the totals, but cannot be judged or replayed. */
  readonly unlisted: number;
  /** The start of each day, in UTC, on which a robot came, in order. */
  readonly days: readonly number[];
  /** Both have the busiest first. */
  readonly visitors: readonly Visitor[];
  readonly purposes: readonly PurposeVisitors[];
  /**
   * Without a date, the search engines that read the file and yet seem to break it. More likely it was not yet live,
   * so while there are any, a robot whose operator says that it obeys is believed.
   */
  readonly unlikelyBreakers: readonly string[];
}

export interface ReportOptions {
  readonly site?: string | null;
  /** The file that the site served. Without it nothing is judged. */
  readonly live?: Robots | null;
  /** From when, as the start of a day in UTC, in milliseconds. Without it, the file is taken to have been live throughout. */
  readonly since?: number | null;
  /** How many forbidden URLs to give for each robot. */
  readonly mostExamples?: number;
}

/** A few breaches among many requests are more likely an impostor's, or from before a rule was added. */
const TOLERATED_SHARE = 0.05;

export function reportOn(visits: Visits, options: ReportOptions = {}): VisitorReport {
  const { site = null, live = null, since = null, mostExamples = 20 } = options;
  const { senders } = visits;
  const byName = sendersByName(visits, site);
  const robots = [...byName].filter(([name]) => isRobot(name));
  const [all, robotRows] = [[...byName.values()].flat(), robots.flatMap(([, rows]) => rows)];
  const days = daysOf(visits, robotRows);
  const places = new Map(days.map((day, place) => [day, place]));
  const seen = robots
    .map(([name, rows]): VisitorFacts => {
      const agent = visits.names[name]!;
      return {
        agent,
        purpose: findCrawler(agent)?.purpose ?? 'unknown',
        ...trafficOf(senders, rows),
        ...spanOf(senders, rows),
        robotsTxt: sum(senders.robotsTxt, rows),
        byDay: requestsByDay(visits, rows, places),
        judgement: live && judge(visits, agent, rows, { live, since, mostExamples }),
      };
    })
    .sort((a, b) => busiestFirst(a, b) || (a.agent < b.agent ? -1 : 1));
  const unlikelyBreakers = since === null ? seen.filter(isUnlikelyBreaker).map(({ agent }) => agent) : [];
  const visitors = seen.map((one) => ({ ...one, obeys: obeys(one, unlikelyBreakers.length > 0) }));
  return {
    ...trafficOf(senders, all),
    ...spanOf(senders, all),
    robots: trafficOf(senders, robotRows),
    browsers: trafficOf(senders, byName.get(BROWSERS) ?? []),
    noHeader: trafficOf(senders, byName.get(NO_HEADER) ?? []),
    otherHosts: sum(senders.requests, [...senders.name.keys()]) - sum(senders.requests, all),
    unlisted: sum(senders.unlisted, all),
    days: days.map((day) => day * DAY),
    visitors,
    purposes: [...groupBy(visitors, ({ purpose }) => purpose).values()].map(sumOfPurpose).sort(busiestFirst),
    unlikelyBreakers,
  };
}

type VisitorFacts = Omit<Visitor, 'obeys'>;

function isUnlikelyBreaker({ agent, purpose, requests, robotsTxt, judgement }: VisitorFacts): boolean {
  const isTrusted = purpose === 'search' && findCrawler(agent)?.obeys === 'yes' && robotsTxt > 0;
  return isTrusted && (judgement?.against ?? 0) > requests * TOLERATED_SHARE;
}

/** The log counts for more than the operator's word. Without that word, the robot must have fetched the file. */
function obeys({ agent, requests, robotsTxt, judgement }: VisitorFacts, isFileInDoubt: boolean): boolean {
  const stated = findCrawler(agent)?.obeys ?? 'unknown';
  if (judgement && judgement.against + judgement.setApart.refused > requests * TOLERATED_SHARE)
    return stated === 'yes' && isFileInDoubt;
  return stated === 'yes' || (stated === 'unknown' && robotsTxt > 0);
}

function sumOfPurpose(visitors: readonly Visitor[]): PurposeVisitors {
  const { purpose, byDay, judgement } = visitors[0]!;
  const total = (part: (visitor: Visitor) => number): number => visitors.reduce((all, one) => all + part(one), 0);
  const breaches = judgement && noBreaches();
  if (breaches) {
    breaches.disallowed = total((one) => one.judgement!.disallowed);
    breaches.against = total((one) => one.judgement!.against);
    for (const excuse of EXCUSES) breaches.setApart[excuse] = total((one) => one.judgement!.setApart[excuse]);
  }
  return {
    purpose,
    requests: total((one) => one.requests),
    bytes: total((one) => one.bytes),
    ...spanOver(visitors.flatMap(({ first, last }) => [first ?? NaN, last ?? NaN])),
    byDay: byDay.map((_, day) => total((one) => one.byDay[day]!)),
    breaches,
    visitors,
  };
}

function daysOf({ days }: Visits, senders: readonly number[]): number[] {
  const all = senders.flatMap((sender) => [...days.day.subarray(days.starts[sender], days.starts[sender + 1])]);
  return [...new Set(all)].sort((a, b) => a - b);
}

function requestsByDay({ days }: Visits, senders: readonly number[], places: Map<number, number>): Uint32Array {
  const byDay = new Uint32Array(places.size);
  for (const sender of senders)
    for (let row = days.starts[sender]!; row < days.starts[sender + 1]!; row++)
      byDay[places.get(days.day[row]!)!]! += days.requests[row]!;
  return byDay;
}

function trafficOf(senders: Senders, rows: readonly number[]): Traffic {
  return { requests: sum(senders.requests, rows), bytes: sum(senders.bytes, rows) };
}

function spanOf({ first, last }: Senders, rows: readonly number[]): Span {
  return spanOver(rows.flatMap((row) => [first[row]!, last[row]!]));
}

function spanOver(times: readonly number[]): Span {
  const known = times.filter(Number.isFinite).sort((a, b) => a - b);
  return { first: known[0] ?? null, last: known.at(-1) ?? null };
}

function sum(column: Float64Array, rows: readonly number[]): number {
  return rows.reduce((total, row) => total + column[row]!, 0);
}

export function busiestFirst(a: Traffic, b: Traffic): number {
  return b.requests - a.requests || b.bytes - a.bytes;
}
