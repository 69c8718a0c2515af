import { expose } from 'comlink';
import type { UrlList } from '../../../lists/url-list.ts';
import { Background } from '../jobs/background.ts';
import type { Run } from '../jobs/job.ts';
import type { JoinInput } from './join.ts';
import type { PagesInput } from './pages.worker.ts';
import type { FileFinder, PagesAnswer, PagesRequest } from './read-pages.ts';

/** Each check has a worker of its own, whose end also ends its requests. */
export function readPagesInWorker(request: PagesRequest, fileNamed: FileFinder, run: Run): Promise<PagesAnswer> {
  const background = new Background<PagesInput, PagesAnswer>(() => {
    const worker = new Worker(new URL('./pages.worker.ts', import.meta.url), { type: 'module' });
    // The worker asks for each file, since to send it 5,000 at once would hold the page for a second.
    expose(fileNamed, worker);
    return worker;
  });
  return background.run({ request, base: document.baseURI }, run).finally(() => background.close());
}

export function joinCheckInWorker(input: JoinInput, run: Run): Promise<UrlList> {
  const background = new Background<JoinInput, UrlList>(
    () => new Worker(new URL('./join.worker.ts', import.meta.url), { type: 'module' }),
  );
  return background.run(input, run).finally(() => background.close());
}
