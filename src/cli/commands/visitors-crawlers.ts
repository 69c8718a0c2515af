import type { CsvCell } from '../../formats/write-csv.ts';
import type { UrlList } from '../../lists/url-list.ts';
import { rowsFetchedBy } from '../../lists/visitors/by-row.ts';
import { isoDate } from '../../lists/visitors/date.ts';
import { EXCUSES } from '../../lists/visitors/judge.ts';
import type { Visitor, VisitorReport } from '../../lists/visitors/report.ts';
import type { AddressCheck } from '../../lists/visitors/verify.ts';
import type { Visits } from '../../lists/visitors/visits.ts';
import type { Robots } from '../../robots/parse.ts';
import { csvTable, jsonRows, type TableFormat } from './visitors-table.ts';
import { crawlersText } from './visitors-text.ts';

export interface CrawlersInput {
  readonly visits: Visits;
  readonly report: VisitorReport;
  readonly chosen: readonly Visitor[];
  /** The live file, and what to call it. */
  readonly live: Robots;
  readonly name: string;
  readonly site: string | null;
  readonly list: UrlList | null;
  /** By agent. */
  readonly checks: ReadonlyMap<string, AddressCheck> | null;
}

const COLUMNS = ['agent', 'purpose', 'requests', 'bytes', 'disallowed', 'first', 'last', 'robotsTxt', 'against'];

export function crawlersAs(format: TableFormat, input: CrawlersInput): string {
  const { visits, report, chosen, site, list, checks } = input;
  const listedUrls = list && rowsFetchedBy(visits, list, site);
  if (format === 'text') return crawlersText(input, listedUrls);

  const flat = (visitor: Visitor): Record<string, CsvCell> => {
    const { agent, purpose, requests, bytes, robotsTxt } = visitor;
    const { disallowed, against } = visitor.judgement!;
    const [first, last] = [isoTime(visitor.first), isoTime(visitor.last)];
    const listed = listedUrls && { listedUrls: listedUrls(agent) };
    return { agent, purpose, requests, bytes, disallowed, first, last, robotsTxt, against, ...listed };
  };
  if (format === 'json') {
    const dates = report.days.map(isoDate);
    return jsonRows(
      chosen.map((visitor) => {
        const { setApart, examples, lines } = visitor.judgement!;
        const { agent: _, ...addresses } = checks?.get(visitor.agent) ?? {};
        return {
          ...flat(visitor),
          setApart,
          examples: examples.map(({ origin, path, ...counts }) => ({ url: origin + path, ...counts })),
          lines,
          days: requestsByDate(dates, visitor),
          ...(checks && { addresses }),
        };
      }),
    );
  }
  const more = [...(list ? ['listedUrls'] : []), ...(checks ? ['inList', 'notInList', 'unchecked'] : [])];
  return csvTable(
    [...COLUMNS, ...EXCUSES, 'example', 'line', ...more],
    chosen.map((visitor) => {
      const { setApart, examples } = visitor.judgement!;
      const { inList = 0, notInList = 0 } = checks?.get(visitor.agent) ?? {};
      const example = examples[0] && { example: examples[0].origin + examples[0].path, line: examples[0].line };
      const unchecked = visitor.requests - inList - notInList;
      return { ...flat(visitor), ...setApart, ...example, inList, notInList, unchecked };
    }),
  );
}

function requestsByDate(dates: readonly string[], { byDay }: Visitor): Record<string, number> {
  const requests: Record<string, number> = {};
  for (const [place, date] of dates.entries()) if (byDay[place]) requests[date] = byDay[place];
  return requests;
}

function isoTime(time: number | null): string | null {
  return time === null ? null : new Date(time).toISOString();
}
