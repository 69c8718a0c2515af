import { parse } from '../../../robots/parse.ts';
import { serveJob } from '../../model/jobs/serve.ts';
import type { LintInput } from './lint-input.ts';
import { planRewrite, type Task } from './rewrite.ts';
import { wholeContext } from './whole-context.ts';

export interface RewriteInput extends LintInput {
  readonly task: Task;
}

serveJob((input: RewriteInput) => planRewrite(input.task, parse(input.text), wholeContext(input)));
