import { fieldsReader, isKnownName } from './named-fields.ts';
import type { Fields, Layout } from './request.ts';

const FIELDS = /^#Fields:/im;
const IIS =
  /^#Software: .*(?:IIS|Internet Information)|^#Fields:.* (?:s-sitename|s-port|sc-substatus|sc-win32-status)\b/im;

/**
 * IIS, CloudFront and others whose `#Fields:` line gives the order, and may change it further down. Null if the head
 * has no such line.
 */
export function w3cLayout(head: string, onPlusAsSpace: () => void): Layout | null {
  if (!FIELDS.test(head)) return null;
  const isIis = IIS.test(head);
  let order = readOrder('');
  return (line): Fields | null => {
    if (line.startsWith('#')) {
      if (FIELDS.test(line)) order = readOrder(line);
      return null;
    }
    // CloudFront encodes the percent sign of each escape once more.
    const text = order.isCloudFront ? line.replace(/%25(?=[\da-f]{2})/gi, '%') : line;
    const fields = order.read(cellsIn(text, order.columns));
    if (fields.target === undefined) return null;
    if (!isIis || !/[+#]/.test(fields.target)) return fields;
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
