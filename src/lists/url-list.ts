import { InputError } from '../base/input-error.ts';
import { MAX_LIST_URLS } from '../base/limits.ts';
import { formatNumber } from '../base/wording.ts';
import { covers } from '../url/coverage.ts';
import type { KnownUrl } from '../url/known-url.ts';
import { PathTable, withRoom } from './path-table.ts';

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

/** Gathers URLs in order of first appearance. A repeat folds into its row: clicks add up and the later status stands. */
export class UrlListBuilder {
  readonly #table = new PathTable();
  readonly #origins = new Map<string, number>();
  #clicks: Float64Array | null = null;
  #earlierClicks: Float64Array | null = null;
  #statuses = new Uint16Array(0);
  #flags = new Uint8Array(0);

  get size(): number {
    return this.#table.size;
  }

  /** Returns whether the URL is new. Throws an InputError past the limits on a list. */
  add(url: KnownUrl): boolean {
    const sizeBefore = this.size;
    const row = this.#table.rowOf(this.#originIndex(url.origin), url.path);
    if (row >= MAX_LIST_URLS) throw new InputError(`A list can hold up to ${formatNumber(MAX_LIST_URLS)} URLs.`);
    if (url.clicks !== undefined)
      (this.#clicks = withRoom(this.#clicks ?? new Float64Array(0), row + 1))[row]! += url.clicks;
    if (url.status) (this.#statuses = withRoom(this.#statuses, row + 1))[row] = url.status;
    const flags = (url.noindex ? NOINDEX : 0) | (url.inSitemap ? IN_SITEMAP : 0);
    if (flags) (this.#flags = withRoom(this.#flags, row + 1))[row]! |= flags;
    return row === sizeBefore;
  }

  /** Two files may count the same clicks, so across files a URL keeps its highest count, not the sum. */
  endFile(): void {
    if (!this.#clicks) return;
    const highest = withRoom(this.#earlierClicks ?? new Float64Array(0), this.#clicks.length);
    this.#clicks.forEach((clicks, row) => (highest[row] = Math.max(highest[row]!, clicks)));
    this.#earlierClicks = highest;
    this.#clicks = null;
  }

  build(): UrlList {
    this.endFile();
    const { size } = this;
    return {
      size,
      ...this.#table.columns(),
      origins: [...this.#origins.keys()],
      clicks: this.#earlierClicks && withRoom(this.#earlierClicks, size).slice(0, size),
      statuses: withRoom(this.#statuses, size).slice(0, size),
      flags: withRoom(this.#flags, size).slice(0, size),
    };
  }

  #originIndex(origin: string): number {
    if (!this.#origins.has(origin)) this.#origins.set(origin, this.#origins.size);
    return this.#origins.get(origin)!;
  }
}

export function toUrlList(urls: Iterable<KnownUrl>): UrlList {
  const builder = new UrlListBuilder();
  for (const url of urls) builder.add(url);
  return builder.build();
}
