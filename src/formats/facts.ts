import type { KnownUrl } from '../url/known-url.ts';
import { isClearlyUrl } from '../url/unwrap.ts';
import { namesClicks, namesStatus, noindexSign } from './headings.ts';
import type { Cells, Layout } from './layout.ts';
import { aboutRows, type Remark } from './remarks.ts';
import { FACTS, type Fact } from './report.ts';

/** Clicks are whole numbers, so `1,234` and `1.234` can only be thousands. */
const GROUPED = /^(\d{1,3}(?:([,.' ])(?:\d{2}\2)*\d{3})(?:\2\d{3})*)(?:[.,]\d{1,2})?$/;

/** Reads what an export's other columns say about a row's URL. */
export class FactColumns {
  #unreadClicks = 0;
  #unreadStatuses = 0;
  readonly #clicks: number;
  readonly #guesses: Remark[] = [];
  readonly #status: number;
  readonly #noindex: readonly { index: number; sign: RegExp }[];

  constructor({ headings, sample }: Pick<Layout, 'headings' | 'sample'>) {
    this.#clicks = headings.findIndex(namesClicks);
    if (this.#clicks < 0 && isSearchConsole(headings, sample)) {
      this.#clicks = 1;
      this.#guesses.push({ kind: 'clicks-by-shape', text: headings[1] });
    }
    this.#status = headings.findIndex(
      (heading, at) => namesStatus(heading) && sample.some((row) => readStatus(row[at] ?? '')),
    );
    this.#noindex = headings.flatMap((heading, index) => {
      const sign = noindexSign(heading);
      return sign ? { index, sign } : [];
    });
  }

  get kept(): Fact[] {
    const has = { clicks: this.#clicks >= 0, status: this.#status >= 0, noindex: this.#noindex.length > 0 };
    return FACTS.filter((fact) => has[fact]);
  }

  get warnings(): Remark[] {
    return [
      ...this.#guesses,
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
    return {
      origin,
      path,
      clicks: Number.isNaN(clicks) ? 0 : clicks,
      status,
      noindex: this.#noindex.some(({ index, sign }) => sign.test(cell(index))),
    };
  }
}

/**
 * Whether the columns are a page, clicks, impressions, the one as a share of the other, and a position, as Search
 * Console's are in every language. Where it compares two periods, each figure has two columns.
 */
function isSearchConsole(headings: Cells, sample: readonly Cells[]): boolean {
  const periods = (headings.length - 1) / 4;
  if (periods !== 1 && periods !== 2) return false;
  const pages = sample.filter((row) => isClearlyUrl(row[0]!));
  const fitting = pages.filter((row) => {
    const [clicks = '', impressions = '', rate = ''] = [0, 1, 2].map((figure) => row[1 + figure * periods]);
    const share = Number(rate.replace(/[,٫]/, '.').replace(/[^\d.]/g, '')) / (/[%٪]/.test(rate) ? 100 : 1);
    return rate !== '' && share <= 1 && Math.abs(readCount(clicks) / (readCount(impressions) || 1) - share) < 0.006;
  });
  return fitting.length > pages.length * 0.9;
}

/** From `301` or `301 Moved Permanently`. */
function readStatus(cell: string): number | undefined {
  const status = readCount(cell.split(' ', 1)[0]!);
  return status >= 100 && status < 600 ? status : undefined;
}

/** NaN if the text is no count. */
function readCount(cell: string): number {
  if (/^\d{0,15}$/.test(cell)) return Number(cell);
  const text = cell.normalize('NFKC').replaceAll('’', "'");
  const value = Number(GROUPED.exec(text)?.[1]!.replace(/\D/g, '') ?? text.replace(',', '.'));
  return value >= 0 && value <= Number.MAX_SAFE_INTEGER ? Math.round(value) : NaN;
}
