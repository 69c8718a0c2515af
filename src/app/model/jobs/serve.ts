import { expose } from 'comlink';
import { finish, type Steps } from '../../../base/steps.ts';
import { putTogether, takeApart, type Frame, type Piece } from '../pieces.ts';
import { inStretches } from './in-stretches.ts';
import type { Progress, Run } from './job.ts';

export interface Served<Input, Output> {
  /** The name of a lock that the worker holds for as long as it lives, or null where there are no locks. */
  lifeline(): Promise<string | null>;
  /** Takes a piece of the next run's input. */
  take(piece: Piece): Promise<void>;
  /** Takes the parts of the input that have changed since the last run. The output's pieces come first, as `News`. */
  run(changed: Frame<Partial<Input>>): Promise<{ readonly output: Frame<Output>; readonly ms: number }>;
  /** Says that the present run's answer is no longer wanted. Work that looks at its signal then rejects. */
  leaveOff(): void;
}

/** What a worker posts during a run. */
export interface News {
  readonly progress?: Progress;
  readonly piece?: Piece;
}

const REPORT_MS = 100;

/** Call this in a worker. A part of the input that has not changed is the very object that it was last time. */
export function serveJob<Input extends object, Output>(
  compute: (input: Input, report: Run['report'], signal: AbortSignal) => Output | Promise<Output>,
): void {
  let input = {} as Input;
  let stopper: AbortController | undefined;
  const taken: Piece[] = [];
  const served: Served<Input, Output> = {
    lifeline: () =>
      new Promise((resolve) => {
        if (!isSecureContext) return resolve(null);
        const name = `robotsmith-worker:${crypto.randomUUID()}`;
        navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(() => resolve(null));
      }),
    leaveOff: () => stopper?.abort(),
    take: async (piece) => void taken.push(piece),
    async run(changed) {
      const { signal } = (stopper = new AbortController());
      const start = performance.now();
      let reportedAt = start;
      input = { ...input, ...finish(putTogether(changed, taken.splice(0), { joinsAll: true })) };
      let latest: Progress | undefined;
      const post = (): void => {
        if (latest) postMessage({ progress: latest });
        [latest, reportedAt] = [undefined, performance.now()];
      };
      const report = (progress: Progress): void => {
        latest = progress;
        if (performance.now() - reportedAt >= REPORT_MS) post();
      };
      // Work that waits, as for a slow page, would otherwise leave its last report untold.
      const timer = setInterval(post, REPORT_MS);
      try {
        const { frame, pieces } = takeApart(await compute(input, report, signal));
        for (const piece of pieces) postMessage({ piece });
        return { output: frame, ms: performance.now() - start };
      } finally {
        clearInterval(timer);
      }
    },
  };
  expose(served);
}

/** The same for work in steps, which leaves off when it is overtaken, so that the worker and all that it holds can stay. */
export function serveSteps<Input extends object, Output>(work: (input: Input) => Steps<Output>): void {
  serveJob((input: Input, report, signal) => inStretches(work(input), { report, signal }));
}
