import { useMemo } from 'react';
import { InputError, orRefusal } from '../../base/input-error.ts';
import type { CheckedEdit } from '../../edit/attempt.ts';
import type { PathPlan } from '../../edit/path-plan.ts';
import type { Sparing } from '../../edit/path-sparing.ts';
import { applyEdits } from '../../edit/text-edit.ts';
import { selectRobots } from '../model/derived.ts';
import { selectRobotsForChoice } from '../model/editing.ts';
import { Background } from '../model/jobs/background.ts';
import { useJob, type JobState } from '../model/jobs/use-job.ts';
import { useDesk, useSite } from '../model/page.ts';
import { useEditCost, type CostState } from './cost/use-edit-cost.ts';
import { requestOf, type PathFields } from './path-fields.ts';
import type { PathInput } from './path.worker.ts';

export interface PlanState {
  readonly job: JobState<PathInput, PathPlan>;
  /** The text that `plan` was made for. */
  readonly text: string;
  /** It may be outdated while `isPending`. Null while nothing is typed. */
  readonly plan: PathPlan | null;
  /** The plan's edit, in the form that the user chose. */
  readonly edit: CheckedEdit | null;
  /** It too may be outdated while `isPending`. */
  readonly sparing: Sparing | null;
  readonly cost: CostState;
  /** The lines or the cost of the present fields are not known yet. */
  readonly isPending: boolean;
}

const background = new Background<PathInput, PathPlan>(
  () => new Worker(new URL('./path.worker.ts', import.meta.url), { type: 'module' }),
);

/** The edit that the form's fields ask for, and then its cost. */
export function usePathPlan(fields: PathFields, spares: boolean, inPlace: boolean): PlanState {
  const [{ text }, site] = [useDesk(inPlace ? selectRobots : selectRobotsForChoice), useSite()];
  const asked = useMemo(
    () => (fields.typed.trim() ? orRefusal(() => ({ text, request: requestOf(fields, site) })) : null),
    [fields, text, site],
  );
  const input = asked instanceof InputError ? null : asked;
  const job = useJob(background, input);
  const last = input && job.last;
  const plan = asked instanceof InputError ? { refusal: asked.wording } : (last?.output ?? null);
  const plain = plan && 'edit' in plan ? plan.edit : null;
  const current = job.isCurrent ? plain : null;
  const after = useMemo(() => current && applyEdits(text, current.edits), [text, current]);
  const cost = useEditCost(text, after, { block: fields.allowed ? null : current, spares });
  const isPending = input !== null && (!job.isCurrent || cost.isPending);
  const counted = isPending ? cost.job.last : cost.current;
  const sparing = counted?.output.sparing ?? null;
  const isSparingOfPlan = counted?.input.block === plain;
  return {
    job,
    text: last?.input.text ?? text,
    plan,
    edit: (spares && isSparingOfPlan && sparing?.edit) || plain,
    sparing,
    cost,
    isPending,
  };
}
