import { createStore } from 'zustand/vanilla';

export interface Progress {
  /** How much is done, from 0 to 1, where that is known. */
  readonly share?: number;
  /** How many things are done, and of how many. */
  readonly done?: number;
  readonly total?: number;
}

/** What a job's work is given. */
export interface Run {
  readonly signal: AbortSignal;
  readonly report: (progress: Progress) => void;
}

export type Ending<Result> =
  | { readonly status: 'done'; readonly result: Result }
  | { readonly status: 'failed'; readonly error: unknown }
  | { readonly status: 'cancelled' };

/** The reason with which a run is stopped when its answer is outdated, rather than unwanted. */
export const OVERTAKEN = new DOMException('A newer run has taken its place.', 'AbortError');

/** Background work of one kind, be it a fetch or a worker's. The newest run wins, and every run ends. */
export class Job {
  /** Null while nothing runs. */
  readonly progress = createStore<Progress | null>(() => null);
  private stopper: AbortController | undefined;

  get isRunning(): boolean {
    return this.stopper !== undefined;
  }

  /** Never rejects. A run that is cancelled ends at once, whether or not its work has noticed. */
  async run<Result>(work: (run: Run) => Promise<Result>): Promise<Ending<Result>> {
    this.cancel(OVERTAKEN);
    const stopper = (this.stopper = new AbortController());
    const { signal } = stopper;
    const report = (progress: Progress): void => {
      if (this.stopper === stopper) this.progress.setState(progress, true);
    };
    const cancelled = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
    report({});
    try {
      const result = await Promise.race([cancelled, work({ signal, report })]);
      return signal.aborted ? { status: 'cancelled' } : { status: 'done', result };
    } catch (error) {
      return signal.aborted ? { status: 'cancelled' } : { status: 'failed', error };
    } finally {
      if (this.stopper === stopper) this.end();
    }
  }

  cancel(reason?: unknown): void {
    this.stopper?.abort(reason);
    this.end();
  }

  private end(): void {
    this.stopper = undefined;
    this.progress.setState(null, true);
  }
}
