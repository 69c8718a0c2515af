import Papa from 'papaparse';
import { fieldsReader } from './named-fields.ts';
import type { Layout } from './request.ts';

/** A title and the details of an export may stand above the header. */
const MOST_ABOVE = 10;
const NAMES_AGENT = /user.?agent/i;
/** A date alone is that of a report, in which a row may stand for many requests. */
const MOMENT = /\d:\d\d|^\d{10}/;
const IP_ADDRESS = /^(?:[\d.]+|[\da-f]*:[\da-f]*:[\da-f:.]*)$/i;

export interface CsvLog {
  /** The header and the lines above it, which come again where files are joined. */
  readonly heading: ReadonlySet<string>;
  readonly layout: Layout;
}

/** A log that was exported as a table, with a column each for the URL, the time and the User-Agent. Null for other lines. */
export function csvLog(lines: readonly string[]): CsvLog | null {
  const at = lines.slice(0, MOST_ABOVE).findIndex((line) => NAMES_AGENT.test(line));
  if (at < 0) return null;
  const { data, meta } = Papa.parse<string[]>(lines[at]!);
  const parser = new Papa.Parser({ delimiter: meta.delimiter, newline: '\n' });
  const cellsIn = (line: string): string[] =>
    (parser.parse(line, 0, false) as Papa.ParseResult<string[]>).data[0] ?? [];
  const sample = lines.slice(at + 1, at + 1 + MOST_ABOVE).map(cellsIn);
  const names = data[0]!.map((heading, column) => {
    const name = heading.trim().toLowerCase().replace(/\s+/g, '_');
    // Apache's format calls the visitor the host.
    return name === 'host' && sample.some((row) => IP_ADDRESS.test(row[column] ?? '')) ? 'remote' : name;
  });
  const read = fieldsReader(names);
  if (!sample.map(read).some(({ target, agent, time = '' }) => target && agent && MOMENT.test(time))) return null;
  return {
    heading: new Set(lines.slice(0, at + 1)),
    layout(line) {
      const cells = cellsIn(line);
      // A separator in a cell that has no quotes would have shifted the columns.
      const fields = cells.slice(names.length).some(Boolean) ? null : read(cells);
      return fields?.target === undefined ? null : fields;
    },
  };
}
