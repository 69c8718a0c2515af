import { wrap } from 'comlink';
import { putTogether, takeApart, type Piece } from '../pieces.ts';
import { inStretches } from './in-stretches.ts';
import { OVERTAKEN, type Run } from './job.ts';
import { Pace } from './pace.ts';
import type { News, Served } from './serve.ts';

interface Thread<Input, Output> {
  readonly worker: Worker;
  readonly served: Served<Input, Output>;
  /** Rejects once the worker is gone. */
  readonly end: Promise<never>;
  readonly stop: (reason?: unknown) => void;
  sent: Partial<Input>;
}

/** A new worker must be sent its whole input again, so an outdated run gets this long to end or leave off. */
const OUTDATED_MS = 1500;
/** Several workers may answer the same key, and share the processors with the page. */
const QUICK_MS = 16;
const DIED = new Error('The background work stopped unexpectedly, perhaps for lack of memory.');

/**
 * Runs a job's work in a worker, which starts on first use. It keeps the parts of its input that do not change, and
 * those that a later input leaves out.
 */
export class Background<Input extends object, Output> {
  readonly pace = new Pace(QUICK_MS);
  private thread: Thread<Input, Output> | undefined;
  private idle: Promise<unknown> = Promise.resolve();

  constructor(private readonly spawn: () => Worker) {}

  /** A worker is left to work for as long as it takes. One that dies is replaced once. */
  run(input: Input, run: Run): Promise<Output> {
    const attempt = (): Promise<Output> => this.attempt(input, run);
    const output = this.idle
      .then(attempt)
      .catch((error: unknown) => (error === DIED ? attempt() : Promise.reject(error)));
    this.idle = output.catch(() => {});
    return output;
  }

  /** Ends the worker, which frees all that it holds. */
  close(): void {
    this.thread?.stop();
  }

  private async attempt(input: Input, { signal, report }: Run): Promise<Output> {
    signal.throwIfAborted();
    const thread = (this.thread ??= this.start());
    const changed = Object.entries(input).filter(
      ([key, part]) => !(key in thread.sent) || thread.sent[key as keyof Input] !== part,
    );
    const listening = new AbortController();
    let grace: ReturnType<typeof setTimeout> | undefined;
    const onAbort = (): void => {
      thread.served.leaveOff();
      grace = setTimeout(thread.stop, signal.reason === OVERTAKEN ? OUTDATED_MS : 0);
    };
    signal.addEventListener('abort', onAbort, listening);
    const received: Piece[] = [];
    const onNews = ({ data: { progress, piece } }: MessageEvent<News>): void => {
      if (progress) report(progress);
      if (piece) received.push(piece);
    };
    thread.worker.addEventListener('message', onNews, listening);
    try {
      thread.sent = { ...thread.sent, ...input };
      const { output, ms } = await Promise.race([
        thread.end,
        send(thread.served, Object.fromEntries(changed) as Partial<Input>, signal),
      ]);
      this.pace.note(ms);
      return inStretches(putTogether(output, received));
    } finally {
      clearTimeout(grace);
      listening.abort();
    }
  }

  private start(): Thread<Input, Output> {
    const worker = this.spawn();
    const served = wrap(worker) as unknown as Served<Input, Output>;
    let stop: Thread<Input, Output>['stop'];
    const end = new Promise<never>((_, reject) => {
      stop = (reason = OVERTAKEN) => {
        worker.terminate();
        if (this.thread?.worker === worker) this.thread = undefined;
        reject(reason);
      };
    });
    end.catch(() => {});
    worker.addEventListener('error', () =>
      stop(new Error('The background work could not start. Reload the page and try again.')),
    );
    // A worker that is killed says nothing, but lets go of its lock.
    void served
      .lifeline()
      .then((lock) => (lock === null ? undefined : navigator.locks.request(lock, () => stop(DIED))));
    return { worker, served, end, stop: stop!, sent: {} };
  }
}

/** An outdated input is still sent whole, as the next run counts on the worker having it. */
async function send<Input, Output>(
  served: Served<Input, Output>,
  changed: Partial<Input>,
  signal: AbortSignal,
): ReturnType<Served<Input, Output>['run']> {
  const { frame, pieces } = takeApart(changed);
  for (const piece of pieces) await served.take(piece);
  const answer = served.run(frame);
  if (signal.aborted) served.leaveOff();
  return answer;
}
