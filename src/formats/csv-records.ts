import Papa from 'papaparse';
import { InputError } from '../base/input-error.ts';
import { code, say } from '../base/message.ts';
import type { Chunks } from './chunks.ts';
import type { Cells } from './layout.ts';
import { LONGEST_ROW, wholeLines } from './lines.ts';

/** The rows of a table, a batch at a time. A quote that is never closed is an error, as it would swallow rows. */
export async function* csvRecords(text: Chunks<string>, delimiter: string): AsyncGenerator<Cells[]> {
  const parser = new Papa.Parser({ delimiter, newline: '\n' });
  const openQuote = (row: string): InputError =>
    new InputError(say`A quote is never closed in the row that starts ${code(row.split('\n', 1)[0]!)}.`);
  let rest = '';
  for await (const block of wholeLines(text)) {
    const input = rest + block;
    const { data, errors, meta } = parser.parse(input, 0, true) as Papa.ParseResult<string[]>;
    // A stray quote makes one cell of the rows that follow it.
    const broken = errors.find(({ row }) => data[row!]?.some((cell) => cell.includes('\n')))?.row;
    yield data.slice(0, broken);
    if (broken !== undefined) throw openQuote(data[broken]!.join(delimiter));
    rest = input.slice(meta.cursor);
    if (rest.length > LONGEST_ROW) break;
  }
  if (rest !== '') throw openQuote(rest);
}
