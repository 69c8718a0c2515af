import { findProblems } from '../../../lint/find-problems.ts';
import type { UrlList } from '../../../lists/url-list.ts';
import { parse } from '../../../robots/parse.ts';
import { serveJob } from '../../model/jobs/serve.ts';
import type { LintInput } from './lint-input.ts';

export interface LintJobInput extends LintInput {
  readonly list: UrlList | null;
}

serveJob(({ text, context, list }: LintJobInput, report) =>
  findProblems(parse(text), { ...context, urls: [...(context.urls ?? []), ...(list ? [list] : [])] }, (share) =>
    report({ share }),
  ),
);
