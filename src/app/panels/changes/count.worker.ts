import { compareFiles } from '../../../analysis/compare-files.ts';
import { memoiseLast } from '../../../base/memoise.ts';
import { parse } from '../../../robots/parse.ts';
import { serveJob } from '../../model/jobs/serve.ts';

export interface CountInput {
  readonly before: string;
  readonly after: string;
}

export interface Count {
  /** How many kinds of URL change their verdict for some crawler. */
  readonly kinds: number;
  readonly complete: boolean;
}

const parseBaseline = memoiseLast(parse);

serveJob(({ before, after }: CountInput): Count => {
  const changes = compareFiles(parseBaseline(before), parse(after));
  const kinds = changes.flatMap(({ examples }) => examples.map(({ path, allowed }) => `${allowed} ${path}`));
  return { kinds: new Set(kinds).size, complete: changes.every(({ complete }) => complete) };
});
