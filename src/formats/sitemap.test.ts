import { expect, test } from 'vitest';
import { read } from './testing/read.ts';

const A = 'https://a.com/x?a=1&b=2';
const loc = `<loc>${A.replace('&', '&amp;')}</loc>`;

test.each([
  ['a prefix on every tag', `<s:urlset><s:url><s:loc>${A}</s:loc></s:url></s:urlset>`, 'sitemap'],
  ['a warning before it', `Warning: headers sent\n<?xml version="1.0"?><urlset><url>${loc}</url></urlset>`, 'sitemap'],
  ['no root', `<url>${loc}</url>`, 'sitemap'],
  [
    'extensions',
    `<urlset><url><image:loc>/i</image:loc>${loc}<xhtml:link href="/de"/></url><!-- <url><loc>/old</loc></url> --></urlset>`,
    'sitemap',
  ],
  ['RSS', `<rss><channel><link>/home</link><item><link>${A}</link></item></channel></rss>`, 'feed'],
  ['Atom', `<feed><link href="/home"/><entry><link rel="edit" href="/e"/><link href="${A}"/></entry></feed>`, 'feed'],
])('reads XML with %s', async (_, text, format) => {
  const { urls, known, report } = await read(text);
  expect([urls, report.format, known[0].inSitemap]).toEqual([[A], format, format === 'sitemap']);
});

test('an index names its sitemaps and adds no pages', async () => {
  const { urls, report } = await read(`<sitemapindex><sitemap>${loc}</sitemap></sitemapindex>`);
  expect(urls).toEqual([]);
  expect(report).toMatchObject({ format: 'sitemap index', sitemaps: [A] });
});

test.each([
  [`<urlset><url>${loc}</url><url><loc>https://a.com/cu`, 'incomplete'],
  [`<urlset>${'<url>'.repeat(100_000)}`, 'never closed'],
  ['<urlset><url>https://a.com/</url></urlset>', 'No URLs'],
])('refuses a broken sitemap', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test.each([
  ['/caf&eacute;?a&amp;b&#38;c', '/caf%C3%A9?a&b&c'],
  ['/a?b&copy=1&amp;eacute;', '/a?b&copy=1&eacute;'],
  ['<![CDATA[/a?b&amp;c]]>', '/a?b&amp;c'],
])('reads the entities in %s once', async (written, path) => {
  expect((await read(`<urlset><url><loc>${written}</loc></url></urlset>`)).urls).toEqual([path]);
});

test('counts entries that have no address', async () => {
  const { report } = await read(`<urlset><url>${loc}</url><url>\n/b\n</url><url><loc/></url></urlset>`);
  expect(report).toMatchObject({
    rows: 3,
    skipped: [{ reason: 'The entry has no `<loc>`', example: '/b' }, { rows: 1 }],
  });
  await expect(read('<sitemapindex><sitemap>/jobs.xml</sitemap></sitemapindex>')).rejects.toThrow(
    '`<loc>`: `/jobs.xml`',
  );
});
