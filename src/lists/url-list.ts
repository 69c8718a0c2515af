import { InputError } from '../base/input-error.ts';
import { MAX_LIST_URLS } from '../base/limits.ts';
import { formatNumber } from '../base/wording.ts';
import { covers, isSamePlace, placeOf, type Place } from '../url/coverage.ts';
import type { KnownUrl } from '../url/known-url.ts';
import { PathTable, withRoom } from './path-table.ts';
import { RowIndex } from './row-index.ts';

/**
 * Many URLs, a column to each property. A million of them are a handful of objects, so the list is cheap to store,
 * to send to a worker and to keep beside an editor. It is saved in this shape: a change needs a migration.
 */
export interface UrlList {
  readonly size: number;
  /** Every path, end to end; `pathEnds` tells where each stops. */
  readonly paths: string;
  readonly pathEnds: Uint32Array;
  readonly origins: readonly string[];
  readonly originIndexes: Uint32Array;
  /** Null when no source had the column. */
  readonly clicks: Float64Array | null;
  /** 0 where unknown. */
  readonly statuses: Uint16Array;
  readonly flags: Uint8Array;
}

export const NOINDEX = 1;
export const IN_SITEMAP = 2;

export function pathAt(list: UrlList, index: number): string {
  return list.paths.slice(index === 0 ? 0 : list.pathEnds[index - 1], list.pathEnds[index]);
}

export function originAt(list: UrlList, index: number): string {
  return list.origins[list.originIndexes[index]!]!;
}

export function urlAt(list: UrlList, index: number): KnownUrl {
  const flags = list.flags[index]!;
  return {
    origin: originAt(list, index),
    path: pathAt(list, index),
    clicks: list.clicks?.[index],
    status: list.statuses[index] || undefined,
    noindex: (flags & NOINDEX) !== 0,
    inSitemap: (flags & IN_SITEMAP) !== 0,
  };
}

/** Whether the robots.txt of `site` governs each URL of a list, by the URL's index. */
export function coverageOf(list: UrlList, site: string | null): (index: number) => boolean {
  const byOrigin = list.origins.map((origin) => covers(site, origin));
  return (index) => byOrigin[list.originIndexes[index]!]!;
}

/** About how much memory or storage the list takes. */
export function bytesOf({ paths, pathEnds, originIndexes, clicks, statuses, flags }: UrlList): number {
  return [pathEnds, originIndexes, clicks, statuses, flags].reduce(
    (sum, column) => sum + (column?.byteLength ?? 0),
    paths.length,
  );
}

export function* urlsIn(list: UrlList): Generator<KnownUrl> {
  for (let index = 0; index < list.size; index++) yield urlAt(list, index);
}

/**
 * Gathers URLs in order of first appearance. A repeat folds into its row: clicks add up and the later status stands.
 * One page may be spelled with a full origin, a host alone or neither. Which spellings agree depends on the site, which
 * the user may change, so they are kept apart in `spellings` and joined in `build`.
 */
export class UrlListBuilder {
  readonly #paths = new PathTable();
  readonly #originNumbers = new Map<string, number>();
  readonly #places: Place[] = [];
  /** For each host, the number of its first origin. */
  readonly #hosts = new Map<string, number>();
  readonly #spellings = new RowIndex({ isSame: (a, b) => a === b, groupOf: (origin) => origin });
  readonly #pages = new RowIndex({
    isSame: (a, b) => isSamePlace(this.#places[a]!, this.#places[b]!),
    groupOf: (origin) => this.#hosts.get(this.#places[origin]!.host)!,
  });
  // Each by spelling.
  #pageOf = new Uint32Array(0);
  #clicks: Float64Array | null = null;
  #earlierClicks: Float64Array | null = null;
  #statuses = new Uint16Array(0);
  #flags = new Uint8Array(0);

  constructor(
    private readonly site: string | null = null,
    private readonly mostPages = MAX_LIST_URLS,
  ) {}

  /** How many pages there are. */
  get size(): number {
    return this.#pages.size;
  }

  get origins(): string[] {
    return [...this.#originNumbers.keys()];
  }

  /** Whether `add` would take this URL, as the list has its page or room for another. */
  hasRoomFor({ origin, path }: KnownUrl): boolean {
    if (this.size < this.mostPages) return true;
    const known = this.#paths.numberOf(path, false);
    return known >= 0 && this.#pages.find(known, this.#originNumber(origin)) >= 0;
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
      const page = this.#pageFor(path, origin);
      row = this.#spellings.add(path, origin);
      (this.#pageOf = withRoom(this.#pageOf, row + 1))[row] = page;
    }
    if (url.clicks !== undefined)
      (this.#clicks = withRoom(this.#clicks ?? new Float64Array(0), row + 1))[row]! += url.clicks;
    if (url.status) (this.#statuses = withRoom(this.#statuses, row + 1))[row] = url.status;
    const flags = (url.noindex ? NOINDEX : 0) | (url.inSitemap ? IN_SITEMAP : 0);
    if (flags) (this.#flags = withRoom(this.#flags, row + 1))[row]! |= flags;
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
    return this.#listOf(this.#pages, (row) => this.#pageOf[row]!);
  }

  /** A row for each spelling of a page: the list to keep, from which `pagesOf` gives the pages for any site. */
  spellings(): UrlList {
    return this.#listOf(this.#spellings, (row) => row);
  }

  #listOf({ size, paths, origins }: RowIndex, rowFor: (spelling: number) => number): UrlList {
    this.endFile();
    const clicks = this.#earlierClicks && new Float64Array(size);
    const [statuses, flags] = [new Uint16Array(size), new Uint8Array(size)];
    for (let spelling = 0; spelling < this.#spellings.size; spelling++) {
      const row = rowFor(spelling);
      if (clicks) clicks[row] = Math.max(clicks[row]!, this.#earlierClicks![spelling] ?? 0);
      statuses[row] = this.#statuses[spelling] || statuses[row]!;
      flags[row]! |= this.#flags[spelling] ?? 0;
    }
    return {
      size,
      ...this.#paths.join(paths.subarray(0, size)),
      origins: this.origins,
      originIndexes: origins.slice(0, size),
      clicks,
      statuses,
      flags,
    };
  }

  #pageFor(path: number, origin: number): number {
    const pages = this.#pages;
    const page = pages.find(path, origin);
    if (page < 0) {
      if (this.size >= this.mostPages)
        throw new InputError(`A list can hold up to ${formatNumber(MAX_LIST_URLS)} URLs.`);
      return pages.add(path, origin);
    }
    // A page goes by its fullest spelling.
    if (this.#places[origin]!.origin.length > this.#places[pages.origins[page]!]!.origin.length)
      pages.origins[page] = origin;
    return page;
  }

  #originNumber(origin: string): number {
    const known = this.#originNumbers.get(origin);
    if (known !== undefined) return known;
    const place = placeOf(this.site, origin);
    const number = this.#places.push(place) - 1;
    this.#originNumbers.set(origin, number);
    if (!this.#hosts.has(place.host)) this.#hosts.set(place.host, number);
    return number;
  }
}

function builderOf(urls: Iterable<KnownUrl>, site: string | null): UrlListBuilder {
  // A list that was within the limit for one site may be past it for another.
  const builder = new UrlListBuilder(site, Infinity);
  for (const url of urls) builder.add(url);
  return builder;
}

/** A row for each distinct origin and path. */
export function toUrlList(urls: Iterable<KnownUrl>): UrlList {
  return builderOf(urls, null).spellings();
}

/** The list with one row for each page of `site`, or of any site if that is null. */
export function pagesOf(spellings: UrlList, site: string | null): UrlList {
  const places = spellings.origins.map((origin) => placeOf(site, origin));
  const areApart = new Set(places.map(({ host }) => host)).size === places.length;
  if (places.length < 2 || (areApart && !places.some(({ isAnywhere }) => isAnywhere))) return spellings;
  return builderOf(urlsIn(spellings), site).build();
}
