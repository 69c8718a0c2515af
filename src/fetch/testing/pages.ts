import type { FetchedPage } from '../fetching.ts';

export function pageOf(content: string | Uint8Array, more = {}): FetchedPage {
  const body = new Uint8Array(Buffer.from(content));
  const page = { url: 'https://example.com/robots.txt', status: 200, headers: [], redirects: [], body };
  return { ...page, truncated: false, isPublic: true, allHeaders: true, ...more };
}
