import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { urlsIn } from '../../lists/url-list.ts';
import {
  audit,
  canonical,
  findingsOf,
  linksTo,
  page,
  problemsOf,
  readFiles,
  robotsTag,
  robotsWith,
  SITE,
  sitemap,
  sitemapIndex,
  type Files,
} from '../testing/sites.ts';
import { describeReading } from './describe-reading.ts';

const sound: Files = {
  'robots.txt': robotsWith('Disallow: /private/'),
  'sitemap.xml': sitemap('/', '/a/'),
  'index.html': linksTo('/a/', '/nowhere', 'mailto:a@example.org', 'https://other.example/'),
  'a/index.html': page(canonical('/a/')),
};
const listing = (...paths: string[]) => ({ 'sitemap.xml': sitemap('/', '/a/', ...paths) });
const noindex = page(robotsTag());
const refresh = (to: string) =>
  page(`<meta http-equiv="refresh" content="0; url=${to}">${robotsTag()}${canonical(to)}`);
const script = (src: string, more = '') => page(`<script src="${src}" ${more}></script>`);
const many = (total: number, html: string) =>
  Object.fromEntries(Array.from({ length: total }, (_, n) => [`p${n}.html`, html]));

it.each<[string, Files]>([
  ['nothing else', {}],
  ['a noindex page outside the sitemap', { 'thanks.html': noindex, 'b.html': page(robotsTag('none')) }],
  ['clean URLs', { ...listing('/b', '/c', '/d.html'), 'b.html': page(), 'c/index.html': page(), 'd.html': page() }],
  [
    'encoded names',
    {
      ...listing('/日本/', '/a%20b%28c%29', '/50%25'),
      '日本/index.html': page(canonical('/%e6%97%a5%e6%9c%ac/')),
      'a b(c).html': page(canonical('/a b(c)')),
      '50%.html': page(),
    },
  ],
  [
    'a page in another encoding',
    {
      ...listing('/café/'),
      'café/index.html': Buffer.from(page(`<meta charset="windows-1252">${canonical('/café/')}`), 'latin1'),
    },
  ],
  ['error pages', { '404.html': page(robotsTag() + canonical('/404/')), 'en/404.html': page(canonical('/en/404/')) }],
  ['redirect pages', { 'old.html': refresh('https://other.example/'), 'private/old.html': refresh('/a/') }],
  [
    'a refresh for browsers without scripts',
    { 'a/index.html': page('<noscript><meta http-equiv="refresh" content="0;url=/"></noscript>') },
  ],
  [
    'a base and relative canonicals',
    { 'a/index.html': page(`${canonical('a/#top')}<base href="/">`), 'a/page/2/index.html': page(canonical('../../')) },
  ],
  ['entities in an address', { ...listing('/a&amp;b'), 'a&b.html': page(canonical('&#x2F;a&amp;b')) }],
  ['a canonical in the body', { 'a/index.html': page('', canonical('/gone')) }],
  [
    'a canonical that is the same file',
    { 'robots.txt': robotsWith('Disallow: /*.html$'), 'b.html': page(robotsTag() + canonical('/b')) },
  ],
  ['a file in the sitemap', { ...listing('/a.pdf', '/b.txt'), 'a.pdf': noindex, 'b.txt': noindex }],
  ['an index of packed sitemaps', { 'sitemap.xml': sitemapIndex('/s/1.xml.gz'), 's/1.xml.gz': gzipSync(sitemap('/')) }],
  ['a sitemap on another host', { 'robots.txt': 'Sitemap: https://cdn.example.net/maps/all.xml' }],
  [
    'its only sitemap on a CDN',
    {
      'robots.txt': 'Sitemap: https://cdn.example.net/all.xml',
      'sitemap.xml': '',
      'index.html': page(canonical(`${SITE}/`)),
    },
  ],
  ['scripts on a CDN', { 'b.html': script('https://cdn.example.net/private/a.js') }],
  [
    'blocked scripts that no listed page runs',
    {
      'private/index.html': script('a.js'),
      'b.html': script('/private/b.js', 'nomodule'),
      'c.html': page(`${robotsTag()}<script src="/private/c.js"></script>`),
    },
  ],
  ['a blocked folder of assets that nothing uses', { 'robots.txt': robotsWith('Disallow: /assets/') }],
  ['a noindex for another engine', { 'a/index.html': page(robotsTag('noindex', 'yandex')) }],
  [
    'tags that only seem to be there',
    { 'a/index.html': page(`<!-- ${robotsTag()} -->`, `<template>${robotsTag()}</template>`) },
  ],
])('a site is sound with %s', async (_, more) => {
  expect(await audit({ ...sound, ...more })).toEqual([]);
});

it.each<[string, Files, ...string[]]>([
  ['a missing sitemap', { 'robots.txt': `Sitemap: ${SITE}/maps/sitemap.xml` }, 'sitemap-unreachable /maps/sitemap.xml'],
  [
    'a sitemap that is cut off',
    { 'sitemap.xml': sitemap('/').slice(0, -3 - '</urlset>'.length) },
    'sitemap-unreachable /sitemap.xml',
  ],
  [
    'a noindex in UTF-16',
    { 'a/index.html': Buffer.from(`\uFEFF${page(robotsTag())}`, 'utf16le') },
    'sitemap-noindex /a/',
  ],
  ['a page for a sitemap', { 'sitemap.xml': page() }, 'sitemap-unreachable /sitemap.xml'],
  ['damaged gzip', { 'sitemap.xml': gzipSync(sitemap('/')).subarray(0, 30) }, 'sitemap-unreachable /sitemap.xml'],
  [
    'paths in a sitemap',
    { 'sitemap.xml': '<urlset><url><loc>/a/</loc></url></urlset>' },
    'sitemap-unreachable /sitemap.xml',
  ],
  [
    'gaps in an index that names itself',
    { 'sitemap.xml': sitemapIndex('/1.xml', '/sitemap.xml', '/2.xml') },
    'sitemap-unreachable /1.xml /2.xml',
  ],
  [
    'blocked sitemaps',
    { 'sitemap.xml': sitemapIndex('/private/1.xml'), 'private/1.xml': sitemap('/') },
    'blocks-sitemap /private/1.xml',
  ],
  ['a blocked URL in the sitemap', { ...listing('/private/b'), 'private/b.html': page() }, 'blocks-sitemap /private/b'],
  [
    'noindex in the sitemap',
    { ...listing('/b', '/c'), 'b.html': noindex, 'c.html': page(robotsTag('NONE', 'Googlebot')) },
    'sitemap-noindex /b /c',
  ],
  ['noindex in a sitemap that nothing names', { 'robots.txt': '', 'a/index.html': noindex }, 'sitemap-noindex /a/'],
  [
    'missing pages',
    { ...listing('/A/', '/b/', '/%2E%2E%2Fc'), 'b.html': page() },
    'sitemap-missing-page /A/ /b/ /%2E%2E%2Fc',
  ],
  ['a redirect in the sitemap', { 'a/index.html': refresh('/') }, 'sitemap-redirect /a/'],
  ['a duplicate in the sitemap', { 'a/index.html': page(canonical('..')) }, 'sitemap-not-canonical /a/'],
  ['a hidden noindex', { 'private/b.html': noindex }, 'blocks-noindex /private/b.html'],
  [
    'a hidden noindex in the sitemap',
    { ...listing('/private/b'), 'private/b.html': noindex },
    'blocks-noindex /private/b',
  ],
  [
    'a hidden noindex, as it is linked',
    { 'robots.txt': robotsWith('Disallow: /b$'), 'index.html': linksTo('b'), 'b.html': noindex },
    'blocks-noindex /b',
  ],
  [
    'blocked scripts and styles',
    { 'b.html': script('private/app?v=1'), 'c.html': page('<link rel=stylesheet href=/private/s.css>') },
    'blocks-render-assets /private/app?v=1 /private/s.css /b.html /c.html',
  ],
  [
    'a blocked canonical',
    { 'a/index.html': page(canonical('/private/')), 'private/index.html': page() },
    'blocks-canonical /a/ /private/',
  ],
  ['a noindex canonical', { 'a/index.html': page(canonical('/b')), 'b.html': noindex }, 'canonical-noindex /a/ /b'],
  [
    'a canonical that ends nowhere',
    { 'a/index.html': page(canonical('/b')), 'b.html': refresh('/gone') },
    'canonical-missing /a/ /gone',
  ],
  [
    'canonicals of staging',
    { 'a/index.html': page(canonical('http://shop.example.org/a/')) },
    'canonical-other-origin /a/ http://shop.example.org/a/',
  ],
  [
    'a linked page that is named like an error page',
    { 'index.html': linksTo('/private/404'), 'private/404.html': noindex },
    'blocks-noindex /private/404',
  ],
  ['a noindex home page', { 'index.html': noindex }, 'noindex-site /'],
  [
    'a noindex page behind the home page',
    { 'sitemap.xml': sitemap('/a/'), 'index.html': refresh('/a/'), 'a/index.html': noindex, 'b.html': page() },
    'noindex-site /a/',
  ],
  [
    'noindex on all but the home page',
    { ...many(3, noindex), 'a/index.html': noindex },
    'noindex-site /a/ /p0.html /p1.html /p2.html',
  ],
  [
    'a staging noindex, also on blocked pages',
    { 'index.html': noindex, 'a/index.html': noindex, 'private/b.html': noindex },
    'noindex-site / /a/ /private/b.html',
  ],
  [
    'a typo that pages share',
    { 'b.html': page(robotsTag('no-index')), 'c.html': page(robotsTag('no-index, follow')) },
    'meta-unknown /b.html /c.html',
  ],
  [
    'redirect pages that go round',
    { 'b.html': refresh('/c.html'), 'c.html': refresh('/b.html') },
    'page-fails /b.html /c.html',
  ],
  ['a huge page', { 'a/index.html': page(robotsTag(), 'a'.repeat(11e6)) }, 'sitemap-noindex /a/'],
  ['a page that nests without end', { 'a/index.html': page(robotsTag(), '<div>'.repeat(1e5)) }, 'sitemap-noindex /a/'],
  [
    'a block of the whole site',
    { 'robots.txt': robotsWith('Disallow: /'), ...listing('/gone') },
    'blocks-site',
    'sitemap-missing-page /gone',
  ],
])('finds %s, once', async (_, more, ...expected) => {
  expect(await audit({ ...sound, ...more })).toEqual(expected);
});

it('knows a page that no sitemap lists by the first link to it', async () => {
  const links = linksTo('b?x=1#y', 'c/index.html', '/%e6%97%a5', `${SITE}/d`, 'e/f/..');
  const pages = ['b', 'c/index', '日', 'd/index', 'e/index', 'orphan', 'lone/index'].map((name) => [
    `${name}.html`,
    page(),
  ]);
  const { urls } = await readFiles({ ...sound, 'index.html': links, ...Object.fromEntries(pages) });
  expect([...urlsIn(urls)].map(({ path }) => path).join(' ')).toBe(
    '/ /a/ /%E6%97%A5 /b /c/index.html /d /e/ /lone/ /orphan.html',
  );
});

it('does not take a development address in the sitemap on trust', async () => {
  const local = 'http://localhost:1313';
  const files = {
    'robots.txt': `Sitemap: ${local}/sitemap.xml`,
    'sitemap.xml': sitemap(`${local}/`),
    'index.html': page(),
  };
  expect(await audit(files)).toEqual([`sitemap-unreachable ${local}/sitemap.xml`]);
  expect(await audit(files, local)).toEqual([]);
});

it.each(['https://staging.shop.example.org/', 'https://www.shop.example.org/', 'http://localhost:4321/'])(
  'does not take a missing sitemap for one on a CDN, because of the canonical %s',
  async (href) => {
    const files = { 'robots.txt': robotsWith(), 'index.html': page(canonical(href)) };
    expect(await audit(files)).toContain('sitemap-unreachable /sitemap.xml');
  },
);

it('fails a sitemap with a blocked URL, and blames the sitemap for URLs of another site', async () => {
  const files = { ...sound, ...listing('/private/b', 'https://staging.example.org/c'), 'private/b.html': page() };
  expect(problemsOf(await readFiles(files), String(sound['robots.txt']))).toMatchObject([
    { code: 'blocks-sitemap', severity: 'error', line: 2 },
    { code: 'other-origin', about: `${SITE}/sitemap.xml`, urls: ['https://staging.example.org/c'] },
  ]);
});

it('remarks on a sitemap that lists nothing', async () => {
  const remark = 'The sitemap lists no URLs.';
  expect(describeReading(await readFiles({ ...sound, 'sitemap.xml': sitemap() }))).toContain(remark);
  expect(describeReading(await readFiles(sound))).not.toContain(remark);
});

it('needs neither a robots.txt nor a sitemap, and judges no address until it knows the site', async () => {
  const files = { 'index.html': page(canonical('https://other.example/')), 'b.html': page(canonical('/gone')) };
  expect(await audit(files)).toEqual(['canonical-missing /b.html /gone']);
  expect(await audit(files, SITE)).toEqual([
    'canonical-missing /b.html /gone',
    'canonical-other-origin / https://other.example/',
  ]);
});

it.each([undefined, SITE, `${SITE}/docs`])('reads a site that is built under a folder, given %s', async (site) => {
  const files = {
    'sitemap.xml': sitemap('/docs/', '/docs/a', '/docs/gone'),
    'index.html': noindex,
    'a.html': page(),
    'b.html': page(canonical('/outside/')),
  };
  expect(await audit(files, site)).toEqual(['noindex-site /docs/', 'sitemap-missing-page /docs/gone']);
});

it('follows an edit without another reading', async () => {
  const reading = structuredClone(
    await readFiles({ ...sound, 'b.html': page(`${canonical('/a/')}<script src="/app.js"></script>`) }),
  );
  const after = (...rules: string[]) => findingsOf(reading, robotsWith(...rules));
  expect(after()).toEqual([]);
  expect(after('Disallow: /app.js')).toEqual(['blocks-render-assets /app.js /b.html']);
  expect(after('Disallow: /app.js', 'Disallow: /b.html')).toEqual([]);
  expect(after('Disallow: /a/')).toEqual(['blocks-sitemap /a/', 'blocks-canonical /b.html /a/']);

  const broken = await readFiles({ 'robots.txt': robotsWith(), 'index.html': noindex });
  expect(problemsOf(broken, robotsWith())).toMatchObject([{ line: 2 }, { about: `${SITE}/` }]);
  expect(findingsOf(broken, '# robotsmith-ignore: noindex-site')).toEqual([]);
});

it('says how many pages it left, tells of its progress, and can be cancelled', async () => {
  const files = { ...sound, ...many(50, page()) };
  const reading = await readFiles(files, { maxPages: 10 });
  expect(reading).toMatchObject({ read: 10, left: 42 });
  expect([...urlsIn(reading.urls)].filter(({ status }) => status)).toHaveLength(10);

  const stopper = new AbortController();
  const onProgress = (step: string, done: number) => step === 'pages' && done > 20 && stopper.abort();
  await expect(readFiles(files, { signal: stopper.signal, onProgress })).rejects.toMatchObject({ name: 'AbortError' });
});
