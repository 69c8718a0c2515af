import { Parser } from 'htmlparser2';
import { InputError } from '../base/input-error.ts';
import type { Chunks } from './chunks.ts';
import { NotAList } from './errors.ts';
import { checkRowLength } from './lines.ts';
import type { ListFormat } from './report.ts';
import { readRow, type FormatReader, type Row } from './row.ts';

/** The elements that hold an address, under their parents. `image:loc` and the like are not pages. */
const ADDRESSES = new Map<string, ListFormat>([
  ['url>loc', 'sitemap'],
  ['sitemap>loc', 'sitemap index'],
  ['item>link', 'feed'],
  ['entry>link', 'feed'],
]);
const EMPTY = /<urlset[^<>]*(?:\/>|>\s*<\/urlset>)/;
const DEEPEST = 200;
const ROOT = /^[ \t]*(?:<\?xml[^>\n]*>[ \t]*)?<(?:\w+:)?(?:urlset|sitemapindex|rss|feed)[\s>]/im;

/** A server's warning or a browser's notice may stand before the root element. */
export function sitemapReader(head: string): FormatReader | null {
  if (!ROOT.test(head)) {
    if (!/^\s*<(?!https?:)/.test(head)) return null;
    if (/<Workbook|urn:schemas-microsoft-com:office/.test(head)) throw new NotAList({ kind: 'workbook' });
    if (/<(?:!doctype html|html|body)/i.test(head)) throw new NotAList({ kind: 'web-page' });
  }
  let format: ListFormat = 'sitemap';
  const sitemaps = new Set<string>();
  const found: Row[] = [];
  const open: string[] = [];
  let address: { format: ListFormat; depth: number; text: string } | null = null;

  const parser = new Parser(
    {
      onopentag(name, { href = '', rel = 'alternate' }) {
        const parent = open.at(-1) ?? '';
        const prefix = parent.slice(0, parent.indexOf(':') + 1);
        const kind =
          name.startsWith(prefix) && ADDRESSES.get(`${parent.slice(prefix.length)}>${name.slice(prefix.length)}`);
        if (open.push(name) > DEEPEST) throw new InputError('The XML has tags that are never closed.');
        if (kind && rel === 'alternate') address = { format: kind, depth: open.length, text: href };
      },
      ontext(text) {
        if (address) checkRowLength((address.text += text));
      },
      onclosetag() {
        if (address?.depth === open.length) {
          const text = address.text.trim();
          const row = readRow(text);
          format = address.format;
          if (format !== 'sitemap index')
            found.push('path' in row ? { origin: row.origin, path: row.path, inSitemap: format === 'sitemap' } : row);
          else if ('path' in row) sitemaps.add(text);
          address = null;
        }
        open.pop();
      },
    },
    { xmlMode: true, lowerCaseTags: true },
  );

  async function* rows(text: Chunks<string>): AsyncGenerator<Row[]> {
    for await (const chunk of text) {
      parser.write(chunk);
      yield found.splice(0);
    }
    if (open.length > 0)
      throw new InputError('The XML stops before its closing tag, so the file is incomplete. Download it again.');
  }

  return {
    rows,
    mayBeEmpty: EMPTY.test(head),
    describe: () => (sitemaps.size > 0 ? { format, sitemaps: [...sitemaps] } : { format }),
  };
}
