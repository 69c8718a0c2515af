import { InputError } from '../base/input-error.ts';
import { MAX_LIST_URLS } from '../base/limits.ts';
import { formatNumber } from '../base/wording.ts';
import type { KnownUrl } from '../url/known-url.ts';
import { flagsOf, isStatusNewer, joinFlags, rulesOut } from './join-facts.ts';
import { PageIndex } from './page-index.ts';
import { pagesOf } from './pages.ts';
import { PathTable, withRoom } from './path-table.ts';
import { RowIndex } from './row-index.ts';
import { TextColumnBuilder } from './text-column.ts';
import { TEXT_FACTS, type TextFact, type UrlList } from './url-list.ts';

/**
 * Gathers URLs in order of first appearance. A repeat folds into its row: clicks add up and the later facts stand.
 * One page may be spelled with a full origin, a host alone or neither. Which spellings agree depends on the site, which
 * the user may change, so they are kept apart in `spellings` and joined in `build`.
 */
export class UrlListBuilder {
  readonly #paths = new PathTable();
  readonly #originNumbers = new Map<string, number>();
  readonly #spellings = new RowIndex({ isSame: (a, b) => a === b, groupOf: (origin) => origin });
  readonly #pages: PageIndex;
  // Each by spelling.
  #pageOf = new Uint32Array(0);
  #clicks: Float64Array | null = null;
  #earlierClicks: Float64Array | null = null;
  #statuses = new Uint16Array(0);
  #flags = new Uint16Array(0);
  readonly #texts = Object.fromEntries(TEXT_FACTS.map((fact) => [fact, new TextColumnBuilder()])) as Record<
    TextFact,
    TextColumnBuilder
  >;

  constructor(
    private readonly site: string | null = null,
    private readonly mostPages = MAX_LIST_URLS,
  ) {
    this.#pages = new PageIndex(site);
  }

  /** How many pages there are. */
  get size(): number {
    return this.#pages.rows.size;
  }

  get origins(): string[] {
    return [...this.#originNumbers.keys()];
  }

  /** Whether `add` would take this URL, as the list has its page or room for another. */
  hasRoomFor({ origin, path }: KnownUrl): boolean {
    if (this.size < this.mostPages) return true;
    const known = this.#paths.numberOf(path, false);
    return known >= 0 && this.#pages.rows.find(known, this.#originNumber(origin)) >= 0;
  }

  /** Returns whether the page is new. Throws an InputError past the limits on a list. */
  add(url: KnownUrl): boolean {
    const sizeBefore = this.size;
    return this.place(url) === sizeBefore;
  }

  /** The same, but returns the page's row. */
  place(url: KnownUrl): number {
    const path = this.#paths.numberOf(url.path);
    const origin = this.#originNumber(url.origin);
    let row = this.#spellings.find(path, origin);
    if (row < 0) {
      if (this.size >= this.mostPages && this.#pages.rows.find(path, origin) < 0)
        throw new InputError(`A list can hold up to ${formatNumber(MAX_LIST_URLS)} URLs.`);
      const page = this.#pages.pageFor(path, origin);
      row = this.#spellings.add(path, origin);
      (this.#pageOf = withRoom(this.#pageOf, row + 1))[row] = page;
    }
    if (url.clicks !== undefined)
      (this.#clicks = withRoom(this.#clicks ?? new Float64Array(0), row + 1))[row]! += url.clicks;
    const earlier = this.#flags[row] ?? 0;
    const flags = flagsOf(url);
    if (isStatusNewer(url.status, earlier, flags))
      (this.#statuses = withRoom(this.#statuses, row + 1))[row] = url.status ?? 0;
    if (flags) (this.#flags = withRoom(this.#flags, row + 1))[row] = joinFlags(earlier, flags);
    if (url.isCrawled || url.sitemap) {
      for (const fact of TEXT_FACTS)
        if (url[fact] !== undefined || rulesOut(fact, earlier, flags, url.status))
          this.#texts[fact].set(row, url[fact]);
    }
    return this.#pageOf[row]!;
  }

  /** Two files may count the same clicks, so across files a URL keeps its highest count, not the sum. */
  endFile(): void {
    if (!this.#clicks) return;
    const highest = withRoom(this.#earlierClicks ?? new Float64Array(0), this.#clicks.length);
    this.#clicks.forEach((clicks, row) => (highest[row] = Math.max(highest[row]!, clicks)));
    this.#earlierClicks = highest;
    this.#clicks = null;
  }

  /** A row for each page. */
  build(): UrlList {
    return pagesOf(this.spellings(), this.site);
  }

  /** A row for each spelling of a page: the list to keep, from which `pagesOf` gives the pages for any site. */
  spellings(): UrlList {
    this.endFile();
    const { size, paths, origins } = this.#spellings;
    const texts = TEXT_FACTS.map((fact) => [fact, this.#texts[fact].build(size)] as const);
    return {
      size,
      ...this.#paths.join(paths.subarray(0, size)),
      origins: this.origins,
      originIndexes: origins.slice(0, size),
      clicks: this.#earlierClicks && withRoom(this.#earlierClicks, size).slice(0, size),
      statuses: withRoom(this.#statuses, size).slice(0, size),
      flags: withRoom(this.#flags, size).slice(0, size),
      ...(this.#originNumbers.size > 1 && { pathNumbers: paths.slice(0, size) }),
      ...Object.fromEntries(texts.filter(([, column]) => column)),
    };
  }

  #originNumber(origin: string): number {
    let number = this.#originNumbers.get(origin);
    if (number === undefined) this.#originNumbers.set(origin, (number = this.#pages.addOrigin(origin)));
    return number;
  }
}

/** A row for each distinct origin and path. */
export function toUrlList(urls: Iterable<KnownUrl>): UrlList {
  // A list that was within the limit for one site may be past it for none.
  const builder = new UrlListBuilder(null, Infinity);
  for (const url of urls) builder.add(url);
  return builder.spellings();
}
