import { bareHostOf } from '../url/bare-host.ts';
import type { KnownUrl } from '../url/known-url.ts';
import { readAddressText } from '../url/typed.ts';
import { isClearlyUrl } from '../url/unwrap.ts';
import { CrawlColumns } from './crawl-columns.ts';
import { headingsAbout, namesLinked } from './crawl-headings.ts';
import { namesClicks, namesHost, namesOtherCount, namesStatus } from './headings.ts';
import type { Cells, Layout } from './layout.ts';
import { aboutRows, type Remark } from './remarks.ts';
import { FACTS, type Fact } from './report.ts';

/** Clicks are whole numbers, so `1,234` and `1.234` can only be thousands. */
const GROUPED = /^(\d{1,3}(?:([,.' ])(?:\d{2}\2)*\d{3})(?:\2\d{3})*)(?:[.,]\d{1,2})?$/;

/** Search Console exports nine columns when it compares two periods, and people add one of their own. */
const MOST_SEARCH_CONSOLE_COLUMNS = 10;
/** A rate may be rounded to a whole percent. */
const TOLERANCE = 0.0051;

/** Reads what an export's other columns say about a row's URL. */
export class FactColumns {
  #unreadClicks = 0;
  #unreadStatuses = 0;
  readonly #clicks: number;
  readonly #remarks: Remark[] = [];
  readonly #host: number;
  readonly #status: number;
  readonly #crawl: CrawlColumns;

  /** `own` is the column of the row's URL. */
  constructor({ headings, sample, columns }: Layout, own: number) {
    const named = headings.findIndex(namesClicks);
    this.#clicks = named >= 0 ? named : clicksByShape(headings, sample);
    if (this.#clicks !== named) this.#remarks.push({ kind: 'clicks-by-shape', text: headings[this.#clicks] });
    this.#host = headings.findIndex(namesHost);
    const aboutPage = headingsAbout(headings[own] ?? '', headings);
    this.#crawl = new CrawlColumns(aboutPage);
    const status = aboutPage.findIndex(
      (heading, at) => namesStatus(heading) && sample.some((row) => readStatus(row[at] ?? '')),
    );
    // A report of links or images gives their status. It tells nothing of a page's tags, as a crawl of pages does.
    const isOfPages = this.#crawl.has.noindex || this.#crawl.has.canonical || namesLinked(headings[own] ?? '');
    const linked = status < 0 || isOfPages ? undefined : columns.find(({ name }) => namesLinked(name));
    this.#status = linked ? -1 : status;
    if (linked) this.#remarks.push({ kind: 'status-of-link', text: linked.name });
  }

  get kept(): Fact[] {
    const has = { clicks: this.#clicks >= 0, status: this.#status >= 0, ...this.#crawl.has };
    return FACTS.filter((fact) => has[fact]);
  }

  get warnings(): Remark[] {
    return [
      ...this.#remarks,
      ...aboutRows('unread-clicks', this.#unreadClicks),
      ...aboutRows('unread-status', this.#unreadStatuses),
    ];
  }

  describe({ origin, path }: KnownUrl, cells: Cells): KnownUrl {
    const cell = (index: number): string => (index < 0 ? '' : (cells[index]?.trim() ?? ''));
    const clicks = this.#clicks < 0 ? undefined : readCount(cell(this.#clicks));
    if (Number.isNaN(clicks)) this.#unreadClicks++;
    const status = readStatus(cell(this.#status));
    // Crawlers write 0 for a URL that they did not fetch.
    if (!status && !/^[0-]?$/.test(cell(this.#status))) this.#unreadStatuses++;
    const url = {
      origin: origin || readHost(cell(this.#host)),
      path,
      clicks: Number.isNaN(clicks) ? 0 : clicks,
      status,
    };
    return Object.assign(url, this.#crawl.describe(url, cell));
  }
}

/**
 * Finds the clicks under a heading in any language. Search Console also gives impressions and a rate, so they are the
 * first column for which clicks / impressions = rate on every row. -1 if there is none.
 */
function clicksByShape(headings: Cells, sample: readonly Cells[]): number {
  if (headings.length > MOST_SEARCH_CONSOLE_COLUMNS) return -1;
  const pages = sample.filter((row) => row.some(isClearlyUrl)).slice(0, 50);
  const counts = headings.map((_, at) => pages.map((row) => readCount(row[at] ?? '')));
  const rates = headings.map((_, at) => pages.map((row) => readRate(row[at] ?? '')));
  const isRateOf = (clicks: number[], impressions: number[], rate: number[]): boolean =>
    rate.some((share) => share > TOLERANCE && share < 1) &&
    rate.every((share, row) => Math.abs(clicks[row]! / (impressions[row] || 1) - share) < TOLERANCE);
  return counts.findIndex(
    (clicks, at) =>
      !namesOtherCount(headings[at]!) &&
      counts.some((impressions) => rates.some((rate) => isRateOf(clicks, impressions, rate))),
  );
}

/** From `16.86%`, `16,86 %` or `0.1686`; NaN from anything else. */
function readRate(cell: string): number {
  const digits = cell.replace(/[%٪\s\p{Cf}]/gu, '').replace(/[,٫]/, '.');
  return digits === '' ? NaN : Number(digits) / (/[%٪]/.test(cell) ? 100 : 1);
}

/** As an origin without a scheme; empty for such as `(not set)`. */
function readHost(cell: string): string {
  const url = bareHostOf(cell)?.host === cell ? readAddressText(`//${cell}`) : null;
  return url && 'origin' in url ? url.origin : '';
}

/** From `301` or `301 Moved Permanently`. */
function readStatus(cell: string): number | undefined {
  const status = readCount(cell.split(' ', 1)[0]!);
  return status >= 100 && status < 600 ? status : undefined;
}

/** NaN if the text is no count. */
export function readCount(cell: string): number {
  if (/^\d{0,15}$/.test(cell)) return Number(cell);
  const text = cell.normalize('NFKC').replaceAll('’', "'");
  const value = Number(GROUPED.exec(text)?.[1]!.replace(/\D/g, '') ?? text.replace(',', '.'));
  return value >= 0 && value <= Number.MAX_SAFE_INTEGER ? Math.round(value) : NaN;
}
