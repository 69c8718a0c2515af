import { wrap } from 'comlink';
import type { UrlList } from '../../../lists/url-list.ts';
import type { Answer } from './serve.ts';

interface Request<Input, Output> {
  readonly input: Input;
  readonly list: UrlList | null;
  readonly resolve: (output: Output) => void;
  readonly reject: (error: unknown) => void;
}

interface Thread<Input, Output> {
  readonly worker: Worker;
  readonly remote: { setList(list: UrlList | null): Promise<void>; run(input: Input): Promise<Answer<Output>> };
  list: UrlList | null;
}

/** A new worker must be sent the list again, so an outdated run gets this long to end by itself. */
const OUTDATED_MS = 1500;
/** A worker that was killed says nothing. After this long a run starts again in a new one. */
const SILENT_MS = 10_000;
const GIVE_UP_MS = 120_000;

/** Work done in a worker, which starts on first use. The newest request wins: those it overtakes may never settle. */
export class Job<Input, Output> {
  /** How long a run has lately taken. One quick answer from the worker's cache does not make the job quick. */
  usualMs = 0;
  private thread: Thread<Input, Output> | undefined;
  private running: Request<Input, Output> | undefined;
  private waiting: Request<Input, Output> | undefined;
  private watchdog: number | undefined;

  constructor(private readonly spawn: () => Worker) {}

  run(input: Input, list: UrlList | null): Promise<Output> {
    return new Promise((resolve, reject) => {
      const request = { input, list, resolve, reject };
      if (!this.running) return this.start(request);
      if (!this.waiting) this.watch(OUTDATED_MS, () => this.next());
      this.waiting = request;
    });
  }

  /** Drops all requests and ends the worker, which frees its copy of the list. */
  close(): void {
    this.waiting = undefined;
    this.stop();
    this.next();
  }

  private start(request: Request<Input, Output>, isRetry = false): void {
    const thread = (this.thread ??= this.newThread());
    this.running = request;
    if (thread.list !== request.list) void thread.remote.setList((thread.list = request.list));
    if (isRetry) this.watch(GIVE_UP_MS, () => this.fail(new Error('The background check did not finish.')));
    else this.watch(SILENT_MS, () => this.start(request, true));
    void thread.remote
      .run(request.input)
      .then(({ output, ms }) => {
        this.usualMs = Math.max(ms, this.usualMs / 2);
        return request.resolve(output);
      }, request.reject)
      .then(() => thread === this.thread && this.next());
  }

  private next(): void {
    const { waiting } = this;
    clearTimeout(this.watchdog);
    this.running = this.waiting = undefined;
    if (waiting) this.start(waiting);
  }

  private fail(error: Error): void {
    this.stop();
    this.running?.reject(error);
    this.next();
  }

  /** Unless the run ends first, stops the worker after `ms` and goes on with `then`. */
  private watch(ms: number, then: () => void): void {
    clearTimeout(this.watchdog);
    this.watchdog = window.setTimeout(() => {
      this.stop();
      then();
    }, ms);
  }

  private stop(): void {
    this.thread?.worker.terminate();
    this.thread = undefined;
  }

  private newThread(): Thread<Input, Output> {
    const worker = this.spawn();
    worker.addEventListener('error', () => this.fail(new Error('The background check could not run.')));
    return { worker, remote: wrap(worker) as unknown as Thread<Input, Output>['remote'], list: null };
  }
}
