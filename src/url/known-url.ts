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
  /** The address of the sitemap that lists it, where that is known. */
  readonly sitemap?: string;
  /** A page uses it as a script or a style. */
  readonly isAsset?: boolean;
  /** A crawl looked at it, ours or the one behind an export. A log's status, by contrast, tells only of one request. */
  readonly isCrawled?: boolean;
  /** The crawl was ours, so its status, its `noindex` and all below are whole, and replace what was known before. */
  readonly isRead?: boolean;
  /** An export shows that it has no `noindex`, or no canonical elsewhere, so what an earlier one said is outdated. */
  readonly lacksNoindex?: boolean;
  readonly lacksCanonical?: boolean;
  /** It was asked for, and no answer came. */
  readonly hasFailed?: boolean;
  /** Where the `noindex` stands, if that is known. With both, the header, which is the easier to overlook. */
  readonly noindexIn?: 'tag' | 'header';
  /** Where it leads, as `writeUrl` gives it. With status 200, by a refresh. Empty if an export does not say where. */
  readonly redirect?: string;
  /** Its canonical in the same form, if that is another URL. Empty if an export does not say which. */
  readonly canonical?: string;
  /** What it says to robots, as `packTags` gives it. */
  readonly tags?: string;
  /** The paths of the site's own scripts and styles that it uses, with spaces between. Set if its HTML was read. */
  readonly uses?: string;
}

/** Why some text is not read as a URL, in a few words that stand beside it. */
export const URL_PROBLEMS = {
  'not-a-url': 'Not a URL or a path',
  'not-web': 'Not an http or https address',
  'no-host': 'The host name is missing',
  'bad-host': 'Not a valid host name',
  'mistyped-scheme': 'An address starts with http:// or https://',
  several: 'More than one URL on the line',
  'host-or-page': 'A site or a page? Start a site with https:// and a page with /',
} as const;

export interface UrlProblem {
  readonly problem: keyof typeof URL_PROBLEMS;
}

export function isGone({ status }: Pick<KnownUrl, 'status'>): boolean {
  return status === 404 || status === 410;
}

export function isRedirect({ status = 200, redirect }: KnownUrl): boolean {
  return redirect !== undefined || (status >= 300 && status < 400 && status !== 304);
}

/** A URL as text that reads back as the same URL. */
export function writeUrl({ origin, path }: KnownUrl): string {
  return origin === '' ? pathAsUrl(path) : origin + path;
}
