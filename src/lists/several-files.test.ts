import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { MAX_LIST_URLS } from '../base/limits.ts';
import { inPieces } from '../formats/chunks.ts';
import { fc } from '../robots/testing/arbitraries.ts';
import { ListImport } from './import.ts';
import { toUrlList } from './list-builder.ts';
import { pagesOf } from './pages.ts';
import { missingSitemaps, reportsIn } from './results.ts';
import { urlsIn } from './url-list.ts';

async function readAll(files, options = {}, how = {}) {
  const reading = new ListImport(options);
  for (const [name, text] of Object.entries<string | Buffer>(files))
    await reading.read({ name, bytes: inPieces([Buffer.from(text)]), ...how });
  return reading;
}
const urlsOf = (list) => [...urlsIn(list)].map(({ origin, path }) => origin + path);
const logged = (path, host = '') => `${host}192.0.2.1 - - [01/Dec/2026:10:00:00 +0000] "GET ${path} HTTP/1.1" 301 5\n`;
const sitemap = (url) => `<urlset><url><loc>${url}</loc></url></urlset>`;

test('a page is one row, with all that its spellings know', async () => {
  const { list } = await readAll([logged('/a', 'a.com:443 '), 'Page,Clicks\n/a,4\n/b,1', sitemap('https://a.com/a')]);
  expect([...urlsIn(list.build())]).toMatchObject([
    { origin: 'https://a.com', path: '/a', clicks: 4, status: 301, inSitemap: true },
    { origin: '', path: '/b', clicks: 1 },
  ]);
});

test.each([
  [null, ['http://a.com/x', 'https://a.com/x', '//b.com/x'], [7, 0, 0]],
  ['https://a.com', ['https://a.com/x', 'http://a.com/x', '//b.com/x'], [7, 0, 0]],
  ['https://b.com', ['//b.com/x', 'http://a.com/x', 'https://a.com/x'], [7, 0, 0]],
])('for the site %s, a bare path is that of its own page', async (site, urls, clicks) => {
  const { list } = await readAll(['Page,Clicks\n/x,7', 'http://a.com/x\na.com/x\nhttps://a.com/x\nb.com/x'], { site });
  expect([urlsOf(list.build()), [...list.build().clicks]]).toEqual([urls, clicks]);
});

test('pages come out alike whether the site is known before or after, and as many in any order', async () => {
  const origin = fc.constantFrom('', 'a.com', 'http://a.com', 'https://a.com', 'https://a.com:8443', 'https://b.com');
  const row = fc
    .tuple(origin, fc.constantFrom('/x', '/y', '/z'), fc.nat(9))
    .map(([at, path, n]) => `${at}${path},${n}`);
  const file = fc.array(row, { minLength: 1 }).map((rows) => ['Page,Clicks', ...rows].join('\n'));
  const sites = fc.constantFrom(null, 'https://a.com', 'http://a.com', 'https://c.com');
  await fc.assert(
    fc.asyncProperty(fc.array(file, { maxLength: 3 }), sites, sites, async (files, site, earlierSite) => {
      const told = [];
      const known = (await readAll(files, { site, onUrls: (urls) => void told.push(...urls) })).list.build();
      const kept = (await readAll(files, { site: earlierSite })).list.spellings();
      expect([...urlsIn(pagesOf(kept, site))]).toEqual([...urlsIn(known)]);
      expect([told.length, (await readAll(files.toReversed(), { site })).list.size]).toEqual([known.size, known.size]);
    }),
  );
});

test('adds to an earlier list, and leaves out a file that is no list', async () => {
  const earlier = toUrlList([{ origin: '', path: '/a' }]);
  const { list, results } = await readAll({ f: 'Date,Clicks\nMonday,1', g: '/b\n/a' }, { earlier });
  expect(list.build().paths).toBe('/a/b');
  expect(results).toMatchObject([
    { leftOut: { kind: 'file-left-out', text: 'f', causes: [expect.objectContaining({ kind: 'no-url-column' })] } },
    { reports: [{ added: 1, folded: 1 }] },
  ]);
});

test('a sitemap that is cut off gives nothing, and is named', async () => {
  const { list, results } = await readAll({ cut: sitemap('/a').slice(0, -9), whole: sitemap('/b') });
  expect(urlsOf(list.build())).toEqual(['/b']);
  expect(results[0]).toMatchObject({ leftOut: { text: 'cut', causes: [{ kind: 'cut-off', rows: 1 }] } });
});

test("a damaged archive stops the import, unless it is one of a site's sitemaps", async () => {
  const files = { cut: gzipSync('/a\n'.repeat(50_000)).subarray(0, -4), whole: '/b' };
  await expect(readAll(files)).rejects.toThrow(/^`cut`: The archive is damaged.* after [\d,]+ rows/);
  expect(urlsOf((await readAll(files, {}, { isSitemap: true })).list.build())).toEqual(['/b']);
});

test('an index tells which of its sitemaps did not come with it', async () => {
  const named = ['posts.xml.gz', 'en/pages.xml', 'de/pages.xml', 'de/sitemap.xml'].map(
    (name) => `https://a.com/${name}`,
  );
  const { results } = await readAll({
    'sitemap.xml': `<sitemapindex>${named.map((url) => `<sitemap><loc>${url}</loc></sitemap>`).join('')}</sitemapindex>`,
    'posts.xml': sitemap('/a'),
    'pages.xml': sitemap('/b'),
  });
  expect([...missingSitemaps(results)]).toEqual(named.slice(2));
});

test('a log is read to its end though the list is full, and says what it no longer lists', async () => {
  let requests = 0;
  const reading = new ListImport({ visits: { onRequest: () => requests++ } });
  for (let index = 1; index < MAX_LIST_URLS; index++) reading.list.add({ origin: '', path: `/${index}` });
  await reading.read({
    name: 'log',
    bytes: inPieces([Buffer.from(['/last', '/over', '/7'].map((path) => logged(path)).join(''))]),
  });
  expect(requests).toBe(3);
  expect(reportsIn(reading.results)).toMatchObject([
    { added: 1, folded: 1, skipped: [{ reason: 'list-full', rows: 1, example: '/over' }] },
  ]);
});

const EARLIER_CRAWL = [
  'Address,Status Code,Meta Robots 1,Canonical Link Element 1',
  'https://a.com/hidden,200,noindex,',
  'https://a.com/copy,200,,/original',
  'https://a.com/misspelt,200,no-index,',
].join('\n');

test.each([
  ['Indexability,Indexability Status', 'Indexable,', false, undefined],
  ['Indexierbarkeit', 'Indexierbar', false, undefined],
  ['Meta Robots 1,X-Robots-Tag 1,Canonical Link Element 1', ',,', false, undefined],
  ['Is noindex', 'false', false, 'https://a.com/original'],
  ['Canonical URL', '', true, undefined],
  ['Title', 'A page', true, 'https://a.com/original'],
])('a later crawl with %s clears only what it would have shown', async (headings, cells, noindex, canonical) => {
  for (const origin of ['https://a.com', '']) {
    const rows = ['/hidden', '/copy', '/misspelt'].map((path) => `${origin}${path},200,${cells}`);
    const files = [EARLIER_CRAWL, [`Address,Status Code,${headings}`, ...rows].join('\n')];
    const { list, shares } = await readAll(files, { keepsShareOf: () => true });
    const merged = toUrlList(shares.flatMap((share) => [...urlsIn(share)]));
    for (const pages of [list.build(), pagesOf(merged, null)]) {
      const [hidden, copy, misspelt] = urlsIn(pages);
      expect([hidden.noindex, hidden.tags !== undefined, copy.canonical]).toEqual([noindex, noindex, canonical]);
      expect(misspelt.tags).toContain('no-index');
    }
  }
});

test('another report of one crawl does not make it forget where a canonical leads', async () => {
  const titles = 'Address,Status Code,Indexability Status\nhttps://a.com/copy,200,Canonicalised';
  const { list } = await readAll([EARLIER_CRAWL, titles]);
  expect([...urlsIn(list.build())][1].canonical).toBe('https://a.com/original');
});
