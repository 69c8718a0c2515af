import { describe, expect, test } from 'vitest';
import { cloudflare, netlify, nextConfig, vercel } from './hosts.ts';
import { reachOf } from './reach.ts';
import { cloudflareSite, netlifySite, nextSite, vercelSite } from './testing/makers/hosts.ts';
import { folder, NEAR_MISSES, page, site, types } from './testing/scopes.ts';

const VALUES = ['noindex, unavailable_after: 2030-01-02T03:04:05Z', 'bingbot: max-snippet:-1'];
const SENT = VALUES.join(', ');

/** What the site has before ours is added: a security header on every page. */
const OWN_BLOCK = '/*\n  X-Frame-Options: DENY\n';
const OWN_ENTRY = { source: '/(.*)', headers: [{ key: 'X-Frame-Options', value: 'DENY' }] };

async function nextWith(text, config = {}) {
  const ours = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  return nextSite({ ...config, headers: async () => [{ ...OWN_ENTRY }, ...(await ours.default.headers())] });
}

/** Each adds the text to the site's configuration, in the way that its `where` tells the user to. */
const hosts = [
  { host: netlify, deploy: (text) => netlifySite(OWN_BLOCK + text) },
  { host: cloudflare, deploy: (text) => cloudflareSite(OWN_BLOCK + text.replace(/^\/\*\n/m, '')) },
  { host: vercel, deploy: (text) => vercelSite({ headers: [OWN_ENTRY, ...JSON.parse(text).headers] }) },
  { host: nextConfig, deploy: nextWith },
];

describe.each(hosts)('$host.label', ({ host, deploy }) => {
  test.each([
    { name: 'the whole site', scope: site, covers: ['/', '/a.pdf', '/a/', '/a/b/?c'], spares: [] },
    {
      name: 'a file',
      scope: page('/a.pdf'),
      covers: ['/a.pdf', '/a.pdf?v=2'],
      spares: ['/b.pdf', '/axpdf', '/b/a.pdf'],
    },
    { name: 'the home page', scope: page('example.com'), covers: ['/'], spares: ['/about', '/a.pdf'] },
    { name: 'a page', scope: page('/about'), covers: ['/about'], spares: ['/', '/about-us', '/about/us'] },
    { name: 'a folder’s own page', scope: page('/about/'), covers: ['/about/'], spares: ['/', '/about/us'] },
    {
      name: 'a file with odd characters',
      scope: page("/café (1)+,[it's]$.pdf"),
      covers: ["/caf%C3%A9%20(1)+,[it's]$.pdf"],
      spares: ["/caf%C3%A9%201,[it's]$.pdf"],
    },
    {
      name: 'a folder',
      scope: folder('private'),
      covers: ['/private/', '/private/a', '/private/a/', '/private/a/b/c.pdf?x'],
      spares: ['/', '/private-not', '/private-not/a', '/b/private/'],
    },
    {
      name: 'a folder with odd characters',
      scope: folder('/é (1)+/'),
      covers: ['/%C3%A9%20(1)+/a'],
      spares: ['/%C3%A9%201/a'],
    },
    {
      name: 'file types',
      scope: types('pdf, tar.gz'),
      covers: ['/a.pdf', '/b/a.pdf?v=2', '/b.tar.gz'],
      spares: ['/', '/a.pdf.html', '/?file=a.pdf'],
    },
  ])('sends the header for $name, as far as it says, beside the site’s own', async ({ scope, covers, spares }) => {
    const headersAt = await deploy(host.sendHeader(VALUES, scope).text);
    const sentTo = async (address) => (await headersAt(address)).get('x-robots-tag');
    for (const address of covers) expect(await sentTo(address), address).toBe(SENT);
    for (const address of spares) expect(await sentTo(address), address).toBeNull();
    for (const address of [...covers, ...spares, ...NEAR_MISSES]) {
      expect(reachOf(scope, host.matching).test(address), address).toBe((await sentTo(address)) !== null);
      expect((await headersAt(address)).get('x-frame-options'), address).toBe('DENY');
    }
  });
});

test('Cloudflare drops the site’s block for a path when another is appended, as the output warns', async () => {
  const { text } = cloudflare.sendHeader(VALUES, site);
  const headers = await (await cloudflareSite(OWN_BLOCK + text))('/');
  expect([headers.get('x-robots-tag'), headers.get('x-frame-options')]).toEqual([SENT, null]);
  expect(text).toMatch(/^# If this file already has a block for the same path/);
});

const basePath = '/shop';
const i18n = { locales: ['en', 'fr'], defaultLocale: 'en' };

test.each([
  [{ basePath }, site, ['/shop', '/shop/', '/shop/a/b'], []],
  [{ i18n }, site, ['/en', '/fr', '/fr/a/'], []],
  [{ basePath, i18n }, site, ['/shop/en', '/shop/fr/a'], []],
  [{ basePath }, page('/shop/a.pdf'), ['/shop/a.pdf'], ['/shop', '/shop/b.pdf', '/shop/shop/a.pdf']],
  [{ basePath }, folder('/shop/drafts/'), ['/shop/drafts', '/shop/drafts/a'], ['/shop', '/shop/drafts-old']],
  [{ basePath }, types('pdf'), ['/shop/a.pdf'], ['/shop']],
  [{ i18n }, page('/'), ['/en', '/fr'], ['/en/about']],
  [{ i18n }, folder('drafts'), ['/en/drafts', '/fr/drafts/a'], ['/en', '/fr/drafts-old']],
  [{ trailingSlash: true }, page('/about/'), ['/about/'], ['/', '/about/us/']],
])('Next.js with %j sends the header for %j', async (config, scope, covers, spares) => {
  const headersAt = await nextWith(nextConfig.sendHeader(VALUES, scope).text, config);
  for (const address of covers) expect((await headersAt(address)).get('x-robots-tag'), address).toBe(SENT);
  for (const address of spares) expect((await headersAt(address)).get('x-robots-tag'), address).toBeNull();
});
