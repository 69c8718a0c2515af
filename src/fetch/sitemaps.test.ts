import { expect, test } from 'vitest';
import { InputError } from '../base/input-error.ts';
import { textOf } from '../base/message.ts';
import { parse } from '../robots/parse.ts';
import { sitemapsIn, walkSitemaps } from './sitemaps.ts';
import { pageOf } from './testing/pages.ts';

/** Each page lists the hosts of its sitemaps. Those whose name starts with `public` are. */
async function walk(pages: Record<string, string>, more = {}) {
  const fetched = [];
  const skipped = await walkSitemaps(['http://index/'], {
    publicOnly: false,
    fetchPage: async (url, { publicOnly }) => {
      const { host } = new URL(url);
      fetched.push(publicOnly ? `${host}, if public` : host);
      const isPublic = publicOnly || host.startsWith('public');
      return pageOf(pages[host] ?? '', { status: host in pages ? 200 : 404, isPublic });
    },
    read: async ({ body }) => {
      const hosts = Buffer.from(body).toString().split(' ').filter(Boolean);
      if (hosts[0] === 'junk') throw new InputError('Not a sitemap.');
      return hosts.map((host) => (host.includes(':') ? host : `http://${host}/`));
    },
    ...more,
  });
  return { fetched, skipped };
}

test('Sitemap lines are found anywhere, each once', () => {
  const text =
    'sitemap: https://a.example/1 # main\nUser-agent: *\nSitemap:\nSITEMAP: https://a.example/1\nSitemap: /2';
  expect(sitemapsIn(parse(text))).toEqual(['https://a.example/1', '/2']);
});

test('indexes are followed, and a circle of them ends', async () => {
  expect(await walk({ index: 'a b a', a: 'index c', b: '', c: '' })).toEqual({
    fetched: ['index', 'a', 'b', 'c'],
    skipped: [],
  });
});

test('all that a public site names must be public', async () => {
  const { fetched } = await walk({ index: 'public a', public: 'b', a: '', b: 'c', c: '' });
  expect(fetched).toEqual(['index', 'public', 'a', 'b, if public', 'c, if public']);
});

test('a sitemap that fails is named, and the rest are read', async () => {
  const { fetched, skipped } = await walk({ index: 'gone bad data:,a good', bad: 'junk', good: '' });
  expect(fetched).toContain('good');
  expect(skipped.map(({ reason }) => textOf(reason))).toEqual([
    'The site answered 404.',
    'Not a sitemap.',
    expect.stringContaining('only http and https'),
  ]);
});

test('too many sitemaps are refused', async () => {
  const index = Array.from({ length: 10_001 }, (_, number) => `s${number}`).join(' ');
  await expect(walk({ index })).rejects.toThrow('more than 10,000');
});

test('cancelling ends the walk', async () => {
  const stopper = new AbortController();
  const cancelled = walk({ index: 'a', a: '' }, { signal: stopper.signal, onProgress: () => stopper.abort() });
  await expect(cancelled).rejects.toMatchObject({ name: 'AbortError' });
});
