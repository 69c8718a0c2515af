import { bareHostOf } from './bare-host.ts';
import { encodeForRequest } from './escapes.ts';

/** Nearly all of a path. A class of so few ranges is quicker to test than one with the rare characters too. */
const USUAL = /[&-\-/-~]*/.source;
/** The rest that needs no work: a dot that starts no segment, an escape in upper case other than a dot's, `!`, `$`. */
const UNUSUAL = /(?:(?<!\/)\.|%(?!2E)[0-9A-F]{2}|[!$])/.source;
/** The pattern of a path that is already just what a crawler would request. */
export const PLAIN_PATH = `/${USUAL}(?:${UNUSUAL}${USUAL})*`;
/** A full URL or a path that is plain, up to where its path starts. */
const PLAIN_URL = new RegExp(`(?:https?://[^/?#]*|(?!//))(?=${PLAIN_PATH}$)`, 'y');
const SCHEME_AND_HOST = /^(?:([a-z][a-z0-9+.-]*):)?\/\/([^/?#]*)/i;
/** Anything that a crawler might not request just as it is written. */
const NEEDS_WORK = /[^!"$&-~]|\/\./;
const DOT_SEGMENT = /\/(?:\.|%2E){1,2}(?=\/|$)/;

export interface UrlParts {
  /** In lower case; empty if none was written. */
  readonly scheme: string;
  /** As written, with any port; empty for a bare path. */
  readonly host: string;
  /** The path and query that a crawler would request. */
  readonly path: string;
}

/** Splits a URL whose scheme and host are optional. Without a scheme, `secret.htm` is a page rather than a host. */
export function splitUrl(input: string): UrlParts {
  const text = input.trim();
  const full = SCHEME_AND_HOST.exec(text);
  if (full) {
    const [start, scheme = '', host = ''] = full;
    return { scheme: scheme.toLowerCase(), host, path: normalisePath(text.slice(start.length)) };
  }
  const bare = bareHostOf(text);
  const host = bare?.isLikely ? bare.host : '';
  return { scheme: '', host, path: normalisePath(text.slice(host.length)) };
}

/** The path and query that a crawler would request for a typed URL. */
export function requestPath(url: string): string {
  PLAIN_URL.lastIndex = 0;
  return url.length < 2048 && PLAIN_URL.test(url) ? url.slice(PLAIN_URL.lastIndex) : splitUrl(url).path;
}

/** The same for text that is known to be a path, even if it starts with `//`. */
export function normalisePath(text: string): string {
  if (text[0] === '/' && !NEEDS_WORK.test(text)) return text;
  const hash = text.indexOf('#');
  const encoded = encodeForRequest(hash < 0 ? text : text.slice(0, hash));
  const rooted = encoded.startsWith('/') ? encoded : `/${encoded}`;
  const query = rooted.indexOf('?');
  const path = query < 0 ? rooted : rooted.slice(0, query);
  return DOT_SEGMENT.test(path) ? resolveDots(path) + rooted.slice(path.length) : rooted;
}

function resolveDots(path: string): string {
  const segments = path.slice(1).split('/');
  const kept: string[] = [];
  segments.forEach((segment, index) => {
    const dots = segment.replaceAll('%2E', '.');
    if (dots === '..') kept.pop();
    if (dots !== '.' && dots !== '..') kept.push(segment);
    else if (index === segments.length - 1) kept.push('');
  });
  return `/${kept.join('/')}`;
}

/** Writes a path so that `requestPath` reads it back: on its own, `//a` would be taken for a host. */
export function pathAsUrl(path: string): string {
  return path.startsWith('//') ? `https://example.com${path}` : path;
}
