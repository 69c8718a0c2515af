import type { AccessChange } from '../../../analysis/compare-files.ts';
import { count } from '../../../base/wording.ts';
import type { TextEdit } from '../../../edit/text-edit.ts';
import type { Tidied } from '../../../edit/tidy.ts';
import type { FixAllResult } from '../../../lint/fix-all.ts';
import { selectRobots } from '../../model/derived.ts';
import { applyToText } from '../../model/editing.ts';
import { Background } from '../../model/jobs/background.ts';
import { Job } from '../../model/jobs/job.ts';
import { desk, model } from '../../model/page.ts';
import { notify, notifyError } from '../../ui/notices.ts';
import type { LintInput } from './lint-input.ts';

export interface RewriteInput extends LintInput {
  readonly task: 'tidy' | 'fix-all';
}

export type Rewrite = { readonly edits: readonly TextEdit[] } & (
  | ({ readonly task: 'tidy' } & Omit<Tidied, 'text'>)
  | ({ readonly task: 'fix-all'; readonly changes: readonly AccessChange[] } & Omit<FixAllResult, 'text'>)
);

export const rewriter = new Background<RewriteInput, Rewrite>(
  () => new Worker(new URL('./rewrite.worker.ts', import.meta.url), { type: 'module' }),
);

export async function tidyEditor(job: Job): Promise<void> {
  const { text, readEnd } = selectRobots(desk.state);
  const ending = await job.run((run) => rewriter.run({ task: 'tidy', text, context: {} }, run));
  if (ending.status === 'failed') notifyError(ending.error);
  if (ending.status !== 'done' || ending.result.task !== 'tidy') return;
  const { edits, removed, respaced } = ending.result;
  if (edits.length === 0) return notify({ tone: 'done', message: 'There is nothing to tidy.' });
  const done = [
    removed > 0 && `removed ${count(removed, 'redundant rule')}`,
    respaced > 0 && `evened out ${count(respaced, 'line')}`,
  ];
  const effect = readEnd === text.length ? 'No verdict changed.' : 'Crawlers now stop reading at a different place.';
  if (applyToText(model, 'Tidy', text, edits))
    notify({ tone: 'done', message: `Tidy ${done.filter(Boolean).join(' and ')}. ${effect}` });
}
