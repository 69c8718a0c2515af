import { useEffect, useEffectEvent, useMemo, type ReactNode } from 'react';
import type { NamedEdit, EditPlan } from '../../../edit/plan.ts';
import { applyEdits } from '../../../edit/text-edit.ts';
import type { Robots } from '../../../robots/parse.ts';
import { EditCostNote } from '../../parts/cost/EditCostNote.tsx';
import { useEditCost } from '../../parts/cost/use-edit-cost.ts';
import { EditPreview } from '../../parts/EditPreview.tsx';
import { JobStatus } from '../../parts/JobStatus.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { usePlan } from '../../parts/use-plan.ts';
import './edit-check.css';

export interface HeldEdit {
  readonly robots: Robots;
  readonly edit: NamedEdit;
  /** Whether to find out what it does to the imported list. */
  readonly countsCost: boolean;
}

interface Props {
  readonly held: HeldEdit;
  /** Null calls the edit off. */
  readonly onEnd: (plan: EditPlan | null) => void;
}

/** Holds the page while workers check an edit, and asks only if search engines would lose listed URLs. */
export function EditCheck({ held: { robots, edit, countsCost }, onEnd }: Props): ReactNode {
  const { text } = robots;
  const { plan, job } = usePlan(robots, edit);
  const edits = plan && 'edits' in plan && countsCost ? plan.edits : null;
  const after = useMemo(() => edits && applyEdits(text, edits), [text, edits]);
  const cost = useEditCost(text, after);
  const { effects = [], isComplete = true } = cost.current?.output ?? {};
  // A typed URL's row is negative. It is there to be tried out, and is no evidence of a page.
  const blocksListed = effects.some(({ isForSearch, blocked }) => isForSearch && blocked.rows.some((row) => row >= 0));
  const isPending = !plan || cost.isPending;
  const needsNoAnswer = !isPending && isComplete && !blocksListed;

  const goOn = useEffectEvent(() => onEnd(plan));
  useEffect(() => {
    if (needsNoAnswer) goOn();
  }, [needsNoAnswer]);

  return (
    <Dialog title={blocksListed ? 'This blocks URLs in your list' : 'Checking the change'} onClose={() => onEnd(null)}>
      <div className="edit-form" data-checking={isPending || needsNoAnswer}>
        <JobStatus state={job} doing="Trying the change" />
        {edits && <EditPreview text={text} edits={edits} />}
        <EditCostNote cost={cost} />
        <div className="dialog-actions">
          <button type="button" className="button" onClick={() => onEnd(null)}>
            Cancel
          </button>
          <button type="button" className="button danger" disabled={isPending} onClick={() => onEnd(plan)}>
            {blocksListed ? 'Block anyway' : 'Go on'}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
