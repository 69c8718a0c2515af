import { describe, expect, test } from 'vitest';
import { compare, identify, lint, parse, parseResponse, readTags } from '../index.ts';

const lines = (...each: string[]) => each.join('\n');
const CART = lines('User-agent: *', 'Disallow: /cart');

describe('bytes', () => {
  test.each([
    ['UTF-8 with a BOM', Buffer.from('\uFEFFUser-agent: *\nDisallow: /café'), '/café', false],
    [
      'Windows-1252, whose é is not that of a URL',
      Buffer.from('User-agent: *\nDisallow: /café', 'latin1'),
      '/café',
      true,
    ],
    ['Windows-1252, as its escape', Buffer.from('User-agent: *\nDisallow: /café', 'latin1'), '/caf%E9', false],
    ['UTF-16, which crawlers cannot read', Buffer.from(`\uFEFF${CART}`, 'utf16le'), '/cart', true],
    ['an ArrayBuffer', new TextEncoder().encode(CART).buffer, '/cart', false],
    ['a view of part of a buffer', Buffer.from(`#${CART}`).subarray(1), '/cart', false],
    ['binary data', Uint8Array.from({ length: 999 }, (_, index) => index * 7), '/cart', true],
  ])('%s', (_, bytes, url, allowed) => {
    expect(parse(bytes).check(url, 'MyBot').allowed).toBe(allowed);
  });

  test.each([
    ['latin1', 400_000, false],
    ['latin1', 512_000, true],
    ['utf8', 255_900, false],
    ['utf8', 256_000, true],
  ] as const)('the limit counts served bytes: a rule after %s letters, %i of them', (encoding, letters, allowed) => {
    const bytes = Buffer.from(`User-agent: *\n#${'é'.repeat(letters)}\nDisallow: /cart`, encoding);
    expect(parse(bytes).check('/cart', 'MyBot').allowed).toBe(allowed);
  });
});

test.each([
  [200, [false, true]],
  [204, [true, true]],
  [301, [true, true]],
  [401, [true, true]],
  [404, [true, true]],
  [304, [false, false]],
  [429, [false, false]],
  [500, [false, false]],
  [503, [false, false]],
  [0, [false, false]],
])('under a %i, /cart and /about are allowed: %j', (status, verdicts) => {
  const robots = parseResponse({ status, body: CART });
  expect(['/cart', '/about'].map((url) => robots.check(url, 'Googlebot').allowed)).toEqual(verdicts);
});

test('a server error blocks even a crawler that ignores *, by no line, and leaves robots.txt itself open', () => {
  const robots = parseResponse({ status: 503, body: 'Sitemap: https://example.com/s.xml' });
  expect(robots.check('/', 'AdsBot-Google')).toEqual({ allowed: false, line: null });
  expect([robots.check('/robots.txt', 'MyBot').allowed, robots.sitemaps, lint(robots)]).toEqual([true, [], []]);
  expect(compare('', robots, 'AdsBot-Google')).toEqual([{ url: '/', allowed: false, line: null }]);
});

test.each([
  [
    'its own group',
    lines('User-agent: *', 'Crawl-delay: 1', 'Allow: /', 'User-agent: bingbot', 'Crawl-delay: 2.5'),
    'bingbot',
    2.5,
  ],
  ['a fallback group', lines('User-agent: msnbot', 'crawl-delay: 4'), 'bingbot', 4],
  [
    'an own group without one',
    lines('User-agent: *', 'Crawl-delay: 1', 'Allow: /', 'User-agent: A', 'Allow: /'),
    'A',
    null,
  ],
  ['groups that run on, first', lines('User-agent: A', 'Crawl-delay: 5', 'User-agent: B', 'Crawl-delay: 9'), 'A', 5],
  ['groups that run on, second', lines('User-agent: A', 'Crawl-delay: 5', 'User-agent: B', 'Crawl-delay: 9'), 'B', 9],
  ['a later part of a split group', lines('User-agent: A', 'Allow: /', 'User-agent: A', 'Crawl-delay: 0'), 'A', 0],
  [
    'a value that is no number',
    lines('User-agent: *', 'Crawl-delay: -1', 'Crawl-delay:', 'Crawl-delay: soon'),
    'A',
    null,
  ],
  ['a line outside any group', lines('Crawl-delay: 3', 'User-agent: *'), 'A', null],
])('the delay of %s', (_, text, agent, seconds) => {
  expect(parse(text).crawlDelay(agent)).toBe(seconds);
});

test('sitemaps come from anywhere in the file, once each', () => {
  const text = lines(
    'sitemap: https://a.example/1 # main',
    CART,
    'Sitemap:',
    'SITEMAP:https://a.example/2',
    'Sitemap: https://a.example/1',
  );
  expect(parse(text).sitemaps).toEqual(['https://a.example/1', 'https://a.example/2']);
});

const tag = (name: string, content: string) => `<meta name="${name}" content="${content}">`;

test.each([
  [{}, 'Googlebot', true, true],
  [{ html: tag('robots', 'NONE') }, 'Googlebot', false, false],
  [{ html: `<!-- ${tag('robots', 'noindex')} -->` }, 'Googlebot', true, true],
  [{ html: tag('googlebot', 'noindex') }, 'bingbot', true, true],
  [{ html: tag('googlebot', 'noindex') }, 'Googlebot-Image', false, true],
  [{ html: tag('googlebot', 'noindex') }, 'ImagesiftBot', true, true],
  [{ html: tag('googlebot-news', 'noindex') }, 'Googlebot', true, true],
  [{ html: tag('googlebot-news', 'noindex') }, 'Googlebot-News', false, true],
  [{ html: tag('MyBot', 'nofollow') }, 'Mozilla/5.0 (compatible; MyBot/1.0)', true, false],
  [{ html: tag('robots', 'noindex') + tag('yandex', 'all') }, 'YandexBot', true, true],
  [{ html: tag('robots', 'unavailable_after: 2020-01-01') }, 'Googlebot', false, true],
  [{ headers: new Headers({ 'X-Robots-Tag': 'noindex, nofollow' }) }, '*', false, false],
  [{ headers: new Headers({ 'X-Robots-Tag': 'googlebot: noindex, nofollow' }) }, 'bingbot', true, true],
  [
    { html: tag('robots', 'noindex'), headers: new Headers({ 'Content-Type': 'application/pdf' }) },
    'Googlebot',
    true,
    true,
  ],
])('%j lets %s index: %s, and follow: %s', (page, agent, index, follow) => {
  expect(readTags(page, agent)).toEqual({ index, follow });
});

const wrong = (value: unknown) => value as never;

test.each<[() => unknown, string]>([
  [() => parse(wrong(undefined)), 'content must be a robots.txt as a string or a Uint8Array, but it is undefined.'],
  [() => parse(wrong(Promise.resolve(''))), 'Await it first.'],
  [() => parse(CART).check(wrong(7), 'A'), 'url must be a string or a URL, but it is of type number.'],
  [() => parse(CART).check('/', wrong(undefined)), "agent must be a crawler's name"],
  [() => parse(CART).check('/', 'A', wrong('google')), 'options must be'],
  [() => parse(CART).check('Googlebot', '/cart'), 'url must come before agent'],
  [() => parse(CART).check('*', 'https://example.com/cart'), 'url must come before agent'],
  [() => parse(CART).check('archive.org_bot', 'http://example.com'), 'url must come before agent'],
  [() => parse(CART).check('Mozilla/5.0 (compatible; MyBot/1.0)', '/cart'), 'url must come before agent'],
  [() => parseResponse({ status: 503 }).check('My Bot', '/cart'), 'url must come before agent'],
  [() => parse(CART).crawlDelay(wrong(null)), 'agent must be'],
  [() => parseResponse(wrong(404)), 'response must be'],
  [() => parseResponse({ status: 200 }), 'body must be'],
  [() => parseResponse({ status: wrong('200') }), 'status must be'],
  [
    () => parseResponse(wrong(new Response(CART))),
    'body must be a robots.txt as a string or a Uint8Array, but it is of type ReadableStream.',
  ],
  [() => compare(CART, wrong({}), 'A'), 'after must be'],
  [() => compare(CART, CART, wrong(undefined)), 'agent must be'],
  [() => lint(wrong(null)), 'robots must be'],
  [() => lint(CART, { site: wrong(1) }), 'context.site must be'],
  [() => identify(wrong([])), 'header must be'],
  [() => readTags(wrong('<html>'), 'A'), 'page must be'],
  [() => readTags({ headers: wrong({ 'x-robots-tag': 'noindex' }) }, 'A'), 'headers must be a Headers'],
  [() => Reflect.apply(parse, null, ['https://example.com/robots.txt', CART]), 'leave out the address'],
  [() => readTags({}, wrong(undefined)), 'agent must be'],
])('a wrong argument is named: %s', (call, message) => {
  expect(call).toThrow(TypeError);
  expect(call).toThrow(message);
});

test.each(['/cart', 'https://example.com/cart', 'example.com/cart', 'example.com/1/../cart', 'cart/a', 'cart.html'])(
  'a header that is an address is no mistake beside %s',
  (url) => {
    for (const header of ['http://bot.example/about', '/']) expect(parse(CART).check(url, header).allowed).toBe(false);
  },
);

test('a URL object is a URL', () => {
  expect(parse(CART).check(new URL('https://example.com/cart#top'), 'A')).toEqual({ allowed: false, line: 2 });
});

test.each(['shop.example.org', 'https://shop.example.org/', 'https://shop.example.org/robots.txt'])(
  'lint takes %s for its site',
  (site) => {
    expect(lint('Sitemap: /s.xml', { site })[0].fixes[0].edits[0].insert).toBe('https://shop.example.org/s.xml');
  },
);
