import { useMemo, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { count } from '../../../base/wording.ts';
import { applyToText } from '../../model/editing.ts';
import { useJob } from '../../model/jobs/use-job.ts';
import { model } from '../../model/page.ts';
import { JobStatus } from '../../parts/JobStatus.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { notify } from '../../ui/notices.ts';
import { Prose } from '../../ui/Prose.tsx';
import type { LintInput } from './lint-input.ts';
import { rewriter, type RewriteInput } from './rewrite.ts';
import { VerdictChanges } from './VerdictChanges.tsx';

interface Props {
  readonly input: LintInput;
  readonly onClose: () => void;
  readonly onDone: () => void;
}

export default function FixAllDialog({ input, onClose, onDone }: Props): ReactNode {
  const request = useMemo((): RewriteInput => ({ task: 'fix-all', ...input }), [input]);
  const job = useJob(rewriter, request);
  const plan = job.isCurrent && job.last?.output.task === 'fix-all' ? job.last.output : null;
  const total = plan?.applied.reduce((sum, { places }) => sum + places, 0) ?? 0;
  const fixes = count(total, 'fix', 'fixes');

  function apply(): void {
    flushSync(onClose);
    onDone();
    if (plan && applyToText(model, 'Fix all', input.text, plan.edits))
      notify({ tone: 'done', message: `Applied ${fixes}.` });
  }

  return (
    <Dialog title="Fix all" onClose={onClose}>
      <JobStatus state={job} doing="Trying the fixes" />
      {!plan && job.error === null && <output className="muted">Working out what would change…</output>}
      {plan && total > 0 && (
        <>
          <ul>
            {plan.applied.map(({ action, places }) => (
              <li key={action.id}>
                <Prose text={action.label} /> {places > 1 && <span className="muted">in {count(places, 'place')}</span>}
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
