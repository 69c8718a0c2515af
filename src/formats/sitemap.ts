import { decodeHTMLStrict } from 'entities/decode';
import { Parser } from 'htmlparser2';
import type { Chunks } from './chunks.ts';
import { NotAList } from './errors.ts';
import { checkRowLength } from './lines.ts';
import type { Skipped } from './remarks.ts';
import type { ListFormat } from './report.ts';
import { readRow, type FormatReader, type Row } from './row.ts';

/** The elements that hold an address, under their parents. `image:loc` and the like are not pages. */
const ADDRESSES = new Map<string, ListFormat>([
  ['url>loc', 'sitemap'],
  ['sitemap>loc', 'sitemap index'],
  ['item>link', 'feed'],
  ['entry>link', 'feed'],
]);
/** The elements that stand for a page or a sitemap, and what is wrong if they hold no address. */
const ENTRIES = new Map<string, Skipped['reason']>([
  ['urlset>url', 'no-loc'],
  ['sitemapindex>sitemap', 'no-loc'],
  ['channel>item', 'no-link'],
  ['feed>entry', 'no-link'],
]);
const EMPTY = /<urlset[^<>]*(?:\/>|>\s*<\/urlset>)/;
const DEEPEST = 200;
const LONGEST_EXAMPLE = 200;
export const SITEMAP_ROOT = /^[ \t]*(?:<[?!][^<>\n]*>[ \t]*){0,9}<(?:\w+:)?(?:urlset|sitemapindex|rss|feed)[\s>]/im;

/** A server's warning or a browser's notice may stand before the root element. */
export function sitemapReader(head: string): FormatReader | null {
  if (!SITEMAP_ROOT.test(head)) {
    if (!/^\s*<(?!https?:)/.test(head)) return null;
    if (/<Workbook|urn:schemas-microsoft-com:office/.test(head)) throw new NotAList({ kind: 'workbook' });
    if (/<(?:!doctype html|html|body)/i.test(head)) throw new NotAList({ kind: 'web-page' });
  }
  let format: ListFormat = 'sitemap';
  const sitemaps = new Set<string>();
  const found: Row[] = [];
  const open: string[] = [];
  let address: { format: ListFormat; depth: number; text: string } | null = null;
  /** The open entry, for as long as no address has been found in it. */
  let bare: { problem: Skipped['reason']; depth: number; text: string } | null = null;
  let entries = 0;
  let isCdata = false;

  function takeAddress(kind: ListFormat, written: string): void {
    // XML defines five entities, but programs that write sitemaps also use HTML's.
    const text = decodeHTMLStrict(written).trim();
    const row = readRow(text);
    format = kind;
    entries++;
    if ('problem' in row) found.push(row);
    else if (kind === 'sitemap index') sitemaps.add(text);
    else found.push({ origin: row.origin, path: row.path, inSitemap: kind === 'sitemap' });
  }

  const parser = new Parser(
    {
      onopentag(name, { href = '', rel = 'alternate' }) {
        const parent = open.at(-1) ?? '';
        const prefix = parent.slice(0, parent.indexOf(':') + 1);
        const place = name.startsWith(prefix) ? `${parent.slice(prefix.length)}>${name.slice(prefix.length)}` : '';
        const [kind, problem] = [ADDRESSES.get(place), ENTRIES.get(place)];
        if (open.push(name) > DEEPEST) throw new NotAList({ kind: 'never-closed' });
        if (problem) bare = { problem, depth: open.length, text: '' };
        if (kind && rel === 'alternate') [address, bare] = [{ format: kind, depth: open.length, text: href }, null];
      },
      oncdatastart: () => void (isCdata = true),
      oncdataend: () => void (isCdata = false),
      ontext(text) {
        if (address) checkRowLength((address.text += isCdata ? text.replaceAll('&', '&amp;') : text));
        else if (bare) bare.text = (bare.text + text).trimStart().slice(0, LONGEST_EXAMPLE);
      },
      onclosetag() {
        if (address?.depth === open.length) {
          takeAddress(address.format, address.text);
          address = null;
        } else if (bare?.depth === open.length) {
          found.push({ problem: bare.problem, text: bare.text.replace(/\s+/g, ' ').trim() });
          bare = null;
        } else if (bare) bare.text += ' ';
        open.pop();
      },
    },
    { xmlMode: true, lowerCaseTags: true, decodeEntities: false },
  );

  async function* rows(text: Chunks<string>): AsyncGenerator<Row[]> {
    for await (const chunk of text) {
      parser.write(chunk);
      yield found.splice(0);
    }
    if (open.length > 0) throw new NotAList({ kind: 'cut-off', rows: entries });
  }

  return {
    rows,
    isAllOrNothing: true,
    mayBeEmpty: EMPTY.test(head),
    describe: () => (sitemaps.size > 0 ? { format, sitemaps: [...sitemaps] } : { format }),
  };
}
