import { pathAsUrl } from './request-path.ts';

/** One of the site's URLs, with what its source knew about it. */
export interface KnownUrl {
  /** Scheme, host and port; `//host` if the source gave no scheme; empty for a bare path. */
  readonly origin: string;
  /** The path and query that a crawler would request. */
  readonly path: string;
  readonly clicks?: number;
  /** The HTTP status that it answered with. */
  readonly status?: number;
  readonly noindex?: boolean;
  readonly inSitemap?: boolean;
}

/** Why some text is not read as a URL, in a few words that stand beside it. */
export const URL_PROBLEMS = {
  'not-a-url': 'Not a URL or a path',
  'not-web': 'Not an http or https address',
  'no-host': 'The host name is missing',
  'bad-host': 'Not a valid host name',
  'mistyped-scheme': 'An address starts with http:// or https://',
  several: 'More than one URL. Give each a line',
  'host-or-page': 'A site or a page? Start a site with https:// and a page with /',
} as const;

export interface UrlProblem {
  readonly problem: keyof typeof URL_PROBLEMS;
}

/** A URL as text that reads back as the same URL. */
export function writeUrl({ origin, path }: KnownUrl): string {
  return origin === '' ? pathAsUrl(path) : origin + path;
}
