import { InputError } from '../../base/input-error.ts';
import { joined, say, sentences, type Message } from '../../base/message.ts';
import { count, formatNumber } from '../../base/wording.ts';
import { describeRemark, type Remark, type Skipped } from '../../formats/remarks.ts';
import type { ListReport } from '../../formats/report.ts';
import { ListImport } from '../../lists/import.ts';
import { reportsIn } from '../../lists/results.ts';
import { VisitsBuilder, type GatherOptions } from '../../lists/visitors/gather.ts';
import type { LogRecord, Visits } from '../../lists/visitors/visits.ts';
import { note } from '../terminal.ts';
import { describeSkipped, readFile, withProgress } from '../url-input.ts';

/** A line that is skipped for any other reason names no page of the site, but is still a request. */
const NO_REQUEST = new Set<Skipped['reason']>(['no-request', 'error-message', 'logged-twice']);

/** A file that is no log is named, and the rest are used; the exit code is then 2. */
export async function readLogs(paths: readonly string[], site: string | null, options: GatherOptions): Promise<Visits> {
  const builder = new VisitsBuilder(options);
  const reading = new ListImport({ site, visits: builder, onlyVisits: true });
  const soFar = (): string => count(builder.requests, 'request');
  for (const path of paths)
    await readFile(path, (source) => reading.read({ ...source, bytes: withProgress(source, soFar) }));
  const visits = builder.build();
  reportsIn(reading.results).forEach((report, place) => note(describe(report, visits!.logs[place]!)));
  const leftOut = reading.results.flatMap((result) => ('leftOut' in result ? result.leftOut : []));
  const refusal = visits ? undefined : leftOut.pop();
  for (const remark of leftOut) {
    note(say`${isEmpty(remark) ? '' : 'robotsmith: '}${withAdvice(remark)}`);
    if (!isEmpty(remark)) process.exitCode = 2;
  }
  if (!visits) throw new InputError(withAdvice(refusal!));
  return visits;
}

function withAdvice(remark: Remark): Message {
  const isList = remark.causes?.[0]?.kind === 'not-a-log';
  return sentences(describeRemark(remark), isList && 'Put --urls before each list of URLs.');
}

/** A log that has just been rotated is empty, which is no fault. */
function isEmpty({ causes }: Remark): boolean {
  return causes?.[0]?.kind === 'empty';
}

function describe({ name, skipped, warnings }: ListReport, { requests, repeated }: LogRecord): Message {
  const parts = [
    count(requests, 'request'),
    ...(repeated > 0 ? [`${formatNumber(repeated)} left out, as an earlier log has them`] : []),
    ...skipped.filter(({ reason }) => NO_REQUEST.has(reason)).map(describeSkipped),
  ];
  return sentences(say`${name}: ${joined(parts, '; ')}.`, ...warnings.map(describeRemark));
}
