import { brotliCompressSync, gzipSync } from 'node:zlib';
import { afterEach, describe, expect, test } from 'vitest';
import { createFetcher } from './fetch.ts';
import { answer, cleanUp, redirect, startSite } from './testing/loopback.ts';

afterEach(cleanUp);
const fetchPage = createFetcher();
const textOf = ({ body }) => Buffer.from(body).toString();

test('gives the status, each header, the body and the redirects', async () => {
  const { origin } = await startSite({
    '/a': redirect('/b'),
    '/b': answer(503, 'Later', { 'X-Robots-Tag': ['noindex', 'bingbot: nofollow'] }),
  });
  const page = await fetchPage(`${origin}/a`);
  expect(page).toMatchObject({ url: `${origin}/b`, status: 503, redirects: [{ url: `${origin}/a`, status: 301 }] });
  expect(page.headers.filter(([name]) => name === 'x-robots-tag')).toHaveLength(2);
  expect(textOf(page)).toBe('Later');
});

test.each([
  ['identity', (text) => text],
  ['gzip', gzipSync],
  ['br', brotliCompressSync],
])('a body sent as %s is unpacked, and cut at the limit', async (encoding, pack) => {
  const { origin } = await startSite({ '/': answer(200, pack('a'.repeat(1e6)), { 'content-encoding': encoding }) });
  const [whole, cut] = [await fetchPage(origin, { maxBytes: 1e6 }), await fetchPage(origin, { maxBytes: 3 })];
  expect([whole.body.length, whole.truncated, textOf(cut), cut.truncated]).toEqual([1e6, false, 'aaa', true]);
});

test.each([
  ['redirects', 'a loop', redirect('/')],
  ['refused', 'a redirect to another scheme', redirect('data:text/plain,hello')],
  ['timeout', 'silence', () => {}],
  ['timeout', 'a body that stalls', (_, response) => response.write('User-agent')],
  ['timeout', 'a stalled body of unstated length', ({ socket }) => socket.write('HTTP/1.0 200 OK\r\n\r\nUser-agent')],
  ['unreachable', 'a dropped connection', ({ socket }) => socket.destroy()],
  ['unreachable', 'half a body', ({ socket }) => socket.end('HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\nUser')],
  ['unreadable', 'damaged gzip', answer(200, 'plain', { 'content-encoding': 'gzip' })],
])('fails with %s on %s', async (reason, _, page) => {
  const { origin } = await startSite({ '/': page });
  const fetcher = reason === 'timeout' ? createFetcher({ silenceMs: 200 }) : fetchPage;
  await expect(fetcher(origin)).rejects.toMatchObject({ reason });
});

test.each([
  [404, '', { 'content-encoding': 'gzip' }],
  [200, '', { 'content-encoding': 'gzip' }],
  [200, '', { 'content-encoding': 'br' }],
  [404, 'Not found', { 'content-encoding': 'gzip' }],
  [200, '', { 'set-cookie': 'a'.repeat(17_000) }],
])('the status %i decides, with the body %j and odd headers', async (status, body, headers) => {
  const { origin } = await startSite({ '/': answer(status, body, headers) });
  const page = await fetchPage(origin);
  expect([page.status, textOf(page)]).toEqual([status, '']);
});

test('a body that drips for ever times out, and can be cancelled', async () => {
  const { origin } = await startSite({
    '/': (_, response) => {
      const drip = setInterval(() => response.write('#'), 10);
      response.on('close', () => clearInterval(drip));
    },
  });
  await expect(createFetcher({ totalMs: 200 })(origin)).rejects.toMatchObject({ reason: 'timeout' });
  await expect(fetchPage(origin, { signal: AbortSignal.timeout(50) })).rejects.toMatchObject({ name: 'TimeoutError' });
});

// Only Linux has more than one loopback address ready for use.
describe.runIf(process.platform === 'linux')('with 127.0.0.2 standing in for the internet', () => {
  const PUBLIC = '127.0.0.2';
  const guarded = createFetcher({ isPublic: (address) => address === PUBLIC });

  test.each(['127.0.0.1', 'localhost', '2130706433', '[::ffff:127.0.0.1]'])('nothing leads to %s', async (host) => {
    const inside = await startSite({ '/': 'secret' });
    const target = inside.origin.replace('127.0.0.1', host);
    const outside = await startSite({ '/': redirect(target) }, PUBLIC);
    const detour = await startSite({ '/': redirect(outside.origin) });
    await expect(guarded(outside.origin)).rejects.toMatchObject({ reason: 'refused' });
    await expect(guarded(detour.origin)).rejects.toMatchObject({ reason: 'refused' });
    await expect(guarded(target, { publicOnly: true })).rejects.toMatchObject({ reason: 'refused' });
    expect(inside.connections).toBe(0);
  });

  test('a typed address may be private, and may lead anywhere', async () => {
    const outside = await startSite({ '/': redirect('/b'), '/b': 'public' }, PUBLIC);
    const { origin } = await startSite({ '/in': redirect('/'), '/': 'private', '/out': redirect(outside.origin) });
    expect(await guarded(`${origin}/in`)).toMatchObject({ status: 200, isPublic: false });
    expect(await guarded(`${origin}/out`)).toMatchObject({ status: 200, isPublic: true });
  });
});

test('a name is followed to an address that counts as public', async () => {
  const { origin } = await startSite({ '/': 'hello' });
  const fetcher = createFetcher({ isPublic: (address) => address === '127.0.0.1' });
  expect(textOf(await fetcher(origin.replace('127.0.0.1', 'localhost'), { publicOnly: true }))).toBe('hello');
});
