import type { Entry } from '../formats/archives/unpack.ts';
import { CHUNK_BYTES, inPieces, joinBytes, peek } from '../formats/chunks.ts';
import { decode } from '../formats/decode.ts';
import { checkSize, LIST_LIMIT, LOG_LIMIT, NotAList, NoUrls, type SizeLimit } from '../formats/errors.ts';
import { withoutNulsAndCrs } from '../formats/lines.ts';
import { decodeAsSent } from '../formats/logs/decode-as-sent.ts';
import { logReader } from '../formats/logs/read-log.ts';
import type { LogOptions } from '../formats/logs/rows.ts';
import { tableLogReader } from '../formats/logs/table-log.ts';
import { isOtherTable, plainReader } from '../formats/plain.ts';
import type { FormatReader, Row } from '../formats/row.ts';
import { sitemapReader } from '../formats/sitemap.ts';
import { tableReader } from '../formats/table.ts';

export interface EntryOptions extends LogOptions {
  readonly column?: string;
  /** The bytes read so far under each limit, which the files of one archive share. */
  readonly used: Map<SizeLimit, number>;
}

export interface OpenEntry {
  readonly reader: FormatReader;
  readonly rows: AsyncIterable<readonly Row[]>;
}

/** Tells a file's format from its start. Throws a NotAList if it has none that can be read. */
export async function openEntry(entry: Entry, options: EntryOptions): Promise<OpenEntry> {
  const start = await peek(entry.bytes, CHUNK_BYTES);
  // The same bytes decide the format, however the file arrives.
  const asSent = await peek(decodeAsSent(inPieces([joinBytes(start.head).subarray(0, CHUNK_BYTES)])), Infinity);
  const lines = firstLines(asSent.head.join(''), start.isWhole);
  // Whoever names a column wants the URLs in that one.
  const table = options.column === undefined ? tableLogReader(lines, options) : null;
  const log = table ?? logReader(lines, options);
  const limit = log ? LOG_LIMIT : LIST_LIMIT;
  checkSize(await entry.leastSize(limit.bytes), limit);
  const bytes = withinLimit(limit, start.all, options.used);
  // A table was saved as text by some program, while a server's own log has the bytes that it was sent.
  if (log) return { reader: log, rows: log.rows(table ? decode(bytes) : decodeAsSent(bytes)) };
  const { head, isWhole, all } = await peek(decode(bytes), CHUNK_BYTES);
  const reader = readerFor(head.join('').slice(0, CHUNK_BYTES), isWhole, options.column);
  return { reader, rows: reader.rows(all) };
}

async function* withinLimit(
  limit: SizeLimit,
  bytes: AsyncIterable<Uint8Array>,
  used: EntryOptions['used'],
): AsyncGenerator<Uint8Array> {
  for await (const chunk of bytes) {
    used.set(limit, (used.get(limit) ?? 0) + chunk.length);
    checkSize(used.get(limit)!, limit);
    yield chunk;
  }
}

/** Without the last line, if that is cut short. */
function firstLines(start: string, isWhole: boolean): string {
  const text = withoutNulsAndCrs(start);
  return isWhole ? text : text.slice(0, text.lastIndexOf('\n') + 1) || text;
}

function readerFor(start: string, isWhole: boolean, column?: string): FormatReader {
  const text = withoutNulsAndCrs(start);
  if (isWhole && text.trim() === '') throw new NoUrls({ kind: 'empty' });
  const controls = start.replace(/[^\p{Cc}]|\s/gu, '').length;
  if (controls > 16 && controls * 20 > start.length) throw new NotAList({ kind: 'not-text' });
  if (/^\s*(?:(?:\[\s*)?\{\s*|\[)"/.test(text)) throw new NotAList({ kind: 'json' });

  const head = firstLines(start, isWhole);
  const reader = sitemapReader(text) ?? tableReader(head, column);
  if (reader) return reader;
  if (/^[ \t]*user-agent[ \t]*:/im.test(head)) throw new NotAList({ kind: 'robots-txt' });
  if (isOtherTable(head)) throw new NoUrls({ kind: 'no-url-column' });
  return plainReader();
}
