import { sitesAmong } from '../url/coverage.ts';
import type { UrlList } from './url-list.ts';

export interface FoundSite {
  /** Without a scheme if no source gave one. */
  readonly origin: string;
  readonly urls: number;
}

/** The sites that a list's URLs are on, the largest first. */
export function sitesIn({ origins, originIndexes }: UrlList): FoundSite[] {
  const uses = new Uint32Array(origins.length);
  for (const index of originIndexes) uses[index]!++;
  const sites = new Set(sitesAmong(origins));
  return origins
    .flatMap((origin, index) => (sites.has(origin) ? { origin, urls: uses[index]! } : []))
    .sort((a, b) => b.urls - a.urls);
}
