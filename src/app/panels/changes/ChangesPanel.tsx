import { useMemo, type ReactNode } from 'react';
import { UncoveredNote } from '../../parts/UncoveredNote.tsx';
import { Job } from '../../model/jobs/job.ts';
import { JobFailure } from '../../parts/JobFailure.tsx';
import { useJob } from '../../model/jobs/use-job.ts';
import { useSite, useTypedUrls } from '../../model/derived.ts';
import { useStore } from '../../model/store.ts';
import { Some } from '../../ui/Some.tsx';
import { useDimming } from '../../ui/use-dimming.ts';
import { BaselineBar } from './BaselineBar.tsx';
import { DiffView } from './DiffView.tsx';
import { Expectations } from './Expectations.tsx';
import { ChangeEntry } from './ChangeEntry.tsx';
import type { Report, ReportInput } from './report.worker.ts';
import './changes.css';

const job = new Job<ReportInput, Report>(
  () => new Worker(new URL('./report.worker.ts', import.meta.url), { type: 'module' }),
);

export default function ChangesPanel(): ReactNode {
  return (
    <div className="stack changes">
      <BaselineBar />
      <UncoveredNote />
      <Comparison />
      <Expectations />
    </div>
  );
}

function Comparison(): ReactNode {
  const before = useStore((state) => state.draft.baseline.text);
  const after = useStore((state) => state.draft.text);
  const list = useStore((state) => state.list);
  const [typed, site] = [useTypedUrls().list, useSite()];
  const input = useMemo(() => (before === after ? null : { before, after, typed, site }), [before, after, typed, site]);
  const state = useJob(job, input, list);
  const dimming = useDimming(!state.isCurrent);
  const report = state.last?.output;

  if (!input)
    return (
      <p className="callout">
        No crawler's access changes yet: the text is the same as this baseline. Edit it, or review someone's edit by
        choosing Compare with a file and giving the earlier version.
      </p>
    );
  if (state.error) return <JobFailure job={state} />;
  // An outdated "no change" would reassure wrongly, even dimmed.
  if (!report || (!state.isCurrent && report.changes.length === 0)) return <p className="callout muted">Comparing…</p>;
  return (
    <div className="stack" {...dimming}>
      {report.changes.length === 0 ? (
        <p className="callout allowed">No crawler's access changes, for any URL.</p>
      ) : (
        <Some items={report.changes} first={8} className="change-list">
          {(change) => <ChangeEntry change={change} />}
        </Some>
      )}
      <DiffView diff={report.diff} />
    </div>
  );
}
