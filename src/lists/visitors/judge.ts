import { cachingOf } from '../../crawlers/caching.ts';
import { findCrawler } from '../../crawlers/catalogue/index.ts';
import type { Crawler } from '../../crawlers/crawler.ts';
import { agentCalled } from '../../crawlers/resolve.ts';
import type { Robots } from '../../robots/parse.ts';
import { forEachPath, MINUTE, REFUSED, STAND_IN, UNDATED, type Visits } from './visits.ts';

/**
 * Why a request for a forbidden URL is not held against a robot. It counts under the first of these that fits:
 * - `before`: it came before the date from which the file was live.
 * - `undated`: there is such a date, but the log gives no time.
 * - `cached`: it came within the time for which the operator says that it may keep an older file.
 * - `exempt`: the fetcher says that it does not follow robots.txt.
 * - `refused`: the server refused it.
 */
export const EXCUSES = ['before', 'undated', 'cached', 'exempt', 'refused'] as const;
export type Excuse = (typeof EXCUSES)[number];

/** Requests for URLs that the live file forbids. `disallowed` is `against` plus all that is set apart. */
export interface Breaches {
  disallowed: number;
  against: number;
  readonly setApart: Record<Excuse, number>;
}

export interface ForbiddenUrl {
  /** Empty where the log names no host. */
  readonly origin: string;
  readonly path: string;
  /** The line of the live file that forbids it. */
  readonly line: number;
  readonly requests: number;
  /** Those of its requests that are not set apart. */
  readonly against: number;
}

export interface Judgement extends Breaches {
  /** How many URLs the disallowed requests were for. */
  readonly urls: number;
  /** The first of those URLs: the most requests against the rules, then the most requests. */
  readonly examples: readonly ForbiddenUrl[];
  /** Every deciding line, in the same order. */
  readonly lines: readonly Omit<ForbiddenUrl, 'origin' | 'path'>[];
}

export interface JudgeOptions {
  readonly live: Robots;
  /** From when it was live, in milliseconds. It is the start of a day in UTC, unless the visits were gathered for it. */
  readonly since: number | null;
  readonly mostExamples: number;
}

export function noBreaches(): Breaches {
  return { disallowed: 0, against: 0, setApart: { before: 0, undated: 0, cached: 0, exempt: 0, refused: 0 } };
}

/** Fetchers that act for a person, and Google's own checks. A bulk crawler that ignores the file has no excuse. */
function isExempt(crawler: Crawler | undefined): boolean {
  if (crawler?.obeys !== 'no' && crawler?.obeys !== 'not-always') return false;
  return crawler.purpose === 'user-fetch' || crawler.purpose === 'preview' || crawler.operator === 'Google';
}

/** Checks one robot's requests against the live file. `senders` are its rows of `visits.senders`. */
export function judge(visits: Visits, name: string, senders: readonly number[], options: JudgeOptions): Judgement {
  const { hits } = visits;
  const { ruleSet } = options.live.policyFor(agentCalled(name));
  const excuseOf = excuseFinder(name, options.since);
  const breaches = noBreaches();
  const lines = new Map<number, { line: number; requests: number; against: number }>();
  const examples: ForbiddenUrl[] = [];
  let urls = 0;
  for (const sender of senders) {
    const origin = visits.origins[visits.senders.origin[sender]!]!;
    forEachPath(visits, sender, (path, from, to) => {
      const rule = ruleSet.decide(path);
      if (!rule || rule.allowed) return;
      const url = { origin, path, line: rule.line.number, requests: 0, against: 0 };
      if (!lines.has(url.line)) lines.set(url.line, { line: url.line, requests: 0, against: 0 });
      const line = lines.get(url.line)!;
      for (let hit = from; hit < to; hit++) {
        const requests = hits.requests[hit]!;
        const excuse = excuseOf(hits.minute[hit]!, hits.flags[hit]!);
        const against = excuse ? 0 : requests;
        if (excuse) breaches.setApart[excuse] += requests;
        breaches.disallowed += requests;
        breaches.against += against;
        line.requests += requests;
        line.against += against;
        if (hits.flags[hit]! & STAND_IN) continue;
        url.requests += requests;
        url.against += against;
      }
      if (url.requests === 0) return;
      urls++;
      keepAmongWorst(examples, url, options.mostExamples);
    });
  }
  return { ...breaches, urls, examples, lines: [...lines.values()].sort(worstFirst) };
}

/** Keeps the list in order and no longer than `most`. Of equals, the earlier stands first. */
function keepAmongWorst(worst: ForbiddenUrl[], url: ForbiddenUrl, most: number): void {
  const place = worst.findLastIndex((other) => worstFirst(other, url) <= 0) + 1;
  if (place < most) worst.splice(place, 0, url);
  if (worst.length > most) worst.pop();
}

function excuseFinder(name: string, since: number | null): (minute: number, flags: number) => Excuse | null {
  const exempt = isExempt(findCrawler(name));
  const liveFrom = Math.floor((since ?? 0) / MINUTE);
  const cachedUntil = liveFrom + (cachingOf(name)?.ms ?? 0) / MINUTE;
  return (minute, flags) => {
    if (since !== null && minute === UNDATED) return 'undated';
    if (since !== null && minute < cachedUntil) return minute < liveFrom ? 'before' : 'cached';
    if (exempt) return 'exempt';
    return flags & REFUSED ? 'refused' : null;
  };
}

function worstFirst(a: Pick<ForbiddenUrl, 'against' | 'requests'>, b: typeof a): number {
  return b.against - a.against || b.requests - a.requests;
}
