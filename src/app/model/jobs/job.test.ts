import { expect, test } from 'vitest';
import { Job } from './job.ts';

const never = () => new Promise(() => {});

test('every run ends: overtaken, cancelled, failed or done', async () => {
  const job = new Job();
  const endings = [job.run(never), job.run(never)];
  job.cancel();
  endings.push(job.run(() => Promise.reject('No.')));
  await endings[2];
  endings.push(job.run(async () => 5));
  expect(await Promise.all(endings)).toEqual([
    { status: 'cancelled' },
    { status: 'cancelled' },
    { status: 'failed', error: 'No.' },
    { status: 'done', result: 5 },
  ]);
  expect([job.isRunning, job.progress.getState()]).toEqual([false, null]);
});

test('only the newest run reports, and an older one is told to stop', () => {
  const job = new Job();
  const runs = [];
  for (const _ of [1, 2]) void job.run((run) => (runs.push(run), never()));
  runs[1].report({ share: 0.2 });
  runs[0].report({ share: 0.9 });
  expect([job.progress.getState(), ...runs.map(({ signal }) => signal.aborted)]).toEqual([{ share: 0.2 }, true, false]);
});
