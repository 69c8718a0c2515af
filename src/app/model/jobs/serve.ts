import { expose } from 'comlink';
import type { UrlList } from '../../../lists/url-list.ts';

export interface Answer<Output> {
  readonly output: Output;
  /** How long it took to work out. */
  readonly ms: number;
}

/** Call this in a worker. The imported list is sent once, not with every input. */
export function serveJob<Input, Output>(compute: (input: Input, list: UrlList | null) => Output): void {
  let current: UrlList | null = null;
  expose({
    setList: (list: UrlList | null): void => void (current = list),
    run(input: Input): Answer<Output> {
      const start = performance.now();
      return { output: compute(input, current), ms: performance.now() - start };
    },
  });
}
