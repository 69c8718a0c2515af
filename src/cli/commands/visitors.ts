import { InputError } from '../../base/input-error.ts';
import { code, say } from '../../base/message.ts';
import { count, listOf } from '../../base/wording.ts';
import { resolveAgent } from '../../crawlers/resolve.ts';
import { readDate } from '../../lists/visitors/date.ts';
import { describeDoubt, describeOverlaps, describeUndated } from '../../lists/visitors/doubts.ts';
import { reportOn, type Visitor, type VisitorReport } from '../../lists/visitors/report.ts';
import type { Visits } from '../../lists/visitors/visits.ts';
import { covers } from '../../url/coverage.ts';
import { readForVerdicts } from '../robots-input.ts';
import { noteLeftOut, noteSeveralHosts, readSiteOption } from '../site-option.ts';
import { note, print } from '../terminal.ts';
import { readLists, type ListOptions } from '../url-input.ts';
import { crawlersAs } from './visitors-crawlers.ts';
import { readLogs } from './visitors-logs.ts';
import type { TableFormat } from './visitors-table.ts';

export interface VisitorsOptions extends ListOptions {
  readonly since?: string;
  readonly by: 'crawler' | 'folder' | 'parameter';
  readonly agent?: readonly string[];
  readonly verify?: boolean;
  readonly ranges?: readonly string[];
  readonly format: TableFormat;
}

export async function visitors(file: string, logs: readonly string[], options: VisitorsOptions): Promise<boolean> {
  const { by, format, verify = false, ranges = [] } = options;
  const since = options.since === undefined ? null : readSince(options.since);
  const site = (await readSiteOption(options.site)) ?? null;
  const verifying = verify || ranges.length > 0 ? await import('./visitors-verify.ts') : null;
  if (verifying && by !== 'crawler') throw new InputError('Addresses are checked only with --by crawler.');
  // Whatever else may be refused is read before the logs, which take longest.
  const { name, robots: live } = await readForVerdicts(file, []);
  const given = await verifying?.readGivenRanges(ranges);
  const list = options.urls ? (await readLists(options)).build() : null;

  const visits = await readLogs(logs, site, {
    onlyFor: { live, since },
    onlyForbidden: by === 'crawler' && !list,
    keepsAddresses: verifying !== null,
  });
  const report = reportOn(visits, { site, live, since });
  noteHosts(visits, report, site);
  noteLimits(report, since);
  for (const overlap of describeOverlaps(visits)) note(overlap);
  const doubt = describeDoubt(report);
  if (doubt) note(`${doubt} Give --since the day on which they went live.`);
  const chosen = options.agent ? choose(report.visitors, options.agent) : report.visitors;
  if (by === 'crawler') {
    const checks = (await verifying?.verify(visits, chosen, { site, given: given!, mayFetch: verify })) ?? null;
    await print(crawlersAs(format, { visits, report, chosen, name, live, site, list, checks }));
  } else {
    const { groupsAs } = await import('./visitors-groups.ts');
    await print(groupsAs(format, by, { visits, agents: chosen.map(({ agent }) => agent), live, site, list }));
  }
  return chosen.some(({ judgement }) => judgement!.disallowed > 0);
}

function readSince(typed: string): number {
  const since = readDate(typed);
  if (since !== null) return since;
  throw new InputError(
    say`${code(typed)} is not a date. Give --since one such as 2026-11-30 or 2026-11-30T14:00+01:00.`,
  );
}

function choose(all: readonly Visitor[], typed: readonly string[]): Visitor[] {
  const named = (name: string): Visitor | undefined =>
    all.find(({ agent }) => [name, resolveAgent(name).token].some((own) => own.toLowerCase() === agent.toLowerCase()));
  const absent = typed.filter((name) => !named(name));
  if (absent.length > 0) note(`The log has no request from ${listOf(absent)}.`);
  const chosen = new Set(typed.map(named));
  return all.filter((visitor) => chosen.has(visitor));
}

function noteHosts({ origins }: Visits, { requests, otherHosts }: VisitorReport, site: string | null): void {
  if (site === null) return noteSeveralHosts(origins);
  const others = origins.filter((origin) => !covers(site, origin));
  noteLeftOut(site, otherHosts, others, requests === 0, 'request');
}

function noteLimits(report: VisitorReport, since: number | null): void {
  const { requests, bytes, noHeader, last, unlisted } = report;
  if (noHeader.requests === requests) {
    note(
      'robotsmith: The log has no User-Agent headers, so it cannot tell which robots came or whether any broke the rules. Have the server log that header, as the combined format does.',
    );
    // Nothing was checked, so the run must not pass.
    process.exitCode = 2;
    return;
  }
  if (last === null)
    note(
      `The log has no times that can be read, so it cannot tell when a robot came${since === null ? '' : ', or whether that was after --since'}.`,
    );
  else if (since !== null && last < since) note('The log ends before --since, so no request is held against a robot.');
  const undated = describeUndated(report);
  if (undated) note(undated);
  if (bytes === 0) note('The log has no sizes, so it cannot tell how much data a robot took.');
  if (unlisted > 0)
    note(
      `The log has more URLs than are kept. Each crawler's counts of requests are exact, but the URLs of ${count(unlisted, 'request')} are not listed.`,
    );
}
