import { webUrl } from './web-url.ts';

/** Whether the robots.txt of `site`, an origin, governs URLs of `origin`. With either unknown, it is taken to. */
export function covers(site: string | null, origin: string): boolean {
  if (site === null || origin === '' || origin === site) return true;
  return origin.startsWith('//') && webUrl(site.slice(0, site.indexOf('//')) + origin)?.origin === site;
}
