import { useEffect, useState } from 'react';
import { messageOf } from '../../../base/input-error.ts';
import type { UrlList } from '../../../lists/url-list.ts';
import type { Job } from './job.ts';
import { atTypingPause } from './typing-pause.ts';

export interface JobState<Input, Output> {
  /** The latest result, with what it was worked out from. It may be outdated. */
  readonly last: { readonly input: Input; readonly list: UrlList | null; readonly output: Output } | null;
  /** Whether `last` answers the present input. */
  readonly isCurrent: boolean;
  readonly error: string | null;
  readonly retry: () => void;
}

/** A run takes the processor away from the typing, so the longer it lasts, the longer the pause that it waits for. */
const pauseFor = (runMs: number): number => 3 * runMs;

/** Runs a job whenever `input`, which must be memoised, or `list` changes. A null input runs nothing. */
export function useJob<Input, Output>(
  job: Job<Input, Output>,
  input: Input | null,
  list: UrlList | null,
  leastPauseMs = 0,
): JobState<Input, Output> {
  const [last, setLast] = useState<JobState<Input, Output>['last']>(null);
  const [failure, setFailure] = useState<{ input: Input; message: string } | null>(null);
  const error = failure?.input === input ? failure.message : null;

  useEffect(() => () => job.close(), [job, list]);
  useEffect(() => {
    if (input === null || error !== null) return;
    let isWanted = true;
    const run = (): void =>
      void job.run(input, list).then(
        (output) => isWanted && setLast({ input, list, output }),
        (reason: unknown) => isWanted && setFailure({ input, message: messageOf(reason) }),
      );
    const callOff = atTypingPause(Math.max(leastPauseMs, pauseFor(job.usualMs)), run);
    return () => {
      isWanted = false;
      callOff();
    };
  }, [job, input, list, error, leastPauseMs]);

  return { last, isCurrent: last?.input === input && last.list === list, error, retry: () => setFailure(null) };
}
