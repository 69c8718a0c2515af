import { memoiseLast } from '../../base/memoise.ts';
import type { PathRequest } from '../../edit/path.ts';
import { planPath, type PathPlan } from '../../edit/path-plan.ts';
import { toUrlList } from '../../lists/list-builder.ts';
import { clickedIn } from '../../lists/some-rows.ts';
import type { UrlList } from '../../lists/url-list.ts';
import { parse } from '../../robots/parse.ts';
import { serveJob } from '../model/jobs/serve.ts';

export interface PathInput {
  readonly text: string;
  readonly request: PathRequest;
  /** Only a list with clicks is of use here. */
  readonly list: UrlList | null;
  readonly site: string | null;
}

const parseText = memoiseLast(parse);
const clickedOf = memoiseLast((list: UrlList | null) => (list ? clickedIn(list) : toUrlList([])));

serveJob(({ text, request, list, site }: PathInput): PathPlan =>
  planPath(parseText(text), request, clickedOf(list), site),
);
