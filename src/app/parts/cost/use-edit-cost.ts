import { useMemo, useState } from 'react';
import { readTypedList } from '../../../lists/typed-list.ts';
import { isExample, ownUrls } from '../../model/example.ts';
import { Background } from '../../model/jobs/background.ts';
import { useJob, type JobState } from '../../model/jobs/use-job.ts';
import { useDesk, useList, useSite, useTypedUrls } from '../../model/page.ts';
import { selectEvidence } from '../../model/visitors/evidence.ts';
import type { Block, CostAnswer, CostInput } from './cost.worker.ts';

export interface CostState {
  readonly job: JobState<CostInput, CostAnswer>;
  /** The cost of the present edit, never that of an earlier one. Null too where there is nothing to count. */
  readonly current: JobState<CostInput, CostAnswer>['last'];
  /** The edit must not be confirmed yet. */
  readonly isPending: boolean;
}

const spawn = (): Worker => new Worker(new URL('./cost.worker.ts', import.meta.url), { type: 'module' });

/** Works out what changing the text from `before` to `after` would do to the draft's URLs, for `EditCostNote`. */
export function useEditCost(
  before: string,
  after: string | null,
  { block = null, spares = false }: Partial<Block> = {},
): CostState {
  const [background] = useState(() => new Background<CostInput, CostAnswer>(spawn));
  const [all, imported, site] = [useTypedUrls().list, useList(), useSite()];
  // An edit that starts clean takes the example's URLs away with its text.
  const own = useDesk(({ draft }) => (before !== draft.text && isExample(draft) ? ownUrls(draft) : null));
  const typed = useMemo(() => (own === null ? all : readTypedList(own, site).list), [own, all, site]);
  const evidence = useDesk(selectEvidence);
  const input = useMemo(
    () =>
      after === null || after === before || (!imported && typed.size === 0)
        ? null
        : { before, after, block, spares, typed, imported, site, evidence },
    [before, after, block, spares, typed, imported, site, evidence],
  );
  const job = useJob(background, input);
  return { job, current: job.isCurrent ? job.last : null, isPending: input !== null && !job.isCurrent };
}
