import { useMemo, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { count } from '../../../base/wording.ts';
import { applyToEditor } from '../../model/commands.ts';
import { JobFailure } from '../../parts/JobFailure.tsx';
import { useJob } from '../../model/jobs/use-job.ts';
import { announceEdit } from '../../model/make-edit.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Prose } from '../../ui/Prose.tsx';
import type { LintInput } from './lint-input.ts';
import { rewriteJob, type RewriteInput } from './rewrite.ts';
import { VerdictChanges } from './VerdictChanges.tsx';

interface Props {
  readonly input: LintInput;
  readonly onClose: () => void;
  readonly onDone: () => void;
}

export default function FixAllDialog({ input, onClose, onDone }: Props): ReactNode {
  const request = useMemo((): RewriteInput => ({ task: 'fix-all', ...input }), [input]);
  const job = useJob(rewriteJob, request, null);
  const plan = job.isCurrent && job.last?.output.task === 'fix-all' ? job.last.output : null;
  const total = plan?.applied.reduce((sum, { places }) => sum + places, 0) ?? 0;
  const fixes = count(total, 'fix', 'fixes');

  function apply(): void {
    flushSync(onClose);
    onDone();
    if (plan && applyToEditor(input.text, plan.edits)) announceEdit(`Applied ${fixes}.`);
  }

  return (
    <Dialog title="Fix all" onClose={onClose}>
      <JobFailure job={job} />
      {!plan && job.error === null && <output className="muted">Working out what would change…</output>}
      {plan && total > 0 && (
        <>
          <ul>
            {plan.applied.map(({ title, places }) => (
              <li key={title}>
                <Prose text={title} /> {places > 1 && <span className="muted">in {count(places, 'place')}</span>}
              </li>
            ))}
          </ul>
          <VerdictChanges changes={plan.changes} />
        </>
      )}
      {plan && total + plan.withheld === 0 && (
        <p>These fixes would push rules past 500 KiB, where crawlers stop reading.</p>
      )}
      {plan && plan.withheld > 0 && (
        <p className="callout warning">
          {count(plan.withheld, 'fix', 'fixes')} would block the whole site, so Fix all leaves{' '}
          {plan.withheld === 1 ? 'it' : 'them'} for you to decide in the list.
        </p>
      )}
      <div className="dialog-actions">
        <button type="button" className="button" onClick={onClose}>
          Cancel
        </button>
        <button type="button" className="button primary" disabled={total === 0} onClick={apply}>
          {total === 0 ? 'Apply' : `Apply ${fixes}`}
        </button>
      </div>
    </Dialog>
  );
}
