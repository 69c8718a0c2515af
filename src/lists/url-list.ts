import type { LongText } from '../base/long-text.ts';
import { memoiseEach } from '../base/memoise.ts';
import { covers } from '../url/coverage.ts';
import type { KnownUrl } from '../url/known-url.ts';
import { textAt, type TextColumn } from './text-column.ts';

/** The properties of a `KnownUrl` that are text. A list has a column only for those that some URL has. */
export const TEXT_FACTS = ['sitemap', 'redirect', 'canonical', 'tags', 'uses'] as const;
export type TextFact = (typeof TEXT_FACTS)[number];

/**
 * Many URLs, a column to each property. A million of them are a handful of objects, so the list is cheap to store,
 * to send to a worker and to keep beside an editor. It is saved in this shape: a new column is optional, and any
 * other change needs a migration.
 */
export interface UrlList extends Readonly<Partial<Record<TextFact, TextColumn>>> {
  readonly size: number;
  /** Every path, end to end; `pathEnds` tells where each stops. */
  readonly paths: LongText;
  readonly pathEnds: Uint32Array;
  readonly origins: readonly string[];
  readonly originIndexes: Uint32Array;
  /** Null when no source had the column. */
  readonly clicks: Float64Array | null;
  /** 0 where unknown. */
  readonly statuses: Uint16Array;
  /** Eight bits in a list that was saved before there were more. */
  readonly flags: Uint16Array | Uint8Array;
  /** Equal for rows with the same path, so that `pagesOf` need not read any. Only spellings of several origins have it. */
  readonly pathNumbers?: Uint32Array;
}

export const NOINDEX = 1;
export const IN_SITEMAP = 2;
export const IS_ASSET = 4;
export const IS_CRAWLED = 8;
export const HAS_FAILED = 16;
export const NOINDEX_IN_TAG = 32;
export const NOINDEX_IN_HEADER = 64;
export const IS_READ = 128;
export const LACKS_NOINDEX = 256;
export const LACKS_CANONICAL = 512;

export function pathAt(list: UrlList, index: number): string {
  return list.paths.slice(index === 0 ? 0 : list.pathEnds[index - 1], list.pathEnds[index]);
}

export function everyRow({ size }: UrlList): Uint32Array {
  const rows = new Uint32Array(size);
  for (let row = 0; row < size; row++) rows[row] = row;
  return rows;
}

/** `rows.filter`, which takes several times as long on a typed array. */
export function rowsWhere(rows: Uint32Array, isKept: (row: number) => boolean): Uint32Array {
  const kept = new Uint32Array(rows.length);
  let size = 0;
  for (let place = 0; place < rows.length; place++) if (isKept(rows[place]!)) kept[size++] = rows[place]!;
  return kept.slice(0, size);
}

export function originAt(list: UrlList, index: number): string {
  return list.origins[list.originIndexes[index]!]!;
}

export function urlAt(list: UrlList, index: number): KnownUrl {
  const flags = list.flags[index]!;
  const url: KnownUrl = {
    origin: originAt(list, index),
    path: pathAt(list, index),
    clicks: list.clicks?.[index],
    status: list.statuses[index] || undefined,
    noindex: (flags & NOINDEX) !== 0,
    inSitemap: (flags & IN_SITEMAP) !== 0,
  };
  if (!(flags & (IS_CRAWLED | IS_ASSET)) && !list.sitemap) return url;
  return Object.assign(url, {
    sitemap: textAt(list.sitemap, index),
    isAsset: (flags & IS_ASSET) !== 0 || undefined,
    isCrawled: (flags & IS_CRAWLED) !== 0 || undefined,
    isRead: (flags & IS_READ) !== 0 || undefined,
    lacksNoindex: (flags & LACKS_NOINDEX) !== 0 || undefined,
    lacksCanonical: (flags & LACKS_CANONICAL) !== 0 || undefined,
    hasFailed: (flags & HAS_FAILED) !== 0 || undefined,
    noindexIn: flags & NOINDEX_IN_HEADER ? 'header' : flags & NOINDEX_IN_TAG ? 'tag' : undefined,
    redirect: textAt(list.redirect, index),
    canonical: textAt(list.canonical, index),
    tags: textAt(list.tags, index),
    uses: textAt(list.uses, index),
  } as const);
}

/** Whether the robots.txt of `site` governs each URL of a list, by the URL's index. */
export function coverageOf(list: UrlList, site: string | null): (index: number) => boolean {
  const byOrigin = list.origins.map((origin) => covers(site, origin));
  return (index) => byOrigin[list.originIndexes[index]!]!;
}

/** Whether a crawl looked at any of its URLs, ours or the one behind an export. */
export const wasCrawled = memoiseEach((list: UrlList): boolean => list.flags.some((flags) => flags & IS_CRAWLED));

/** About how much memory or storage the list takes. */
export function bytesOf(list: UrlList): number {
  const { paths, pathEnds, originIndexes, clicks, statuses, flags, pathNumbers } = list;
  const texts = TEXT_FACTS.flatMap((fact) => Object.values<TextColumn[keyof TextColumn]>({ ...list[fact] }));
  return [paths, pathEnds, originIndexes, clicks ?? '', statuses, flags, pathNumbers ?? '', ...texts].reduce(
    (sum, column) => sum + (ArrayBuffer.isView(column) ? column.byteLength : column.length),
    0,
  );
}

export function* urlsIn(list: UrlList): Generator<KnownUrl> {
  for (let index = 0; index < list.size; index++) yield urlAt(list, index);
}
