import { readAddressText } from '../url/typed.ts';
import { isClearlyUrl } from '../url/unwrap.ts';
import { namesUrls } from './headings.ts';
import { filledLines } from './lines.ts';
import { aboutRows, type Remark } from './remarks.ts';
import { readRow, rowsByLine, type FormatReader, type Row } from './row.ts';

const COMMENT = /^(?:#|```)/;
const SCHEME_RELATIVE = /^\/\/[^/?.]+\.[^/?]+\//;
/** As in a numbered list, or several addresses to a line. */
const BEFORE_ADDRESS = /(?:[,;]\s?|\s)(?=https?:\/\/)/;
/** A sitemap that was copied from a browser's view of it has a date after each address. */
const TRAILING_DATE = /\s\d{4}-\d\d-\d\d(?:[T\s].*)?$/;

/** One URL to a line. Commas and semicolons are part of the URL. */
export function plainReader(): FormatReader {
  let isExport = false;
  let withSpaces = 0;

  function readEntry(text: string): Row {
    const url = !isExport && SCHEME_RELATIVE.test(text) ? readAddressText(text) : null;
    const row = url && 'path' in url ? url : readRow(text);
    if ('path' in row && /\s/.test(text)) withSpaces++;
    return row;
  }

  function readLine(line: string): Row | Row[] {
    if (COMMENT.test(line)) return [];
    const text = line.startsWith('"')
      ? line
          .replace(/^"(.*)",?$/, '$1')
          .replaceAll('""', '"')
          .trim()
      : line;
    if (!isClearlyUrl(text) && namesUrls(text)) {
      isExport = true;
      return [];
    }
    if (!/[\s,;]/.test(text)) return readEntry(text);
    const addresses = text.split(BEFORE_ADDRESS).filter(isClearlyUrl);
    return (addresses.length > 0 ? addresses : [text]).map((entry) =>
      readEntry(entry.replace(TRAILING_DATE, '').trim()),
    );
  }

  const warnings = (): Remark[] => aboutRows('space-in-url', withSpaces);
  return { rows: (text) => rowsByLine(text, readLine), describe: () => ({ format: 'list', warnings: warnings() }) };
}

/** In a table of something else, such as search queries, the odd row that starts like a URL is none. */
export function isOtherTable(head: string): boolean {
  const lines = filledLines(head).filter((line) => !COMMENT.test(line));
  const rows = lines.filter((line) => /[,;\t]/.test(line) && !isClearlyUrl(line.replace(/^"/, '')));
  return rows.length * 2 > lines.length;
}
