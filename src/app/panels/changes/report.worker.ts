import { memoiseLast } from '../../../base/memoise.ts';
import { compareFiles } from '../../../analysis/compare-files.ts';
import { parse } from '../../../robots/parse.ts';
import { withAffectedUrls, type CountedChange } from '../../../lists/affected-urls.ts';
import type { UrlList } from '../../../lists/url-list.ts';
import { serveJob } from '../../model/jobs/serve.ts';
import { textDiff, type TextDiff } from './text-diff.ts';

export interface ReportInput {
  readonly before: string;
  readonly after: string;
  readonly typed: UrlList;
  readonly site: string | null;
}

export interface Report {
  readonly changes: readonly CountedChange[];
  readonly diff: TextDiff;
}

const parseBaseline = memoiseLast(parse);

serveJob(({ before, after, typed, site }: ReportInput, list): Report => {
  const files = [parseBaseline(before), parse(after)] as const;
  return {
    changes: withAffectedUrls(compareFiles(...files), files, { typed, imported: list, site }),
    diff: textDiff(before, after),
  };
});
