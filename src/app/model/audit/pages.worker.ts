import { wrap, type Endpoint } from 'comlink';
import { serveJob } from '../jobs/serve.ts';
import { fetcherThrough } from '../site/local-server.ts';
import { readPages, type FileFinder, type PagesRequest } from './read-pages.ts';

export interface PagesInput {
  readonly request: PagesRequest;
  /** The page's own address, beside which the command answers. */
  readonly base: string;
}

const fileNamed = wrap<FileFinder>(self as Endpoint);

serveJob(({ request, base }: PagesInput, report) =>
  readPages(request, { fetchPage: fetcherThrough(base), fileNamed }, { report }),
);
