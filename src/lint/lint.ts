import { textOf } from '../base/message.ts';
import type { Robots } from '../robots/parse.ts';
import { findProblems } from './find-problems.ts';
import type { Fix, LintContext, Problem } from './toolkit/problem.ts';
import { vetted } from './vet.ts';

export interface PlainFix extends Omit<Fix, 'id' | 'title' | 'intent'> {
  readonly title: string;
}

export interface PlainProblem extends Omit<Problem, 'message' | 'fixes'> {
  /** What happens in this file. Quoted text stands between backticks. */
  readonly message: string;
  readonly fixes: readonly PlainFix[];
}

/** Every problem in the file, with its wording as plain text: errors, then warnings, then notes, each in line order. */
export function lint(robots: Robots, context: LintContext = {}): PlainProblem[] {
  return findProblems(robots, context).map(({ fixes, ...problem }) => {
    let plain: PlainFix[] | undefined;
    return {
      ...problem,
      message: textOf(problem.message),
      // To check a fix takes a comparison of two files, which a caller who wants only the problems need not wait for.
      get fixes() {
        return (plain ??= vetted(robots, fixes, context).map(({ title, edits, automatic }) => ({
          title: textOf(title),
          edits,
          automatic,
        })));
      },
    };
  });
}
