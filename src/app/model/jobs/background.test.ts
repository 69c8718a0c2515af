import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { finish } from '../../../base/steps.ts';
import { putTogether, takeApart } from '../pieces.ts';
import { Background } from './background.ts';
import { Job } from './job.ts';

vi.mock('comlink', () => ({ wrap: (worker) => worker }));

/** Answers only when a test tells it to. */
class SlowWorker extends EventTarget {
  calls = [];
  isEnded = false;
  die;
  lifeline = async () => this;
  taken = [];
  take = async (piece) => void this.taken.push(piece);
  run = (frame) =>
    new Promise((resolve, fail) => {
      const answer = (whole) => {
        const { frame: output, pieces } = takeApart(whole);
        for (const piece of pieces) this.dispatchEvent(new MessageEvent('message', { data: { piece } }));
        resolve({ output, ms: 1 });
      };
      this.calls.push({ changed: finish(putTogether(frame, this.taken.splice(0))), fail, answer });
    });
  leaveOff = () => {};
  terminate = () => (this.isEnded = true);
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('navigator', { locks: { request: async (worker, onFreed) => void (worker.die = onFreed) } });
});
afterEach(() => void vi.useRealTimers());

function setUp() {
  const workers = [];
  const background = new Background(() => workers[workers.push(new SlowWorker()) - 1]);
  const job = new Job();
  async function start(input) {
    const ending = job.run((run) => background.run(input, run));
    await vi.advanceTimersByTimeAsync(0);
    return { ending };
  }
  return { workers, job, start };
}

test('a busy worker is left to work, and its progress shows', async () => {
  const { workers, job, start } = setUp();
  const { ending } = await start({});
  await vi.advanceTimersByTimeAsync(10 * 60_000);
  workers[0].dispatchEvent(new MessageEvent('message', { data: { progress: { share: 0.5 } } }));
  expect(job.progress.getState()).toEqual({ share: 0.5 });
  workers[0].calls[0].answer('late');
  expect([await ending, workers.length]).toEqual([{ status: 'done', result: 'late' }, 1]);
});

test('Cancel ends the worker in mid-run', async () => {
  const { workers, job, start } = setUp();
  const { ending } = await start({});
  job.cancel();
  await vi.advanceTimersByTimeAsync(0);
  expect([await ending, workers[0].isEnded]).toEqual([{ status: 'cancelled' }, true]);
});

test('a worker is sent only what has changed, and its successor everything', async () => {
  const { workers, start } = setUp();
  const large = {};
  await start({ large, text: 'a' });
  await start({ large, text: 'b' });
  workers[0].calls[0].answer();
  await start({ large, text: 'c' });
  await start({ large, text: 'd' });
  await vi.advanceTimersByTimeAsync(2000);
  expect(workers.map(({ calls }) => calls.map(({ changed }) => changed))).toEqual([
    [{ large, text: 'a' }, { text: 'c' }],
    [{ large, text: 'd' }],
  ]);
});

test('a part that was left out for a while is not sent again', async () => {
  const { workers, start } = setUp();
  const large = {};
  for (const input of [{ large, text: 'a' }, { text: 'b' }, { large, text: 'c' }]) {
    await start(input);
    workers[0].calls.at(-1).answer();
  }
  expect(workers[0].calls.map(({ changed }) => changed)).toEqual([{ large, text: 'a' }, { text: 'b' }, { text: 'c' }]);
});

test('a worker that leaves off is kept, with all that it was sent', async () => {
  const { workers, start } = setUp();
  const large = {};
  await start({ large, text: 'a' });
  workers[0].leaveOff = () => workers[0].calls[0].fail(new Error('Left off'));
  const { ending } = await start({ large, text: 'b' });
  await vi.advanceTimersByTimeAsync(2000);
  workers[0].calls[1].answer('b');
  expect([await ending, workers[0].calls[1].changed]).toEqual([{ status: 'done', result: 'b' }, { text: 'b' }]);
});

test('a long input arrives whole though its run is overtaken on the way, and a long output comes back', async () => {
  const { workers, start } = setUp();
  const large = { lines: '/a/b'.repeat(2_500_000) };
  await start({});
  workers[0].calls[0].answer();
  const { take } = workers[0];
  workers[0].take = (piece) => new Promise((resolve) => setTimeout(resolve, 100)).then(() => take(piece));
  workers[0].leaveOff = () => workers[0].calls[1]?.fail(new Error('Left off'));
  await start({ large, text: 'a' });
  const { ending } = await start({ large, text: 'b' });
  await vi.advanceTimersByTimeAsync(2000);
  workers[0].calls[2].answer(large);
  expect(workers[0].calls.map(({ changed }) => changed)).toEqual([{}, { large, text: 'a' }, { text: 'b' }]);
  expect(await ending).toEqual({ status: 'done', result: large });
});

test('a worker that dies is replaced once, and then the run fails', async () => {
  const { workers, start } = setUp();
  const { ending } = await start({});
  workers[0].die();
  await vi.advanceTimersByTimeAsync(0);
  workers[1].die();
  expect(await ending).toMatchObject({ status: 'failed', error: { message: expect.stringContaining('stopped') } });
});
