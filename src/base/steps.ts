import { URLS_A_REPORT, type OnShare } from './progress.ts';

/** Long work that can be left off between its steps. It yields how much is done, from 0 to 1. */
export type Steps<Result> = Generator<number, Result, void>;

/** Takes all the steps at once. */
export function finish<Result>(steps: Steps<Result>, onShare?: OnShare): Result {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    onShare?.(step.value);
  }
}

/** The same steps, as one of several equal parts of some larger work. */
export function* asPart<Result>(steps: Steps<Result>, part: number, parts: number): Steps<Result> {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    yield (part + step.value) / parts;
  }
}

/** Visits each number below `size`, some thousands to a step. */
export function* inSteps(size: number, visit: (index: number) => void): Steps<void> {
  for (let from = 0; from < size; from += URLS_A_REPORT) {
    yield from / size;
    visitRange(from, Math.min(size, from + URLS_A_REPORT), visit);
  }
}

function visitRange(from: number, to: number, visit: (index: number) => void): void {
  for (let index = from; index < to; index++) visit(index);
}

/** `memoiseLast` for work in steps. Work that was left off is not remembered. */
export function memoiseLastSteps<Args extends unknown[], Result>(
  compute: (...args: Args) => Steps<Result>,
): (...args: Args) => Steps<Result> {
  let last: { args: Args; result: Result } | undefined;
  return function* (...args) {
    if (!last?.args.every((arg, index) => arg === args[index])) last = { args, result: yield* compute(...args) };
    return last.result;
  };
}
