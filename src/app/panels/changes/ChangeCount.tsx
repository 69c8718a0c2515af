import { useMemo, type ReactNode } from 'react';
import { formatNumber } from '../../../base/wording.ts';
import { Job } from '../../model/jobs/job.ts';
import { useJob } from '../../model/jobs/use-job.ts';
import { useStore } from '../../model/store.ts';
import { useDimming } from '../../ui/use-dimming.ts';
import type { Count, CountInput } from './count.worker.ts';

const job = new Job<CountInput, Count>(
  () => new Worker(new URL('./count.worker.ts', import.meta.url), { type: 'module' }),
);

export function ChangeCount(): ReactNode {
  const before = useStore((state) => state.draft.baseline.text);
  const after = useStore((state) => state.draft.text);
  const isTyping = useStore((state) => state.isTyping);
  const input = useMemo(() => (before === after ? null : { before, after }), [before, after]);
  const { last, isCurrent } = useJob(job, input, null);
  const dimming = useDimming(isTyping || !isCurrent, isTyping ? 0 : undefined);
  if (!input || !last || (last.output.kinds === 0 && last.output.complete)) return null;
  return (
    <>
      {' '}
      <span className="tab-count" {...dimming}>
        {formatNumber(last.output.kinds) + (last.output.complete ? '' : '+')}
      </span>
    </>
  );
}
