import { isClearlyUrl } from '../../url/unwrap.ts';
import type { Chunks } from '../chunks.ts';
import { findLayout } from '../layout.ts';
import { filledLines, forEachFilledLine, wholeLines } from '../lines.ts';
import { aboutRows } from '../remarks.ts';
import type { FormatReader, Row } from '../row.ts';
import { csvLog } from './csv.ts';
import { herokuRepeats } from './heroku.ts';
import { PlainLines } from './plain-lines.ts';
import { readLine } from './read-line.ts';
import { readTime } from './read-time.ts';
import { mayBeUpgrade, type Fields, type LoggedRequest } from './request.ts';
import { countTargets, targetReader } from './targets.ts';
import { hasFieldsLine, withW3c } from './w3c.ts';

/** Follows the reading of logs. Each string that it is given holds a chunk of the file in memory, so keep only an `ownCopy`. */
export interface LogListener {
  startLog?(): void;
  onRequest(request: LoggedRequest): void;
  /** Comes after the line's request, if it has one. */
  onLine?(line: string): void;
  /** Does not come for a file that is left out. */
  endLog?(name: string): void;
}

export interface LogOptions {
  readonly site?: string | null;
  readonly visits?: LogListener;
  /** Only `visits` is told of the requests. No URL is listed, and a file that is not a log is left out. */
  readonly onlyVisits?: boolean;
}

/** A line that tells a time of day before it names any address. */
const TIMED = /^(?!<\D)(?:(?!https?:).){0,100}?\d:\d\d:\d\d/;
/** Where files were joined, it starts a line. */
const BOM_AS_SENT = '%EF%BB%BF';
/** It may hold any number of requests on one line. */
const JSON_ARRAY = /^\s*\[\s*\{/;

/** Null if the head is not that of a log. */
export function logReader(head: string, { site = null, visits }: LogOptions): FormatReader | null {
  if (JSON_ARRAY.test(head)) return null;
  const lines = filledLines(head);
  const isW3c = hasFieldsLine(head);
  const table = csvLog(lines);
  const read = table?.layout ?? readLine;
  const found = lines.map((line) => splitRequestLine(read(line)));
  const counts = countTargets(found.flatMap((fields) => fields?.target ?? []));
  const logged = counts.paths + counts.fullUrls + found.filter((fields) => fields?.isError).length;
  // A program's other output can far outnumber its requests, so only the lines that a list could have count against it.
  const isLog = logged > 0 && logged * 10 > lines.filter(listsUrl).length;
  if (!isW3c && !isLog && !isMostlyTimedLines(head, lines)) return null;

  let pluses = 0;
  const layout = withW3c(read, () => pluses++);
  const isRepeat = herokuRepeats(lines, found);
  const { originOf, pageOf, countPath } = targetReader(site, counts);
  const plainLines = isW3c || table || isRepeat ? null : new PlainLines(originOf);

  function rowOn(written: string): Row | null {
    const line = written.startsWith(BOM_AS_SENT) ? written.slice(BOM_AS_SENT.length) : written;
    if (table?.heading.has(line)) return null;
    const fields = splitRequestLine(layout(line));
    if (!fields) return line.startsWith('#') ? null : { problem: 'no-request', text: line };
    if (fields.isError) return { problem: 'error-message', text: line };
    if (isRepeat?.(line, fields)) return { problem: 'logged-twice', text: fields.target ?? '' };
    const { method = 'GET', host, bytes, time, client, agent } = fields;
    const status = numberWithin(fields.status, 100, 599);
    const page = pageOf(fields);
    const isPage = 'path' in page;
    const request: LoggedRequest = {
      origin: isPage ? page.origin : originOf(host),
      path: isPage ? page.path : '',
      method,
      status,
      mayBeUpgrade: mayBeUpgrade(host, status),
      bytes: numberWithin(bytes, 0, Number.MAX_SAFE_INTEGER),
      time: time === undefined ? NaN : readTime(time, fields.date),
      client,
      agent: agent === '-' ? undefined : agent,
    };
    visits?.onRequest(request);
    return isPage ? rowOf(request) : page;
  }

  function plainRowOn(line: string, from: number): Row | null {
    const request = plainLines?.requestOn(line, from);
    if (!request) return null;
    countPath();
    visits?.onRequest(request);
    return rowOf(request);
  }

  async function* rows(text: Chunks<string>): AsyncGenerator<Row[]> {
    visits?.startLog?.();
    for await (const block of wholeLines(text)) {
      const batch: Row[] = [];
      plainLines?.load(block);
      forEachFilledLine(block, (line, from) => {
        const row = plainRowOn(line, from) ?? rowOn(line);
        if (row) batch.push(row);
        visits?.onLine?.(line);
      });
      yield batch;
    }
  }

  return { rows, describe: () => ({ format: 'log', warnings: aboutRows('plus-as-space', pluses) }) };
}

/** Whether the line, or a cell or an element of it, is a URL and no more. */
function listsUrl(line: string): boolean {
  return line.split(/[,;\t|"<>]/).some((cell) => !cell.trim().includes(' ') && isClearlyUrl(cell.trim()));
}

/** Tells a log whose first lines hold no request. A table of dates has times too, but also a header or a column of URLs. */
function isMostlyTimedLines(head: string, lines: readonly string[]): boolean {
  const [first = ''] = lines;
  const hasHeader = /[,;\t]/.test(first) && !TIMED.test(first);
  const timed = lines.filter((line) => TIMED.test(line) && !isClearlyUrl(line));
  return !hasHeader && timed.length * 2 > lines.length && !findLayout(head);
}

function rowOf({ origin, path, method, status, mayBeUpgrade, time }: LoggedRequest): Row {
  // The redirect after a form is not what a crawler gets, and 304 only says that the page has not changed.
  const isPageStatus = (method === 'GET' || /^(?:GET|HEAD)$/i.test(method)) && !mayBeUpgrade;
  return { origin, path, status: !isPageStatus ? undefined : status === 304 ? 200 : status, time };
}

/** Where the target is a whole `GET /a HTTP/1.1`, puts each part in its own field. */
function splitRequestLine(fields: Fields | null): Fields | null {
  const line = fields?.target;
  if (!fields || !line || line[0] === '/' || !/^[A-Z]+ /.test(line)) return fields;
  const start = line.indexOf(' ');
  const end = line.lastIndexOf(' HTTP/');
  fields.method = line.slice(0, start);
  fields.target = line.slice(start + 1, end > start ? end : undefined).trimEnd();
  if (end > start) fields.protocol = line.slice(end + 1);
  return fields;
}

function numberWithin(written: string | undefined, least: number, most: number): number | undefined {
  const value = numberIn(written);
  return value >= least && value <= most ? value : undefined;
}

/** The same as `Number`, but quicker on the plain digits that nearly every line has. */
function numberIn(written = '-'): number {
  let value = 0;
  for (let at = 0; at < written.length; at++) {
    const digit = written.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9) return Number(written);
    value = value * 10 + digit;
  }
  return value;
}
