import { lint } from '../../../lint/index.ts';
import { parse } from '../../../robots/parse.ts';
import { serveJob } from '../../model/jobs/serve.ts';
import type { LintInput } from './lint-input.ts';

serveJob(({ text, context }: LintInput, list) =>
  lint(parse(text), { ...context, urls: [...(context.urls ?? []), ...(list ? [list] : [])] }),
);
