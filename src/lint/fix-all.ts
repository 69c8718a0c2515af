import { finish } from '../base/steps.ts';
import { utf8Length } from '../base/bytes.ts';
import { groupBy } from '../base/group-by.ts';
import { READ_BYTES } from '../base/limits.ts';
import { count } from '../base/wording.ts';
import { jointIntent } from '../edit/intent.ts';
import { afterEdits } from '../edit/revision.ts';
import type { Robots } from '../robots/parse.ts';
import { compatibleRemedies } from './compatible-remedies.ts';
import { findProblems } from './find-problems.ts';
import { mistakesIn } from './run-checks.ts';
import type { Action, Remedy } from './toolkit/check.ts';
import type { LintContext } from './toolkit/problem.ts';
import { harmOf, overreachOfFix } from './vet.ts';

/** One fix can uncover the next, as when a split line turns out to hold a mistake. */
const MOST_ROUNDS = 8;
/** Each trial parses the whole file, so the search for the fixes that do harm reads only so much in all. */
const MOST_TRIAL_CHARACTERS = 4_000_000;

export interface FixAllResult {
  readonly text: string;
  /** What was done, and in how many places. */
  readonly applied: { readonly action: Action; readonly places: number }[];
  /** How many fixes were left out because they would do harm, or more than they mean to. */
  readonly withheld: number;
  /** How many errors and warnings are left for the owner to decide. */
  readonly left: number;
}

/** Applies every fix whose line can mean one thing, unless it does harm. */
export function fixAll(original: Robots, context: LintContext = {}): FixAllResult {
  let done: Action[] = [];
  let robots = original;
  let withheld = 0;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    // No automatic fix rests on the URLs, and there may be millions of them.
    const found = finish(mistakesIn(robots, { ...context, urls: [] })).filter(({ mistake }) => mistake.fix);
    // A line is read anew after each fix to it, since a second would rest on the old reading.
    const fixes = [...groupBy(found, ({ mistake }) => mistake.line.number).values()].map(
      ([first]) => first!.mistake.fix!,
    );
    const remedies = withinReadLimit(robots, compatibleRemedies(fixes));
    const { accepted, result } = applyHarmless(robots, remedies, context);
    withheld = fixes.length - accepted.length;
    if (accepted.length === 0) break;
    done = done.concat(accepted.map(({ action }) => action));
    robots = result;
  }
  const applied = [...groupBy(done, ({ id }) => id).values()].map((alike) => ({
    action: alike[0]!,
    places: alike.length,
  }));
  const left = findProblems(robots, context).filter(({ severity }) => severity !== 'note').length;
  return { text: robots.text, applied, withheld, left };
}

/** What Fix all has not done, a sentence each. */
export function describeRest({ withheld, left }: Pick<FixAllResult, 'withheld' | 'left'>): string[] {
  return [
    withheld > 0 &&
      `Left out: ${count(withheld, 'fix', 'fixes')} that could do harm, as by breaking an expectation or blocking the whole site, a URL with clicks or one in the sitemap.`,
    left > 0 && `${count(left, 'problem is', 'problems are')} left for you to decide.`,
  ].filter((sentence) => sentence !== false);
}

/** Text added to a file near 500 KiB would push its last rules to where no crawler reads. */
function withinReadLimit({ text }: Robots, remedies: readonly Remedy[]): readonly Remedy[] {
  const growthOf = ({ edits }: Remedy): number =>
    edits.reduce((sum, { from, to, insert }) => sum + utf8Length(insert) - utf8Length(text.slice(from, to)), 0);
  const largest = remedies.reduce((sum, remedy) => sum + Math.max(0, growthOf(remedy)), utf8Length(text));
  return largest <= READ_BYTES ? remedies : remedies.filter((remedy) => growthOf(remedy) <= 0);
}

/** Tries the remedies of each kind at once, and halves a batch that fails until the culprits stand alone. */
function applyHarmless(
  robots: Robots,
  remedies: readonly Remedy[],
  context: LintContext,
): { accepted: Remedy[]; result: Robots } {
  let accepted: Remedy[] = [];
  let result = robots;
  const batches = [...groupBy(remedies, ({ action }) => action.id).values()];
  for (const batch of batches) {
    const together = [...accepted, ...batch];
    const trial = afterEdits(
      robots,
      together.flatMap(({ edits }) => edits),
    );
    const intent = jointIntent(batch.flatMap((remedy) => remedy.intent));
    if (!overreachOfFix(result, trial, intent) && !harmOf(result, trial, context))
      [accepted, result] = [together, trial];
    else if (batch.length > 1 && batches.length * robots.text.length < MOST_TRIAL_CHARACTERS)
      batches.push(batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1));
  }
  return { accepted, result };
}
