import type { Steps } from '../../../base/steps.ts';
import { findProblemsInSteps } from '../../../lint/find-problems.ts';
import { parse } from '../../../robots/parse.ts';
import { serveSteps } from '../../model/jobs/serve.ts';
import type { LintInput } from './lint-input.ts';
import { wholeContext } from './whole-context.ts';

export interface UrlsInput extends LintInput {
  /** Which of the problems that this input gives. */
  readonly index: number;
}

// To name every problem's URLs at each pause in the typing would be too slow for a long list.
serveSteps(function* (input: UrlsInput): Steps<readonly string[]> {
  const context = { ...wholeContext(input), namesUrls: true };
  return (yield* findProblemsInSteps(parse(input.text), context))[input.index]!.urls!;
});
