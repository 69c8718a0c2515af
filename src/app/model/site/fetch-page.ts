import {
  DEFAULT_FETCH_BYTES,
  FetchFailure,
  MAX_FETCH_SECONDS,
  privateAddressFailure,
  readAtMost,
  timeoutFailure,
  type FetchedPage,
  type FetchOptions,
} from '../../../fetch/fetching.ts';
import { withoutPasswords } from '../../../url/passwords.ts';
import { isPublicHost } from '../../../url/public-host.ts';
import { fetcherThrough, hasLocalServer } from './local-server.ts';

/**
 * Fetches an address: through the command if it serves the page, else directly.
 * An error status is an answer. Without an answer it throws an InputError, as a rule a `FetchFailure`.
 */
export async function fetchPage(address: string, options: FetchOptions = {}): Promise<FetchedPage> {
  const url = new URL(withoutPasswords(address));
  return hasLocalServer() ? fetcherThrough(document.baseURI)(url.href, options) : fetchDirectly(url, options);
}

async function fetchDirectly(url: URL, options: FetchOptions): Promise<FetchedPage> {
  const { maxBytes = DEFAULT_FETCH_BYTES, publicOnly = false, signal } = options;
  const mustBePublic = publicOnly || isPublicHost(url.hostname);
  // A page learns neither the address behind a name nor where a redirect leads before the browser has followed it.
  const guard = (target: URL): void => {
    if (mustBePublic && !isPublicHost(target.hostname)) throw privateAddressFailure(target);
  };
  const timeout = AbortSignal.timeout(MAX_FETCH_SECONDS * 1000);
  try {
    guard(url);
    const response = await fetch(url, {
      cache: 'no-store',
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      signal: AbortSignal.any(signal ? [signal, timeout] : [timeout]),
    });
    const final = new URL(response.url);
    guard(final);
    return {
      url: final.href,
      status: response.status,
      headers: [...response.headers],
      redirects: response.redirected ? [{ url: url.href, status: null }] : [],
      ...(await readAtMost(chunksOf(response), maxBytes)),
      isPublic: mustBePublic || isPublicHost(final.hostname),
      allHeaders: false,
    };
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof FetchFailure) throw error;
    if (timeout.aborted) throw timeoutFailure(url);
    if (mustBePublic && !navigator.onLine)
      throw new FetchFailure('unreadable', `You are offline, so ${url.host} could not be asked.`);
    throw new FetchFailure(
      'browser',
      `Your browser could not read from ${url.host}. Most sites do not let other sites' pages do that.`,
    );
  }
}

/** Not every browser can iterate over a stream. */
async function* chunksOf({ body }: Response): AsyncGenerator<Uint8Array> {
  if (!body) return;
  const reader = body.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}
