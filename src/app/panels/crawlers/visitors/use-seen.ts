import { useEffect, useMemo } from 'react';
import { memoiseLast } from '../../../../base/memoise.ts';
import { rangesByAgent, type AddressLists } from '../../../../crawlers/address-lists.ts';
import type { Visitor } from '../../../../lists/visitors/report.ts';
import type { AddressCheck } from '../../../../lists/visitors/verify.ts';
import { Background } from '../../../model/jobs/background.ts';
import { useJob, type JobState } from '../../../model/jobs/use-job.ts';
import { useDesk } from '../../../model/page.ts';
import { selectEvidence, type Evidence } from '../../../model/visitors/evidence.ts';
import type { ReportInput, ReportOutput } from './report.worker.ts';

export interface CheckedVisitor extends Visitor {
  readonly addresses: AddressCheck;
}

/** What the logs show, with what that was judged by. */
export interface Seen extends ReportOutput {
  readonly evidence: ReportInput;
  /** By name in lower case, the busiest first. */
  readonly visitors: ReadonlyMap<string, CheckedVisitor>;
}

const background = new Background<ReportInput, ReportOutput>(
  () => new Worker(new URL('./report.worker.ts', import.meta.url), { type: 'module' }),
);

const inputOf = memoiseLast(
  (evidence: Evidence | null, lists: AddressLists) =>
    evidence && { ...evidence, ranges: rangesByAgent(evidence.visits.names, lists) },
);

/** Coming back to the tab need not judge millions of requests again. */
const answers = new WeakMap<ReportInput, ReportOutput>();

function seenOf(evidence: ReportInput, output: ReportOutput): Seen {
  const checks = new Map(output.checks.map((check) => [check.agent, check]));
  const visitors = output.report.visitors.map((visitor) => ({ ...visitor, addresses: checks.get(visitor.agent)! }));
  return { ...output, evidence, visitors: new Map(visitors.map((visitor) => [visitor.agent.toLowerCase(), visitor])) };
}

/** While the job runs, `seen` may rest on an earlier live file or date, but never on other logs. */
export function useSeen(): { seen: Seen | null; isOutdated: boolean; job: JobState<ReportInput, ReportOutput> } {
  const wanted = useDesk((state) => inputOf(selectEvidence(state), state.passing.addressLists));
  const known = wanted && answers.get(wanted);
  const job = useJob(background, known ? null : wanted);
  const { last } = job;
  useEffect(() => {
    if (last) answers.set(last.input, last.output);
  }, [last]);
  const input = known ? wanted : last?.input;
  const output = known ?? (input?.visits === wanted?.visits ? last?.output : undefined);
  const seen = useMemo(() => (input && output ? seenOf(input, output) : null), [input, output]);
  return { seen, isOutdated: seen !== null && input !== wanted, job };
}
