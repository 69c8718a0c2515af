import { knowing, lines, star, testCheck } from '../../testing/cases.ts';

const good = star('Disallow: /a/');
const open = star('Disallow:');

testCheck('blocks-site', {
  severity: 'error',
  rejects: [
    ...['/', '/*', '*', '/*$'].map((value) => ({
      text: star(`Disallow: ${value}`),
      line: 2,
      says: 'Googlebot',
      fixed: [open],
    })),
    {
      text: star('Disallow: /a/', '', '### User-agent: GPTBot', 'Disallow: /'),
      line: 5,
      says: 'is a comment',
      fixed: [
        star('Disallow: /a/', '', 'User-agent: GPTBot', 'Disallow: /'),
        star('Disallow: /a/', '', '### User-agent: GPTBot'),
      ],
    },
    { text: star('# User-agent: GPTBot', 'Disallow: /'), line: 3, fixed: [star('# User-agent: GPTBot', 'Disallow:')] },
    { text: star('Disallow: /', 'Disallow: /*'), line: 3, fixed: [open] },
    { text: star('Allow: /', 'Disallow: /*'), line: 3, fixed: [star('Allow: /')] },
    { text: star('Disallow: /a/', 'Disallow: /'), line: 3, fixed: [good] },
    { text: lines('User-agent: msnbot', 'Disallow: /'), line: 2, says: 'bingbot may not' },
    { text: lines('User-agent: Yandex', 'Disallow: /'), line: 2, severity: 'note' },
  ],
  accepts: [
    star('Disallow: /', 'Allow: /blog/'),
    star('Disallow: /$'),
    star('Disallow: /', 'Allow: /'),
    lines('User-agent: GPTBot', 'Disallow: /'),
  ],
});

const sitemap = 'Sitemap: https://example.com/a/s.xml';
testCheck('blocks-sitemap', {
  severity: 'error',
  rejects: [
    { text: star('Disallow: /a/', sitemap), line: 2, fixed: [star('Disallow: /a/', 'Allow: /a/s.xml$', sitemap)] },
    { text: star('Disallow: /***********.xml$', sitemap), line: 2 },
    { text: good, context: knowing({ path: '/a/b', inSitemap: true }), line: 2, severity: 'warning' },
  ],
  accepts: [
    star('Disallow: /b/', sitemap),
    star('Disallow: /', sitemap),
    { text: star('Disallow: /a/', sitemap), context: { site: 'https://other.example' } },
    { text: good, context: knowing('/a/b', { path: '/b', inSitemap: true }) },
  ],
});

testCheck('blocks-noindex', {
  severity: 'error',
  rejects: [
    {
      text: good,
      context: knowing({ path: '/a/b', noindex: true }),
      line: 2,
      fixed: [star('Disallow: /a/', 'Allow: /a/b$'), open],
    },
  ],
  accepts: [{ text: good, context: knowing('/a/b', { path: '/b', noindex: true }) }],
});

testCheck('blocks-redirect', {
  severity: 'warning',
  rejects: [
    {
      text: good,
      context: knowing({ path: '/a/b', status: 301 }, { path: '/a/c', status: 308 }),
      line: 2,
      says: 'and 1 more',
      fixed: [open],
    },
  ],
  accepts: [
    {
      text: star('Disallow: /wp-admin/'),
      context: knowing({ path: '/wp-admin/', status: 302 }, { path: '/wp-admin/a', status: 301 }),
    },
    {
      text: good,
      context: knowing(
        { path: '/a/d', status: 302 },
        { path: '/a/b', status: 304 },
        { path: '/a/c', status: 404 },
        { path: '/b', status: 301 },
      ),
    },
  ],
});

testCheck('blocks-render-assets', {
  severity: 'warning',
  rejects: [
    ...['/_next/', '/_next/static/', '/*.css$', '/*.js$', '/wp-content/', '/wp-includes/', '/assets/', '/css'].map(
      (value) => ({ text: star(`Disallow: ${value}`), line: 2 }),
    ),
    { text: good, context: knowing('/a/app.js?v=1'), line: 2, says: '/a/app.js?v=1' },
  ],
  accepts: [
    ...['/wp-admin/', '/c', '/*.json$', '/_next/data/', '/wp-content/uploads/wc-logs/', '/cdn/wpm/*.js'].map((value) =>
      star(`Disallow: ${value}`),
    ),
    star('Disallow: /_next/', 'Allow: /_next/static/'),
    lines('User-agent: GPTBot', 'Disallow: /_next/'),
    { text: good, context: knowing('/a/data.json') },
  ],
});

testCheck('blocks-share-image', {
  severity: 'warning',
  rejects: [
    {
      text: star('Disallow: /api/'),
      context: knowing('/api/og?title=a'),
      line: 2,
      fixed: [star('Disallow: /api/', 'Allow: /api/og')],
    },
    { text: star('Disallow: /api/og'), line: 2 },
    { text: star('Disallow: /api/'), line: 2, severity: 'note' },
  ],
  accepts: [
    star('Disallow: /api/', 'Allow: /api/og'),
    star('Disallow: /api/auth/'),
    { text: good, context: knowing('/a/ogre') },
  ],
});

testCheck('reveals-secret', {
  severity: 'note',
  rejects: ['/backup/', '/db.sql', '/.env', '/private-keys/', '/admin-x7k2/', '/secret-admin/'].map((value) => ({
    text: star(`Disallow: ${value}`),
    line: 2,
  })),
  accepts: ['/admin/', '/wp-admin/', '/user/password', '/keyboards/', '/secretary', '/admin-help/'].map((value) =>
    star(`Disallow: ${value}`),
  ),
});

const expecting = (url: string, allowed: boolean) => ({ expectations: [{ agent: 'Googlebot', url, allowed }] });
testCheck('expectation-broken', {
  severity: 'error',
  rejects: [
    { text: good, context: expecting('/a/b', true), line: 2, says: 'this rule blocks it' },
    { text: `# hello\n${good}`, context: expecting('/b', false), line: 2, says: 'no rule blocks it' },
    { text: '', context: expecting('/b', false), line: 1 },
    {
      text: 'User-agent: *\nDisallow: /c\nUser-agent: GPTBot\nDisallow: /c\nAllow: /café/',
      context: { expectations: [{ purpose: 'ai-training', url: '/c', under: true, allowed: false }] },
      line: 5,
      says: 'this rule allows `/café/` for GPTBot',
    },
  ],
  accepts: [{ text: good, context: expecting('/a/b', false) }],
});

const clicked = knowing({ path: '/a/b', clicks: 600 }, { path: '/a/c', clicks: 9000 }, '/a/d');
testCheck('blocks-clicks', {
  severity: 'warning',
  rejects: [
    { text: good, context: clicked, line: 2, says: '`/a/c` and 1 more of your URLs, with 9,600 clicks', fixed: [open] },
    { text: good, context: { ...clicked, baseline: good }, line: 2 },
    {
      text: good,
      context: { ...clicked, baseline: star('Disallow: /a/c') },
      line: 2,
      severity: 'error',
      says: 'newly keeps Googlebot from `/a/b`, with 600 clicks',
    },
  ],
  accepts: [{ text: good, context: knowing({ path: '/a/b', clicks: 0 }, { path: '/b', clicks: 5 }) }],
});

testCheck('blocks-icon', {
  severity: 'warning',
  rejects: [
    {
      text: star('Disallow: /*.png$'),
      context: knowing('/', '/favicon.png'),
      line: 2,
      fixed: [star('Disallow: /*.png$', 'Allow: /favicon.png$')],
    },
    { text: lines('User-agent: Googlebot-Image', 'Disallow: /'), line: 2, severity: 'note' },
  ],
  accepts: [star('Disallow: /'), { text: star('Disallow: /*.png$'), context: knowing('/logo.png') }],
});
