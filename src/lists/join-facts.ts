import type { KnownUrl } from '../url/known-url.ts';
import {
  HAS_FAILED,
  IN_SITEMAP,
  IS_ASSET,
  IS_CRAWLED,
  IS_READ,
  LACKS_CANONICAL,
  LACKS_NOINDEX,
  NOINDEX,
  NOINDEX_IN_HEADER,
  NOINDEX_IN_TAG,
  type TextFact,
} from './url-list.ts';

/** What others say of a URL, which a new look at the URL itself does not change. */
const SAID_BY_OTHERS = IN_SITEMAP | IS_ASSET;
const ANY_NOINDEX = NOINDEX | NOINDEX_IN_TAG | NOINDEX_IN_HEADER;

export function flagsOf(url: KnownUrl): number {
  return (
    (url.noindex ? NOINDEX : 0) |
    (url.inSitemap ? IN_SITEMAP : 0) |
    (url.isAsset ? IS_ASSET : 0) |
    (url.isCrawled ? IS_CRAWLED : 0) |
    (url.isRead ? IS_READ : 0) |
    (url.lacksNoindex ? LACKS_NOINDEX : 0) |
    (url.lacksCanonical ? LACKS_CANONICAL : 0) |
    (url.hasFailed ? HAS_FAILED : 0) |
    (url.noindexIn === 'tag' ? NOINDEX_IN_TAG : url.noindexIn === 'header' ? NOINDEX_IN_HEADER : 0)
  );
}

export function joinFlags(earlier: number, later: number): number {
  if (later & IS_READ) return (earlier & SAID_BY_OTHERS) | later;
  const outdated = (later & IS_CRAWLED ? HAS_FAILED : 0) | (later & LACKS_NOINDEX ? ANY_NOINDEX : 0);
  return (earlier & ~outdated) | later;
}

/** Whether a later source, by giving no text for a fact, says that there is none. */
export function rulesOut(fact: TextFact, earlier: number, later: number, status: number | undefined): boolean {
  if (later & IS_READ) return fact !== 'sitemap';
  if (fact === 'redirect') return (later & IS_CRAWLED) !== 0 && status === 200;
  if (fact === 'canonical') return (later & LACKS_CANONICAL) !== 0;
  // Tags without a `noindex` stay, as the later export may only lack their column.
  return fact === 'tags' && (later & LACKS_NOINDEX) !== 0 && (earlier & NOINDEX) !== 0;
}

/** Whether a later source's status stands. A crawl's gives way only to another crawl's. */
export function isStatusNewer(status: number | undefined, earlierFlags: number, laterFlags: number): boolean {
  return Boolean(laterFlags & IS_CRAWLED ? status || laterFlags & HAS_FAILED : status && !(earlierFlags & IS_CRAWLED));
}
