import { utf8Length } from '../base/bytes.ts';
import { groupBy } from '../base/group-by.ts';
import { READ_BYTES } from '../base/limits.ts';
import { applyEdits } from '../edit/text-edit.ts';
import { parse, type Robots } from '../robots/parse.ts';
import { compatibleRemedies } from './compatible-remedies.ts';
import { mistakesIn } from './run-checks.ts';
import type { Action, Remedy } from './toolkit/check.ts';
import type { LintContext } from './toolkit/problem.ts';
import { newlyShutOut } from './toolkit/shut-out.ts';

/** One fix can uncover the next, as when a split line turns out to hold a mistake. */
const MOST_ROUNDS = 8;
/** Each trial parses the whole file, so the search for the fixes that block the site reads only so much in all. */
const MOST_TRIAL_CHARACTERS = 4_000_000;

export interface FixAllResult {
  readonly text: string;
  /** What was done, and in how many places. */
  readonly applied: { readonly action: Action; readonly places: number }[];
  /** How many fixes were left out because they would block the whole site. */
  readonly withheld: number;
}

/** Applies every fix that is its problem's one remedy, except those that would newly block the whole site. */
export function fixAll(original: Robots, context: LintContext = {}): FixAllResult {
  let done: Action[] = [];
  let robots = original;
  let withheld = 0;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    // No automatic fix rests on the URLs, and there may be millions of them.
    const found = mistakesIn(robots, { ...context, urls: [] });
    const remedies = withinReach(robots, compatibleRemedies(found.flatMap(({ mistake }) => mistake.fix ?? [])));
    const { accepted, result } = applyHarmless(robots, remedies);
    withheld = remedies.length - accepted.length;
    if (accepted.length === 0) break;
    done = done.concat(accepted.map(({ action }) => action));
    robots = result;
  }
  const applied = [...groupBy(done, ({ id }) => id).values()].map((alike) => ({
    action: alike[0]!,
    places: alike.length,
  }));
  return { text: robots.text, applied, withheld };
}

/** Text added to a file near 500 KiB would push its last rules to where no crawler reads. */
function withinReach({ text }: Robots, remedies: readonly Remedy[]): readonly Remedy[] {
  const growthOf = ({ edits }: Remedy): number =>
    edits.reduce((sum, { from, to, insert }) => sum + utf8Length(insert) - utf8Length(text.slice(from, to)), 0);
  const largest = remedies.reduce((sum, remedy) => sum + Math.max(0, growthOf(remedy)), utf8Length(text));
  return largest <= READ_BYTES ? remedies : remedies.filter((remedy) => growthOf(remedy) <= 0);
}

/** Tries all the remedies at once, and halves a batch that blocks the site until the culprits stand alone. */
function applyHarmless(robots: Robots, remedies: readonly Remedy[]): { accepted: Remedy[]; result: Robots } {
  let accepted: Remedy[] = [];
  let result = robots;
  const batches = remedies.length > 0 ? [remedies] : [];
  for (const batch of batches) {
    const together = [...accepted, ...batch];
    const trial = parse(
      applyEdits(
        robots.text,
        together.flatMap(({ edits }) => edits),
      ),
    );
    if (newlyShutOut(robots, trial).length === 0) [accepted, result] = [together, trial];
    else if (batch.length > 1 && batches.length * robots.text.length < MOST_TRIAL_CHARACTERS)
      batches.push(batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1));
  }
  return { accepted, result };
}
