import { memoiseLast } from '../base/memoise.ts';
import { bareHostOf } from './bare-host.ts';
import type { KnownUrl, UrlProblem } from './known-url.ts';
import { splitUrl } from './request-path.ts';
import { addressesIn } from './unwrap.ts';
import { webUrl } from './web-url.ts';

/** Reads one line as a person types or pastes it. `site`, an origin, settles whether a name is a host. */
export function readTypedUrl(line: string, site: string | null = null): KnownUrl | UrlProblem {
  const [text = '', other] = addressesIn(line);
  if (other !== undefined) return { problem: 'several' };
  const bare = bareHostOf(text);
  if (!bare || bare.isPlain) return readAddressText(text);
  return site?.endsWith(`//${bare.host.toLowerCase()}`) ? readAddressText(`//${text}`) : { problem: 'host-or-page' };
}

/** Reads text that holds one address and nothing else. The path is always the one that `requestPath` gives. */
export function readAddressText(text: string): KnownUrl | UrlProblem {
  const { scheme, host, path } = splitUrl(text);
  if (scheme !== '' && scheme !== 'http' && scheme !== 'https') return { problem: 'not-web' };
  if (host !== '') {
    const origin = originFor(scheme, host);
    return origin === null ? { problem: 'bad-host' } : { origin, path };
  }
  if (scheme !== '' || text.startsWith('//')) return { problem: 'no-host' };
  if (/^https?(?:[:：]|\/\/)/i.test(text)) return { problem: 'mistyped-scheme' };
  if (/^[a-z][a-z0-9+.-]*:\S/i.test(text)) return { problem: 'not-web' };
  // A space before any slash or query makes prose of it, unless it names a file: `annual report.pdf`.
  const isProse = /^[^/?\s]*\s/.test(text) && !/^[^:]*\.[a-z]\w{1,3}$/i.test(text);
  const isMarkup = /^[#"'“‘„«`<([{]|^[^/?]*=["']|^[^/?]*:\/\//.test(text);
  return text === '' || isProse || isMarkup ? { problem: 'not-a-url' } : { origin: '', path };
}

/** A list names the same host on row after row, and `new URL` is slow. */
const originFor = memoiseLast((scheme: string, host: string): string | null => {
  // `ann@example.com` is a mail address.
  const origin = scheme === '' && host.includes('@') ? undefined : webUrl(`${scheme || 'https'}://${host}`)?.origin;
  if (origin === undefined || host.includes('\\')) return null;
  // Without a scheme no port is the default one, so the port is put back as written.
  return scheme === '' ? origin.slice('https:'.length) + (host.endsWith(':443') ? ':443' : '') : origin;
});
