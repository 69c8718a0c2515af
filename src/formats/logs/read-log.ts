import { isClearlyUrl } from '../../url/unwrap.ts';
import type { Chunks } from '../chunks.ts';
import { findLayout } from '../layout.ts';
import { filledLines, forEachFilledLine, wholeLines } from '../lines.ts';
import { aboutRows } from '../remarks.ts';
import type { FormatReader, Row } from '../row.ts';
import { herokuRepeats } from './heroku.ts';
import { PlainLines } from './plain-lines.ts';
import { readLine } from './read-line.ts';
import { rowOf, rowReader, splitRequestLine, type LogOptions } from './rows.ts';
import { countTargets, targetReader } from './targets.ts';
import { hasFieldsLine, withW3c } from './w3c.ts';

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
  const found = lines.map((line) => splitRequestLine(readLine(line)));
  const counts = countTargets(found.flatMap((fields) => fields?.target ?? []));
  const logged = counts.paths + counts.fullUrls + found.filter((fields) => fields?.isError).length;
  // A program's other output can far outnumber its requests, so only the lines that a list could have count against it.
  const isLog = logged > 0 && logged * 10 > lines.filter(listsUrl).length;
  if (!isW3c && !isLog && !isMostlyTimedLines(head, lines)) return null;

  let pluses = 0;
  const layout = withW3c(readLine, () => pluses++);
  const isRepeat = herokuRepeats(lines, found);
  const targets = targetReader(site, counts);
  const rowFor = rowReader(targets, visits);
  const plainLines = isW3c || isRepeat ? null : new PlainLines(targets.originOf);

  function rowOn(written: string): Row | null {
    const line = written.startsWith(BOM_AS_SENT) ? written.slice(BOM_AS_SENT.length) : written;
    const fields = splitRequestLine(layout(line));
    if (!fields) return line.startsWith('#') ? null : { problem: 'no-request', text: line };
    if (fields.isError) return { problem: 'error-message', text: line };
    if (isRepeat?.(line, fields)) return { problem: 'logged-twice', text: fields.target ?? '' };
    return rowFor(fields);
  }

  function plainRowOn(line: string, from: number): Row | null {
    const request = plainLines?.requestOn(line, from);
    if (!request) return null;
    targets.countPath();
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
