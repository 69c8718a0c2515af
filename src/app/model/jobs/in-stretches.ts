import type { Steps } from '../../../base/steps.ts';
import type { Run } from './job.ts';

/** How long work in steps goes on before the thread sees to its messages: less than a key takes to show. */
const STRETCH_MS = 4;

/** Takes the steps without holding the thread. Rejects once the run is stopped. */
export async function inStretches<Result>(
  steps: Steps<Result>,
  { report, signal }: Partial<Run> = {},
): Promise<Result> {
  for (let step = steps.next(), since = performance.now(); ; step = steps.next()) {
    if (step.done) return step.value;
    if (performance.now() - since < STRETCH_MS) continue;
    report?.({ share: step.value });
    await nextTask();
    signal?.throwIfAborted();
    since = performance.now();
  }
}

/** A timer would wait for 4 ms each time. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}
