import { InputError } from '../base/input-error.ts';
import { code, say } from '../base/message.ts';
import { shorten } from '../base/wording.ts';
import { CHUNK_BYTES, peek } from '../formats/chunks.ts';
import { decode } from '../formats/decode.ts';
import { checkListSize, NotAList, NoUrls } from '../formats/errors.ts';
import { withoutNulsAndCrs } from '../formats/lines.ts';
import { logReader } from '../formats/log.ts';
import { isOtherTable, plainReader } from '../formats/plain.ts';
import { aboutRows, type Remark, type RemarkKind, type Skipped } from '../formats/remarks.ts';
import type { ListReport } from '../formats/report.ts';
import type { FormatReader } from '../formats/row.ts';
import { sitemapReader } from '../formats/sitemap.ts';
import { tableReader } from '../formats/table.ts';
import { unpack } from '../formats/unpack.ts';
import type { KnownUrl } from '../url/known-url.ts';
import { withoutPasswords } from '../url/passwords.ts';
import type { UrlListBuilder } from './url-list.ts';

export interface ListSource {
  /** For messages only: the format is told from the content. */
  readonly name: string;
  readonly bytes: AsyncIterable<Uint8Array>;
  /** If it is known, a file that is too large is refused without being read. */
  readonly size?: number;
  /** For a table, the heading of the column to take in place of the one that would be found. */
  readonly column?: string;
  /** It was fetched as a sitemap, which the content of a plain list or a feed does not tell. */
  readonly isSitemap?: boolean;
}

/** Encoded characters that are seldom what the site's URL really holds. */
const DOUBTS: readonly [sign: RegExp, kind: RemarkKind][] = [
  [/%CC%/, 'separate-accent'],
  [/%EF%BF%BD|%C3%83%C2%/, 'garbled-letter'],
  [/%E2%80%8[BEF]|%EF%BB%BF/, 'invisible-character'],
];
const MOST_PASSED_OVER = 5;

type OnUrls = (urls: readonly KnownUrl[]) => void | Promise<void>;

/**
 * Reads a file of URLs into `list`, and hands each batch of new ones to `onUrls`, waiting for it before reading on.
 * An archive gets a report for each list in it. Throws an InputError that names the file if it cannot be used.
 */
export async function readUrlList(source: ListSource, list: UrlListBuilder, onUrls?: OnUrls): Promise<ListReport[]> {
  const reports: ListReport[] = [];
  const passedOver: Remark[] = [];
  const input = source.bytes[Symbol.asyncIterator]();
  let name = source.name;
  try {
    checkListSize(source.size ?? 0);
    for await (const entry of unpack({ [Symbol.asyncIterator]: () => input })) {
      name = entry.name === '' ? source.name : `${source.name}/${entry.name}`;
      try {
        reports.push({ name, ...(await readFile(entry.bytes, source, list, onUrls)) });
      } catch (error) {
        if (entry.name === '' || !(error instanceof NotAList)) throw error;
        // An export's ZIP also holds tables of queries, dates and countries, which need no word.
        if (!(error instanceof NoUrls))
          passedOver.push({ kind: 'entry-left-out', text: entry.name, causes: [error.remark] });
      }
    }
    name = source.name;
    const remarks = passedOver.slice(0, MOST_PASSED_OVER);
    const last = reports.pop();
    if (!last) throw new NotAList({ kind: 'no-urls-in-archive', causes: remarks });
    return [...reports, { ...last, warnings: [...last.warnings, ...remarks] }];
  } catch (error) {
    if (error instanceof NotAList)
      throw new NotAList({ kind: 'file-left-out', text: name, causes: [error.remark] }, { cause: error });
    throw error instanceof InputError ? new InputError(say`${code(name)}: ${error.wording}`, { cause: error }) : error;
  } finally {
    await input.return?.();
  }
}

async function readFile(
  bytes: AsyncGenerator<Uint8Array>,
  { column, isSitemap }: ListSource,
  list: UrlListBuilder,
  onUrls?: OnUrls,
): Promise<Omit<ListReport, 'name'>> {
  const { head, isWhole, all } = await peek(decode(bytes), CHUNK_BYTES);
  const reader = readerFor(head.join('').slice(0, CHUNK_BYTES), isWhole, column);
  const skipped = new Map<string, Skipped>();
  const doubts = DOUBTS.map(([sign, kind]) => ({ sign, kind, rows: 0 }));
  const counts = { rows: 0, added: 0, folded: 0 };
  for await (const rows of reader.rows(all)) {
    const added: KnownUrl[] = [];
    for (const row of rows) {
      if ('problem' in row) {
        const { rows: before = 0, example = shorten(withoutPasswords(row.text)) } = skipped.get(row.problem) ?? {};
        skipped.set(row.problem, { reason: row.problem, rows: before + 1, example });
      } else if (list.add(isSitemap ? { ...row, inSitemap: true } : row)) added.push(row);
      else counts.folded++;
    }
    counts.rows += rows.length;
    counts.added += added.length;
    for (const doubt of doubts) doubt.rows += added.filter(({ path }) => doubt.sign.test(path)).length;
    if (added.length > 0) await onUrls?.(added);
  }
  list.endFile();
  const { warnings = [], ...format } = reader.describe();
  warnings.push(...doubts.flatMap(({ kind, rows }) => aboutRows(kind, rows)));
  const report = { ...format, ...counts, skipped: [...skipped.values()], warnings };
  const isEmptySitemap = reader.mayBeEmpty && counts.rows === 0;
  if (counts.added + counts.folded === 0 && !report.sitemaps && !isEmptySitemap)
    throw new NoUrls({ kind: 'no-urls', skipped: report.skipped[0] });
  return report;
}

function readerFor(start: string, isWhole: boolean, column?: string): FormatReader {
  const text = withoutNulsAndCrs(start);
  if (isWhole && text.trim() === '') throw new NoUrls({ kind: 'empty' });
  const controls = start.replace(/[^\p{Cc}]|\s/gu, '').length;
  if (controls > 16 && controls * 20 > start.length) throw new NotAList({ kind: 'not-text' });

  const head = isWhole ? text : text.slice(0, text.lastIndexOf('\n') + 1) || text;
  const reader = sitemapReader(text) ?? logReader(head) ?? tableReader(head, column);
  if (reader) return reader;
  if (/^[ \t]*user-agent[ \t]*:/im.test(head)) throw new NotAList({ kind: 'robots-txt' });
  if (isOtherTable(head)) throw new NoUrls({ kind: 'no-url-column' });
  return plainReader();
}
