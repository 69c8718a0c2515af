import { originOf } from './request-path.ts';
import type { UrlList } from '../lists/url-list.ts';

/** Whether the robots.txt of `site`, an origin, governs URLs of `origin`. With either unknown, it is taken to. */
export function covers(site: string | null, origin: string): boolean {
  if (site === null || origin === '' || origin === site) return true;
  return origin.startsWith('//') && originOf(site.slice(0, site.indexOf('//')) + origin) === site;
}

/** Whether it governs each URL of a list, by the URL's index. */
export function coverageOf(list: UrlList, site: string | null): (index: number) => boolean {
  const byOrigin = list.origins.map((origin) => covers(site, origin));
  return (index) => byOrigin[list.originIndexes[index]!]!;
}

/** The address of the robots.txt that governs an origin. */
export function robotsAddress(origin: string): string {
  return `${origin.startsWith('//') ? 'https:' : ''}${origin}/robots.txt`;
}
