import Papa from 'papaparse';
import type { Chunks } from '../chunks.ts';
import { csvRecords } from '../csv-records.ts';
import { isFilled, type Cells } from '../layout.ts';
import { filledLines } from '../lines.ts';
import type { FormatReader, Row } from '../row.ts';
import { columnsReader, type ColumnsReader } from './columns.ts';
import { rowReader, splitRequestLine, type LogOptions } from './rows.ts';
import { countTargets, targetReader } from './targets.ts';

/** A title and the details of an export may stand above the header. */
const MOST_ABOVE = 10;
/** W3C's `#Fields:` line has a reader of its own. */
const MAY_BE_HEADER = /^(?!#).*agent/i;
/** A date alone is that of a report, in which a row may stand for many requests. */
const MOMENT = /\d:\d\d|^\d{10}/;

/** A log that was exported as CSV or its kin. Null if the head is not that of one. */
export function tableLogReader(head: string, { site = null, visits }: LogOptions): FormatReader | null {
  const lines = filledLines(head);
  const start = lines
    .slice(0, MOST_ABOVE)
    .findIndex((line) => MAY_BE_HEADER.test(line) && columnsReader(cellsIn(line)));
  if (start < 0) return null;
  const { delimiter } = Papa.parse(lines[start]!).meta;
  const [headings = [], ...sample] = Papa.parse<string[]>(lines.slice(start).join('\n'), { delimiter }).data;
  const found = sample.map(columnsReader(headings)!).map(splitRequestLine);
  const counts = countTargets(found.flatMap((fields) => fields?.target ?? []));
  if (counts.paths + counts.fullUrls === 0 || !found.some((fields) => MOMENT.test(fields?.time ?? ''))) return null;

  const rowFor = rowReader(targetReader(site, counts), visits);
  let read: ColumnsReader | undefined;

  function readCells(cells: Cells): Row | [] {
    if (!isFilled(cells)) return [];
    const fields = splitRequestLine(read?.(cells) ?? null);
    // Where exports are joined, each has a header, perhaps in another order.
    const next = fields && MOMENT.test(fields.time ?? '') ? null : columnsReader(cells);
    read = next ?? read;
    if (next || !read) return [];
    const text = cells.join(delimiter);
    const row: Row = fields?.target ? rowFor(fields) : { problem: fields ? 'no-request' : 'too-many-cells', text };
    visits?.onLine?.(text);
    return row;
  }

  async function* rows(text: Chunks<string>): AsyncGenerator<Row[]> {
    visits?.startLog?.();
    for await (const records of csvRecords(text, delimiter)) yield records.flatMap(readCells);
  }

  return { rows, describe: () => ({ format: 'log' }) };
}

function cellsIn(line: string): Cells {
  return Papa.parse<string[]>(line).data[0] ?? [];
}
