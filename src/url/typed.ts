import { originOf, splitUrl } from './request-path.ts';
import type { KnownUrl } from '../lists/url-list.ts';

export interface UrlProblem {
  /** A few words that stand beside the text, without a full stop. */
  readonly problem: string;
}

const NOT_A_URL = { problem: 'Not a URL or a path' };
const NOT_WEB = { problem: 'Not an http or https address' };
const NO_HOST = { problem: 'The host name is missing' };
const BAD_HOST = { problem: 'Not a valid host name' };
const MISTYPED_SCHEME = { problem: 'An address starts with http:// or https://' };

/** Reads one line as a person types it. The path is always the one that `requestPath` gives. */
export function readTypedUrl(input: string): KnownUrl | UrlProblem {
  const text = input.trim();
  const { scheme, host, path } = splitUrl(text);
  if (scheme !== '' && scheme !== 'http' && scheme !== 'https') return NOT_WEB;
  if (host !== '') {
    const origin = originFor(scheme, host);
    return origin === null ? BAD_HOST : { origin, path };
  }
  if (scheme !== '' || text.startsWith('//')) return NO_HOST;
  if (/^https?(?::|\/\/)/i.test(text)) return MISTYPED_SCHEME;
  if (/^[a-z][a-z0-9+.-]*:\S/i.test(text)) return NOT_WEB;
  // A space before any slash or query makes prose of it, unless it names a file: `annual report.pdf`.
  const isProse = /^[^/?\s]*\s/.test(text) && !/^[^:]*\.[a-z]\w{1,3}$/i.test(text);
  return text === '' || text.startsWith('#') || isProse ? NOT_A_URL : { origin: '', path };
}

/** A list names the same host on row after row, and `new URL` is slow. */
let last = { scheme: '', host: '', origin: null as string | null };

function originFor(scheme: string, host: string): string | null {
  if (scheme !== last.scheme || host !== last.host) {
    // `ann@example.com` is a mail address. Browsers differ on a space in a host.
    const isHost = !/[\s\\]/.test(host) && (scheme !== '' || !host.includes('@'));
    // Without a scheme no port is the default one, so the port is put back as written.
    const origin = isHost ? originOf(`${scheme || 'https'}://${host}`) : null;
    const schemeless = origin && origin.slice('https:'.length) + (host.endsWith(':443') ? ':443' : '');
    last = { scheme, host, origin: scheme === '' ? schemeless : origin };
  }
  return last.origin;
}
