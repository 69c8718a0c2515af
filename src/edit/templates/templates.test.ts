import { expect, test } from 'vitest';
import { compareFiles } from '../../analysis/compare-files.ts';
import { catalogue } from '../../crawlers/catalogue/index.ts';
import { crawlersFor } from '../../crawlers/purposes.ts';
import { resolveAgent } from '../../crawlers/resolve.ts';
import { lint } from '../../lint/lint.ts';
import { parse, type Robots } from '../../robots/parse.ts';
import { applyEdits } from '../text-edit.ts';
import { platforms } from './platforms.ts';
import { policies } from './policies.ts';
import { applyTemplate } from './template.ts';

const templates = [...policies, ...platforms];

function applied(
  title: string,
  { text = '', crawler = 'Googlebot', site = 'https://example.com' as string | null } = {},
) {
  const template = templates.find((each) => each.title === title)!;
  const edits = applyTemplate(template, parse(text), { site, crawler: resolveAgent(crawler) });
  return parse(applyEdits(text, edits));
}

const faults = (robots: Robots) =>
  lint(robots).flatMap(({ severity, message }) => (severity === 'note' ? [] : [message]));
const admitted = (robots: Robots) =>
  catalogue.filter(({ token, retired }) => !retired && robots.check('/', token).allowed).map(({ token }) => token);

test.each(templates)(
  '$title has no error or warning, and a Sitemap line only for a known site',
  ({ title, sitemap }) => {
    expect(faults(applied(title))).toEqual([]);
    expect(applied(title).text.includes(`Sitemap: https://example.com${sitemap}\n`)).toBe(sitemap !== undefined);
    expect(applied(title, { site: null }).text).not.toContain('Sitemap');
  },
);

test('a template that writes no sitemap of its own keeps those of the file, unless it blocks all', () => {
  const sitemaps = 'Sitemap: https://a.example/1.xml\nSitemap: https://a.example/2.xml\n';
  const text = `User-agent: *\nDisallow: /a\n${sitemaps}`;
  expect(applied('WordPress', { text, site: null }).text).toContain(`\n\n${sitemaps}`);
  expect(applied('WordPress', { text }).text).not.toContain('a.example');
  expect(applied('Block all (staging)', { text, site: null }).text).not.toContain('Sitemap');
});

test('the total blocks also stop crawlers that ignore * or follow the one let in', () => {
  expect(admitted(applied('Block all (staging)'))).toEqual([]);
  expect(admitted(applied('Only one crawler', { crawler: 'bingbot' }))).toEqual(['bingbot']);
  expect(admitted(applied('Only one crawler')).filter((token) => !token.startsWith('Google'))).toEqual([]);
});

test.each(crawlersFor('search'))('only $token has no error or warning', ({ token }) => {
  expect(faults(applied('Only one crawler', { crawler: token }))).toEqual([]);
});

test('the AI template adds to the text and changes only AI training', () => {
  const text = '# mine\nUser-agent: *\nDisallow: /a\n\nSitemap: https://example.com/mine.xml\n';
  const after = applied('Search yes, AI training no', { text });
  expect(after.text).toMatch(/^# mine\n[^]*\nSitemap: https:\/\/example.com\/mine.xml\n$/);
  expect(new Set(compareFiles(parse(text), after).flatMap(({ agents }) => agents))).toEqual(
    new Set(crawlersFor('ai-training')),
  );
});

test.each([
  ['WordPress', '/wp-admin/options.php', '/wp-admin/admin-ajax.php'],
  ['WooCommerce', '/shop/?page=2&add-to-cart=7', '/cart/'],
  ['Shopify', '/fr/collections/all?sort_by=price', '/cartography'],
  ['Drupal', '/index.php/user/login', '/core/misc/drupal.js?v=11'],
  ['Joomla', '/plugins/system/cache.php', '/plugins/system/a.css'],
  ['Magento', '/shoes.html?SID=1', '/media/catalog/product/a.jpg'],
  ['Magento', '/checkout/cart/', '/checkout-chair.html'],
  ['MediaWiki', '/w/rest.php/v1/page/A', '/w/rest.php/site/v1/sitemap/0/page/1'],
  ['MediaWiki', '/w/index.php?action=edit', '/w/load.php?modules=site'],
  ['Next.js', '/api/users', '/_next/static/a.js'],
])('%s blocks %s and allows %s', (title, blocked, allowed) => {
  expect([blocked, allowed].map((url) => applied(title).check(url, 'Googlebot').allowed)).toEqual([false, true]);
});
