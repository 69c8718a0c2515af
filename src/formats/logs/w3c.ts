import { fieldsReader, isKnownName } from './named-fields.ts';
import type { Fields, Layout } from './request.ts';

const FIELDS = /^#Fields:/im;
const IIS =
  /^#Software: .*(?:IIS|Internet Information)|^#Fields:.* (?:s-sitename|s-port|sc-substatus|sc-win32-status)\b/im;

/** Such a row after `grep` or `tail`, which leave out the header. */
const ROW = /\d{4}-\d\d-\d\d\s\d\d:\d\d:\d\d\s(?:\S+\s){0,4}(?:GET|HEAD|POST)\s/;
const TARGET = /^(?:\/|https?:|\*$)/i;

export function hasFieldsLine(head: string): boolean {
  return FIELDS.test(head);
}

export function looksLikeW3cRow(line: string): boolean {
  return ROW.test(line);
}

/**
 * Follows the `#Fields:` lines of IIS, CloudFront and others, each of which gives the order of the rows below it. Logs
 * may be joined, so a line that is no such row goes to `other`.
 */
export function withW3c(other: Layout, onPlusAsSpace: () => void): Layout {
  let order: Order | undefined;
  let isIis = false;
  return (line): Fields | null => {
    if (line.startsWith('#')) {
      isIis ||= IIS.test(line);
      if (FIELDS.test(line)) order = readOrder(line);
      return order ? null : other(line);
    }
    if (!order) return other(line);
    // CloudFront encodes the percent sign of each escape once more.
    const text = order.isCloudFront ? line.replace(/%25(?=[\da-f]{2})/gi, '%') : line;
    const fields = order.read(cellsIn(text, order.columns));
    if (fields.target === undefined) return other(line);
    if (!TARGET.test(fields.target)) return other(line) ?? fields;
    if (!isIis || order.isCloudFront || !/[+#]/.test(fields.target)) return fields;
    // IIS writes the path decoded, and a plus for each space. By default it refuses a path with a true plus.
    if (fields.target.includes('+')) onPlusAsSpace();
    const target = fields.target.replace(/^[^?]*/, (path) => path.replaceAll('+', '%20').replaceAll('#', '%23'));
    return { ...fields, target };
  };
}

interface Order {
  /** Only those that can tell of the request. */
  readonly columns: readonly number[];
  readonly read: (cells: readonly string[]) => Fields;
  readonly isCloudFront: boolean;
}

function readOrder(line: string): Order {
  const names = line.replace(FIELDS, '').trim().toLowerCase().split(/\s+/);
  return {
    columns: names.flatMap((name, at) => (isKnownName(name) ? at : [])),
    read: fieldsReader(names.filter(isKnownName)),
    isCloudFront: names.includes('x-edge-location'),
  };
}

/** The cells in these columns. A tab parts them, or else spaces outside quotes. */
function cellsIn(line: string, columns: readonly number[]): string[] {
  const gap = line.includes('\t') ? '\t' : ' ';
  const cells: string[] = [];
  for (let column = 0, from = 0; cells.length < columns.length && from < line.length; column++) {
    while (line[from] === ' ') from++;
    const isQuoted = line[from] === '"';
    const end = line.indexOf(gap, isQuoted && gap === ' ' ? Math.max(from, line.indexOf('"', from + 1)) : from);
    const to = end < 0 ? line.length : end;
    if (column === columns[cells.length]) cells.push(isQuoted ? line.slice(from + 1, to - 1) : line.slice(from, to));
    from = to + 1;
  }
  return cells;
}
