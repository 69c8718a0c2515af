import { covers } from '../../url/coverage.ts';
import type { KnownUrl } from '../../url/known-url.ts';
import { readListedUrl } from '../../url/listed.ts';
import { normalisePath } from '../../url/request-path.ts';
import { readAddressText } from '../../url/typed.ts';
import type { SkippedRow } from '../row.ts';
import type { Fields } from './request.ts';

const FULL_URL = /^https?:/i;
const WITH_HOST = /^[\w.-]+\.[a-z]{2,}(?::\d+)?\//i;
const MOST_HOSTS_KEPT = 1000;

/** How many requests name their page by its path, and how many by its full URL. */
interface TargetCounts {
  readonly paths: number;
  readonly fullUrls: number;
}

export interface TargetReader {
  /** Empty if the log names no usable host. */
  readonly originOf: (host?: string) => string;
  readonly pageOf: (fields: Fields) => KnownUrl | SkippedRow;
  /** Counts a request for a path that `pageOf` is not asked about. */
  readonly countPath: () => void;
}

export function countTargets(targets: readonly string[]): TargetCounts {
  return {
    paths: targets.filter((target) => target.startsWith('/')).length,
    fullUrls: targets.filter((target) => FULL_URL.test(target)).length,
  };
}

/** Tells which page each request of one log is for. The counts start at those of the log's first lines. */
export function targetReader(site: string | null, { paths, fullUrls }: TargetCounts): TargetReader {
  const origins = new Map<string, string>();

  /** A server behind a proxy logs a scheme and port that visitors never see, so a port is kept only if it is the site's. */
  function originOf(host = ''): string {
    if (host === '') return '';
    let origin = origins.get(host);
    if (origin === undefined) {
      if (origins.size === MOST_HOSTS_KEPT) origins.clear();
      const url = readAddressText(`//${site?.endsWith(`//${host}`) ? host : host.replace(/\.?(?::\d+)?$/, '')}`);
      // nginx's catch-all server is called `_`.
      origin = 'origin' in url && /[a-z\d]/.test(url.origin) ? url.origin : '';
      origins.set(host, origin);
    }
    return origin;
  }

  /** Among requests for paths, one for a full URL is looking for an open proxy. HTTP/2 always names the host. */
  function isProbe(origin: string, { host, protocol = '' }: Fields): boolean {
    const name = origin.slice(origin.indexOf('//'));
    const isOwn = name === originOf(host) || (site !== null && covers(site, name));
    return paths > 0 && paths >= fullUrls && !/^HTTP\/[23]/.test(protocol) && !isOwn;
  }

  function pageOf(fields: Fields): KnownUrl | SkippedRow {
    const { target = '' } = fields;
    // The first lines may have held few requests, or none, so the counting goes on.
    if (target[0] === '/') {
      paths++;
      const path = normalisePath(withQuery(withoutBackslashEscapes(target), fields.query));
      return { origin: originOf(fields.host), path };
    }
    if (!FULL_URL.test(target) && !WITH_HOST.test(target)) return { problem: 'no-page', text: target };
    const url = readListedUrl(withQuery(withoutBackslashEscapes(target), fields.query));
    if ('problem' in url) return { problem: url.problem, text: target };
    fullUrls++;
    return isProbe(url.origin, fields) ? { problem: 'proxy-request', text: target } : url;
  }

  return { originOf, pageOf, countPath: () => paths++ };
}

/** Apache and nginx write odd bytes as `\xC3`. */
function withoutBackslashEscapes(target: string): string {
  if (!target.includes('\\')) return target;
  return target.replace(/\\(?:x([\da-f]{2})|(["\\]))/gi, (_, hex: string | undefined, character: string) =>
    hex === undefined ? character : hex < '80' ? decodeURIComponent(`%${hex}`) : `%${hex}`,
  );
}

/** nginx writes `-` for an empty query, and some formats put a `?` before whatever it writes. */
function withQuery(target: string, written: string | undefined): string {
  const query = written?.replace(/^\?/, '');
  return query && query !== '-' && !target.includes('?') ? `${target}?${query}` : target;
}
