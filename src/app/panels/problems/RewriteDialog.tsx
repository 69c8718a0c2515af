import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { applyToText } from '../../model/editing.ts';
import { Background } from '../../model/jobs/background.ts';
import { useJob } from '../../model/jobs/use-job.ts';
import { model } from '../../model/page.ts';
import { EditPreview } from '../../parts/EditPreview.tsx';
import { JobStatus } from '../../parts/JobStatus.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { notify } from '../../ui/notices.ts';
import { Prose } from '../../ui/Prose.tsx';
import type { Rewrite } from './rewrite.ts';
import type { RewriteInput } from './rewrite.worker.ts';
import { VerdictChanges } from './VerdictChanges.tsx';

const background = new Background<RewriteInput, Rewrite>(
  () => new Worker(new URL('./rewrite.worker.ts', import.meta.url), { type: 'module' }),
);

interface Props {
  readonly request: RewriteInput;
  readonly onClose: () => void;
  readonly onDone: () => void;
}

/** Shows what Tidy, Fix all or one fix would do to the text and to the verdicts, and applies it on request. */
export default function RewriteDialog({ request, onClose, onDone }: Props): ReactNode {
  const job = useJob(background, request);
  const plan = job.isCurrent ? job.last!.output : null;
  const name = request.task === 'tidy' ? 'Tidy' : request.task === 'fix-all' ? 'Fix all' : null;
  const hasEdits = plan !== null && plan.edits.length > 0;

  function apply(): void {
    flushSync(onClose);
    onDone();
    if (plan && applyToText(model, name ?? 'the fix', request.text, plan.edits))
      notify({ tone: 'done', message: plan.done });
  }

  return (
    <Dialog title={name ?? 'What this fix does'} onClose={onClose}>
      <div className="edit-form">
        <JobStatus state={job} doing="Trying the change" />
        {!plan && job.error === null && <output className="muted">Working out what would change…</output>}
        {hasEdits && (
          <>
            <ul className="rewrite-steps">
              {plan.steps.map((step, index) => (
                <li key={index}>
                  <Prose text={step} hasNoLinks />
                </li>
              ))}
            </ul>
            {plan.harm && (
              <p className="callout warning" role="alert">
                <Prose text={plan.harm} hasNoLinks />
              </p>
            )}
            <EditPreview text={request.text} edits={plan.edits} />
            <VerdictChanges changes={plan.changes} />
          </>
        )}
        {plan?.remarks.map((remark, index) => (
          <p key={index}>
            <Prose text={remark} hasNoLinks />
          </p>
        ))}
        <div className="dialog-actions">
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
          <button
            type="button"
            className={plan?.harm ? 'button danger' : 'button primary'}
            disabled={!hasEdits}
            onClick={apply}
          >
            {plan?.harm ? 'Apply anyway' : (plan?.verb ?? 'Apply')}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
