import type { AccessChange } from '../../../analysis/compare-files.ts';
import type { FixAllResult } from '../../../lint/fix-all.ts';
import type { TextEdit } from '../../../edit/text-edit.ts';
import type { Tidied } from '../../../edit/tidy.ts';
import { count } from '../../../base/wording.ts';
import { applyToEditor, currentRobots } from '../../model/commands.ts';
import { Job } from '../../model/jobs/job.ts';
import { announceEdit } from '../../model/make-edit.ts';
import { notify } from '../../ui/notices.ts';
import type { LintInput } from './lint-input.ts';

export interface RewriteInput extends LintInput {
  readonly task: 'tidy' | 'fix-all';
}

export type Rewrite = { readonly edits: readonly TextEdit[] } & (
  | ({ readonly task: 'tidy' } & Omit<Tidied, 'text'>)
  | ({ readonly task: 'fix-all'; readonly changes: readonly AccessChange[] } & Omit<FixAllResult, 'text'>)
);

export const rewriteJob = new Job<RewriteInput, Rewrite>(
  () => new Worker(new URL('./rewrite.worker.ts', import.meta.url), { type: 'module' }),
);

export async function tidyEditor(): Promise<void> {
  const { text, readEnd } = currentRobots();
  const result = await rewriteJob.run({ task: 'tidy', text, context: {} }, null);
  if (result.task !== 'tidy') return;
  const { edits, removed, respaced } = result;
  if (edits.length === 0) return notify({ tone: 'done', message: 'There is nothing to tidy.' });
  const done = [
    removed > 0 && `removed ${count(removed, 'redundant rule')}`,
    respaced > 0 && `evened out ${count(respaced, 'line')}`,
  ];
  const effect = readEnd === text.length ? 'No verdict changed.' : 'Crawlers now stop reading at a different place.';
  if (applyToEditor(text, edits)) announceEdit(`Tidy ${done.filter(Boolean).join(' and ')}. ${effect}`);
}
