import type { LintContext } from '../../../lint/toolkit/problem.ts';
import type { LintInput } from './lint-input.ts';

/** For a worker: the context with the imported list in it. */
export function wholeContext({ context, list }: LintInput): LintContext {
  return { ...context, urls: [...(context.urls ?? []), ...(list ? [list] : [])] };
}
