import type { AccessChange, ChangedUrl } from '../analysis/compare-files.ts';
import { count, formatNumber, shorten, withClicks } from '../base/wording.ts';
import { namesOf } from '../crawlers/names.ts';
import type { Cause } from '../lists/affected-urls.ts';
import type { Robots } from '../robots/parse.ts';
import { decidedBy } from './robots-input.ts';
import { printable, styled } from './terminal.ts';

const MOST_EXAMPLES = 20;

/** A heading for each set of crawlers, with example URLs below it. */
export function describeChanges(
  changes: readonly (AccessChange & { causes?: readonly Cause[] })[],
  before: Robots,
  after: Robots,
): string[] {
  function describe(what: string, { allowed, lineBefore, lineAfter }: Omit<ChangedUrl, 'path'>): string {
    const verdict = allowed ? styled('green', 'now allowed') : styled('red', 'now blocked');
    const now = lineAfter === null ? [] : [decidedBy(after, lineAfter)];
    const reason = [...now, ...(lineBefore === null ? [] : [`was ${decidedBy(before, lineBefore)}`])].join('; ');
    return `  ${verdict}  ${printable(shorten(what, 200))}  ${styled('dim', `(${printable(reason)})`)}`;
  }

  return changes.flatMap(({ agents, causes = [], examples, complete, accessBefore, accessAfter }) => {
    const whole = { blocked: ' the whole site is now blocked', allowed: ' the whole site is now allowed', partly: '' };
    const blockedFirst = examples.toSorted((a, b) => Number(a.allowed) - Number(b.allowed));
    const hidden = examples.length - MOST_EXAMPLES;
    return [
      styled('bold', `For ${printable(namesOf(agents))}:${accessAfter === accessBefore ? '' : whole[accessAfter]}`),
      ...causes.map((cause) => describe(tally(cause), cause)),
      ...blockedFirst.slice(0, MOST_EXAMPLES).map((example) => describe(example.path, example)),
      ...(hidden > 0 ? [`  and ${count(hidden, 'more example')}`] : []),
      ...(complete ? [] : ['  The files could not be fully compared, so there may be changes that are not shown.']),
    ];
  });
}

function tally({ urls, clicks, sample }: Cause): string {
  return `${formatNumber(urls)} of your URLs${withClicks(clicks)}, such as ${sample[0]!.path}`;
}
