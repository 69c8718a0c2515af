import { count, listOf, shorten } from '../../base/wording.ts';
import type { VisitorReport } from './report.ts';
import type { Visits } from './visits.ts';

const short = (name: string): string => shorten(name, 60);

/** One sentence for each log that shares requests with an earlier one. */
export function describeOverlaps({ logs }: Visits): string[] {
  return logs.flatMap(({ name, overlap }) =>
    overlap
      ? `About ${count(overlap.requests, 'request')} in ${short(name)} seem to be in ${listOf(overlap.logs.map(short))} too, and so count twice.`
      : [],
  );
}

/** Null unless only some of the robots' requests have a time. */
export function describeUndated({ robots, visitors, first }: VisitorReport): string | null {
  const undated = visitors.reduce(
    (rest, { byDay }) => byDay.reduce((left, requests) => left - requests, rest),
    robots.requests,
  );
  if (first === null || undated === 0) return null;
  return `For ${count(undated, 'request')} by robots the log has no time that can be read, so the dates leave them out.`;
}

/** Null unless the log suggests that the file was not yet live. */
export function describeDoubt({ unlikelyBreakers }: VisitorReport): string | null {
  if (unlikelyBreakers.length === 0) return null;
  return `These rules may be newer than the log. It shows ${listOf(unlikelyBreakers)} breaking them, which as a rule only impostors do.`;
}
