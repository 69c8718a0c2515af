import { InputError } from '../base/input-error.ts';
import { code, say, sentences } from '../base/message.ts';
import { count } from '../base/wording.ts';
import { unpack, type Entry } from '../formats/archives/unpack.ts';
import { BadFile, NotAList, NoUrls, TooLarge } from '../formats/errors.ts';
import type { LogOptions } from '../formats/logs/rows.ts';
import { looksLikeW3cRow } from '../formats/logs/w3c.ts';
import type { Remark } from '../formats/remarks.ts';
import type { ListReport } from '../formats/report.ts';
import type { Row, UrlRow } from '../formats/row.ts';
import type { Source } from '../formats/source.ts';
import type { KnownUrl } from '../url/known-url.ts';
import { UrlListBuilder } from './list-builder.ts';
import { openEntry, type EntryOptions } from './open-entry.ts';
import { withRoom } from './path-table.ts';
import { hasOverflowed, isAboutBrokenList, type FileResult } from './results.ts';
import { RowTally } from './row-tally.ts';
import { urlsIn, type UrlList } from './url-list.ts';

export interface ImportOptions extends LogOptions {
  /** URLs to start from. */
  readonly earlier?: UrlList | null;
  /** Says whether to keep what a report's file gave, in `shares`. From the first that is kept, all are. */
  readonly keepsShareOf?: (format: Pick<ListReport, 'columns'>) => boolean;
  /** Is given each batch of new pages. Reading waits for it. */
  readonly onUrls?: (urls: readonly KnownUrl[]) => void | Promise<void>;
}

const MOST_PASSED_OVER = 5;
const BATCH = 1000;

/** The one import, for the page and the command alike: files go in, and a list and a result for each come out. */
export class ListImport {
  readonly list: UrlListBuilder;
  readonly results: FileResult[] = [];
  /**
   * The list as it stood, and then the URLs of each later report. Merged in order they make the list again, so one
   * file can be read anew without the others.
   */
  readonly shares: UrlList[] = [];

  #latestTime = 0;
  /** By page. */
  #statusTimes = new Float64Array(0);

  constructor(private readonly options: ImportOptions = {}) {
    this.list = new UrlListBuilder(options.site);
    if (options.earlier) this.merge(options.earlier);
  }

  /** Adds URLs that were read before, as one file. Returns how many pages are new. */
  merge(urls: UrlList): number {
    const { size } = this.list;
    for (const url of urlsIn(urls)) this.list.add(url);
    this.list.endFile();
    return this.list.size - size;
  }

  /**
   * A file that is no list, and a sitemap that is not whole, are left out. Other damage, and a limit, throw an
   * InputError that names the file: the list then holds a part of it, and is of no use.
   */
  async read(source: Source): Promise<FileResult> {
    const input = source.bytes[Symbol.asyncIterator]();
    let result: FileResult;
    try {
      result = { reports: await this.#readEntries({ ...source, bytes: { [Symbol.asyncIterator]: () => input } }) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!(error instanceof NotAList || (error instanceof BadFile && source.isSitemap)))
        throw new InputError(say`${code(source.name)}: ${error.wording}`, { cause: error });
      result = { leftOut: { kind: 'file-left-out', text: source.name, causes: [error.remark] } };
    } finally {
      await input.return?.();
    }
    this.results.push(result);
    return result;
  }

  async #readEntries(source: Source): Promise<ListReport[]> {
    const options: EntryOptions = { ...this.options, column: source.column, used: new Map() };
    const reports: ListReport[] = [];
    const passedOver: Remark[] = [];
    for await (const entry of unpack(source)) {
      const tally = new RowTally();
      try {
        reports.push(await this.#readEntry(entry, source, options, tally));
      } catch (first) {
        if (!(first instanceof InputError) || first instanceof TooLarge) throw first;
        const error = await entry.checkRest().then(
          () => first,
          (damage: unknown) => damage,
        );
        if (!(error instanceof NotAList)) throw source.isSitemap ? error : withPlace(error, entry, tally);
        if (entry.name === '') throw error;
        // An export's ZIP also holds tables of queries, dates and countries, which need no word.
        if (!(error instanceof NoUrls))
          passedOver.push({ kind: 'entry-left-out', text: entry.name, causes: [error.remark] });
      }
    }
    const remarks = passedOver.filter((remark, place) => place < MOST_PASSED_OVER || isAboutBrokenList(remark));
    const last = reports.pop();
    if (!last) throw new NotAList({ kind: 'no-urls-in-archive', causes: remarks });
    return [...reports, { ...last, warnings: [...last.warnings, ...remarks] }];
  }

  async #readEntry(entry: Entry, source: Source, options: EntryOptions, tally: RowTally): Promise<ListReport> {
    const { reader, rows } = await openEntry(entry, options);
    const isLog = reader.describe().format === 'log';
    const { onlyVisits } = this.options;
    if (onlyVisits && !isLog) throw new NotAList({ kind: 'not-a-log' });
    const share = this.#shareFor(reader.describe());
    for await (const batch of reader.isAllOrNothing || source.isSitemap ? heldBack(rows, tally) : rows) {
      const added: KnownUrl[] = [];
      for (const row of batch) {
        if ('problem' in row) tally.skip(row);
        else if (onlyVisits) tally.folded++;
        // A log's other requests still count for whoever is told of them.
        else if (isLog && !this.list.hasRoomFor(row)) tally.skip({ problem: 'list-full', text: row.path });
        else {
          const url = source.isSitemap ? { ...row, inSitemap: true } : row;
          if (tally.take(row, this.#add(url))) added.push(row);
          share?.add(url);
        }
      }
      if (added.length > 0) await this.options.onUrls?.(added);
    }
    this.list.endFile();
    const { warnings = [], ...format } = reader.describe();
    const name = entry.name === '' ? source.name : `${source.name}/${entry.name}`;
    const report = { name, ...format, ...tally.report([...warnings, ...entry.remarks]) };
    const [skipped, otherReason] = report.skipped;
    const hasUrls = report.added + report.folded > 0 || hasOverflowed([report]);
    if (hasUrls || report.sitemaps || (reader.mayBeEmpty && !skipped)) {
      if (share) this.shares.push(share.spellings());
      if (isLog) this.options.visits?.endLog?.(name);
      return report;
    }
    if (skipped?.reason === 'no-request' && !otherReason)
      throw new NotAList({
        kind: looksLikeW3cRow(skipped.example) ? 'no-fields-line' : 'unknown-log',
        text: skipped.example,
      });
    throw new NoUrls({ kind: 'no-urls', skipped });
  }

  /** Returns whether the page is new. It keeps its latest status, though logs and their lines come in any order. */
  #add(url: UrlRow): boolean {
    const time = url.status ? (url.time ?? NaN) : NaN;
    if (Number.isNaN(time)) return this.list.add(url);
    const { size } = this.list;
    const isInOrder = time >= this.#latestTime;
    const page = this.list.place(isInOrder ? url : { origin: url.origin, path: url.path });
    const times = (this.#statusTimes = withRoom(this.#statusTimes, page + 1));
    if (isInOrder) this.#latestTime = time;
    else if (time >= times[page]!) this.list.place(url);
    times[page] = Math.max(times[page]!, time);
    return page === size;
  }

  #shareFor(format: Pick<ListReport, 'columns'>): UrlListBuilder | null {
    if (this.shares.length === 0) {
      if (!this.options.keepsShareOf?.(format)) return null;
      this.shares.push(this.list.spellings());
    }
    return new UrlListBuilder(this.options.site, Infinity);
  }
}

/** The rows again, but only once all of them have been read. Those that are skipped or repeat go to the tally at once. */
async function* heldBack(rows: AsyncIterable<readonly Row[]>, tally: RowTally): AsyncGenerator<Row[]> {
  const held = new UrlListBuilder();
  let urls = 0;
  for await (const batch of rows) {
    for (const row of batch) {
      if ('problem' in row) tally.skip(row);
      else {
        held.add(row);
        urls++;
      }
    }
  }
  const list = held.spellings();
  tally.folded += urls - list.size;
  const batch: Row[] = [];
  for (const url of urlsIn(list)) if (batch.push(url) === BATCH) yield batch.splice(0);
  yield batch;
}

function withPlace(error: unknown, { name }: Entry, { rows }: RowTally): unknown {
  if (!(error instanceof InputError) || (name === '' && rows === 0)) return error;
  const place = say`Reading stopped${name && say` in ${code(name)}`}${rows > 0 ? ` after ${count(rows, 'row')}` : ''}.`;
  return new InputError(sentences(error.wording, place), { cause: error });
}
