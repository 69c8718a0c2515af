import type { SiteReading } from '../../../fetch/site/read-site.ts';
import { toUrlList } from '../../../lists/list-builder.ts';
import { fileNameOf, reportsIn, type FileResult } from '../../../lists/results.ts';
import { urlsIn, type UrlList } from '../../../lists/url-list.ts';
import { covers } from '../../../url/coverage.ts';
import { writeUrl, type KnownUrl } from '../../../url/known-url.ts';
import { baseOf, readLink } from '../../../url/same-page.ts';
import type { PageCheck } from './page-check.ts';

/** A check, to be laid over what some files gave. */
export interface Overlay extends Pick<PageCheck, 'reading' | 'filesBefore'> {
  /** Those of the files that are not being read now. */
  readonly results: readonly FileResult[];
}

export interface JoinInput {
  readonly files: UrlList;
  readonly overlay: Overlay;
}

/** Whether the check read a newer version of every sitemap that was imported. One that it did not read still counts. */
export function replacesSitemaps({ reading: { sitemaps }, results, filesBefore }: Overlay): boolean {
  const namesIn = (some: readonly FileResult[]): string[] =>
    reportsIn(some).flatMap(({ format, name }) => (format === 'sitemap' ? fileNameOf(name) : []));
  const read = new Set(sitemaps.filter((one) => !one.fault && !one.isElsewhere).map(({ url }) => fileNameOf(url)));
  const imported = namesIn(results);
  return (
    imported.length > 0 && imported.every((name) => read.has(name)) && namesIn(results.slice(filesBefore)).length === 0
  );
}

/** Those of these sitemaps that are on the check's site, but that it did not ask for. */
export function notAskedFor({ reading: { origin, sitemaps } }: PageCheck, addresses: readonly string[]): string[] {
  const root = baseOf({ origin, path: '/' });
  const asked = new Set(sitemaps.map(({ url }) => url));
  return addresses.filter((address) => {
    const url = readLink(address, root);
    return url?.origin === origin && !asked.has(writeUrl(url));
  });
}

/** The files' URLs with their clicks, and then the check's. Where both have a page, the check's facts count. */
export function withCheck(files: UrlList, overlay: Overlay): UrlList {
  return toUrlList(joined(files, overlay.reading, replacesSitemaps(overlay)));
}

function* joined(files: UrlList, reading: SiteReading, hasNewerSitemaps: boolean): Generator<KnownUrl> {
  const read = new Set<string>();
  for (const { isRead, path } of urlsIn(reading.urls)) if (isRead) read.add(path);
  const own = new Set(files.origins.filter((origin) => covers(reading.origin || null, origin)));
  for (const url of urlsIn(files)) {
    const { origin, path, clicks } = url;
    const inSitemap = url.inSitemap && !hasNewerSitemaps;
    if (!own.has(origin)) yield url;
    else yield read.has(path) ? { origin, path, clicks, inSitemap } : { ...url, inSitemap };
  }
  yield* urlsIn(reading.urls);
}
