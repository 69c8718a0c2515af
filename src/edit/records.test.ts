import { expect, test } from 'vitest';
import { resolveAgent } from '../crawlers/resolve.ts';
import { parse } from '../robots/parse.ts';
import { setAccess } from './access.ts';
import { preferenceOf, setPreference, type Preference } from './signals.ts';
import { addSitemap, removeSitemap, sitemapUrl } from './sitemaps.ts';
import { edited } from './testing/lines.ts';

// prettier-ignore
test.each<[Preference, string, string]>([
  ['no', '', 'UA: *|Content-Signal: ai-train=no|Disallow:|'],
  ['no', 'UA: *|UA: bingbot|Disallow: /a', 'UA: *|UA: bingbot|Content-Signal: ai-train=no|Disallow: /a'],
  ['no', 'UA: *|Content-Signal: AI-Train=yes,use=full # c', 'UA: *|Content-Signal: ai-train=no,use=full # c'],
  ['yes', 'UA: *|Content-Signal: search=no|Allow: /|UA: a|Content-Signal: search=no', 'UA: *|Content-Signal: search=no, ai-train=yes|Allow: /|UA: a|Content-Signal: search=no, ai-train=yes'],
  ['unset', 'UA: *|Content-Signal: ai-train=no|Allow: /', 'UA: *|Allow: /'],
  ['unset', 'UA: *|Content-Signal: /blog/ search=yes, ai-train=no', 'UA: *|Content-Signal: /blog/ search=yes, ai-train=no'],
])('ai-train becomes %s in %j', (preference, before, after) => {
  expect(edited(before, (robots) => setPreference(robots, 'ai-train', preference)).file).toBe(after);
});

test('a signal reaches a crawler with a group of its own, whichever came first', () => {
  const signal = (robots) => setPreference(robots, 'ai-train', 'no');
  const allow = (robots) => setAccess(robots, [resolveAgent('GPTBot')], 'allow');
  const inTurn = (...edits) =>
    edits.reduce((file, edit) => edited(file, edit).file, 'UA: *|Disallow: /a|UA: CCBot|Disallow: /|');
  expect(inTurn(allow, signal)).toBe(inTurn(signal, allow));
  expect(inTurn(allow, signal).match(/ai-train=no/g)).toHaveLength(2);
  expect(inTurn(allow, signal, (robots) => setPreference(robots, 'ai-train', 'unset'))).toBe(inTurn(allow));
});

test("one crawler's signal is not the site's", () => {
  expect(preferenceOf(parse('User-agent: GPTBot\nContent-Signal: search=no'), 'search')).toBe('unset');
});

test.each([
  ['', 'Sitemap: https://a.b/s|'],
  ['UA: *|Disallow: /a|', 'UA: *|Disallow: /a||Sitemap: https://a.b/s|'],
  ['Sitemap: https://a.b/t|UA: *|', 'Sitemap: https://a.b/t|Sitemap: https://a.b/s|UA: *|'],
])('a sitemap is added to %j and removed again', (before, after) => {
  expect(edited(before, (robots) => addSitemap(robots, 'https://a.b/s')).file).toBe(after);
  expect(edited(after, (robots) => addSitemap(robots, 'https://a.b/s')).file).toBe(after);
  expect(edited(after, (robots) => removeSitemap(robots, 'https://a.b/s')).file).toBe(before);
});

test.each([
  ['sitemap.xml', 'https://shop.example', 'https://shop.example/sitemap.xml'],
  ['http://cdn.example/a b.xml#x', 'https://shop.example', 'http://cdn.example/a%20b.xml'],
  ['shop.example', null, 'https://shop.example/sitemap.xml'],
  ['Sitemap: https://shop.example/a.xml', null, 'https://shop.example/a.xml'],
  ['"https://stage:secret@shop.example/a.xml"', null, 'https://shop.example/a.xml'],
  ['localhost:3000/a.xml', null, 'http://localhost:3000/a.xml'],
])('the sitemap %j on %j is %s', (typed, site, url) => {
  expect(sitemapUrl(typed, site)).toBe(url);
});

test.each([
  ['', null],
  ['/sitemap.xml', null],
  ['ftp://a.b/s', null],
  ['https:/shop.example/s.xml', 'https://shop.example'],
  ['my sitemap', 'https://shop.example'],
  ['https://shop.example/a.xml https://shop.example/b.xml', 'https://shop.example'],
])('%j is no sitemap address', (typed, site) => {
  expect(() => sitemapUrl(typed, site)).toThrow(/full address|one sitemap at a time/);
});
