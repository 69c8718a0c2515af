import { isKnownName, NamedFields } from './named-fields.ts';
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
  let { columns, isCloudFront } = readOrder('');
  return (line): Fields | null => {
    if (line.startsWith('#')) {
      if (FIELDS.test(line)) ({ columns, isCloudFront } = readOrder(line));
      return null;
    }
    // CloudFront encodes the percent sign of each escape once more.
    const text = isCloudFront ? line.replace(/%25(?=[\da-f]{2})/gi, '%') : line;
    const cells = text.includes('\t') ? text.split('\t') : text.match(/"[^"]*"|\S+/g)!;
    const named = new NamedFields();
    for (const { name, at } of columns) named.add(name, cells[at]?.[0] === '"' ? cells[at].slice(1, -1) : cells[at]);
    const fields = named.build();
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
  readonly columns: readonly { readonly name: string; readonly at: number }[];
  readonly isCloudFront: boolean;
}

function readOrder(line: string): Order {
  const names = line.replace(FIELDS, '').trim().toLowerCase().split(/\s+/);
  const columns = names.map((name, at) => ({ name, at })).filter(({ name }) => isKnownName(name));
  return { columns, isCloudFront: names.includes('x-edge-location') };
}
