import { expose } from 'comlink';
import type { Run } from './job.ts';

export interface Served<Input, Output> {
  /** The name of a lock that the worker holds for as long as it lives, or null where there are no locks. */
  lifeline(): Promise<string | null>;
  /** Takes the parts of the input that have changed since the last run. */
  run(changed: Partial<Input>): Promise<{ readonly output: Output; readonly ms: number }>;
}

const REPORT_MS = 100;

/** Call this in a worker. A part of the input that has not changed is the very object that it was last time. */
export function serveJob<Input extends object, Output>(
  compute: (input: Input, report: Run['report']) => Output | Promise<Output>,
): void {
  let input = {} as Input;
  const served: Served<Input, Output> = {
    lifeline: () =>
      new Promise((resolve) => {
        if (!isSecureContext) return resolve(null);
        const name = `robotsmith-worker:${crypto.randomUUID()}`;
        navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(() => resolve(null));
      }),
    async run(changed) {
      const start = performance.now();
      let reportedAt = start;
      input = { ...input, ...changed };
      const output = await compute(input, (progress) => {
        if (performance.now() - reportedAt < REPORT_MS) return;
        reportedAt = performance.now();
        postMessage({ progress });
      });
      return { output, ms: performance.now() - start };
    },
  };
  expose(served);
}
