import { expect, test } from 'vitest';
import { preferenceOf, setPreference, type Preference } from './signals.ts';
import { addSitemap, removeSitemap, sitemapUrl } from './sitemaps.ts';
import { edited } from './testing/lines.ts';
import { parse } from '../robots/parse.ts';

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
  ['sitemap.xml', 'shop.example', 'https://shop.example/sitemap.xml'],
  ['http://cdn.example/a b.xml#x', 'shop.example', 'http://cdn.example/a%20b.xml'],
  ['shop.example', '', 'https://shop.example/sitemap.xml'],
])('the sitemap %j on %j is %s', (typed, site, url) => {
  expect(sitemapUrl(typed, site)).toBe(url);
});

test.each(['', '/sitemap.xml', 'ftp://a.b/s'])('%j is no sitemap address', (typed) => {
  expect(() => sitemapUrl(typed, '')).toThrow(/full address/);
});
