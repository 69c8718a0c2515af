import type { Steps } from '../../../base/steps.ts';
import { findProblemsInSteps } from '../../../lint/find-problems.ts';
import type { Problem } from '../../../lint/toolkit/problem.ts';
import { vetted } from '../../../lint/vet.ts';
import { parse } from '../../../robots/parse.ts';
import { serveSteps } from '../../model/jobs/serve.ts';
import type { LintInput } from './lint-input.ts';
import { wholeContext } from './whole-context.ts';

export interface Linted {
  readonly problems: readonly Problem[];
  /** False for a large file, whose fixes are each checked once chosen, so that the list need not wait for them all. */
  readonly isVetted: boolean;
}

/** To check one fix reads the whole file again. */
const MOST_VETTED_CHARACTERS = 400_000;

serveSteps(function* (input: LintInput): Steps<Linted> {
  const [robots, context] = [parse(input.text), wholeContext(input)];
  const found = yield* findProblemsInSteps(robots, context);
  const isVetted = found.flatMap(({ fixes }) => fixes).length * input.text.length <= MOST_VETTED_CHARACTERS;
  const problems = isVetted ? found.map((one) => ({ ...one, fixes: vetted(robots, one.fixes, context) })) : found;
  return { problems, isVetted };
});
