import { packTags, type RobotsTag } from '../../../formats/page-tags.ts';
import type { KnownUrl } from '../../../url/known-url.ts';
import { knowing, star, testCheck } from '../../testing/cases.ts';

const text = star('Disallow: /private/');
const crawled = (...urls: Partial<KnownUrl>[]) => ({
  text,
  context: {
    site: 'https://example.com',
    ...knowing(...urls.map((url) => ({ path: '/a', status: 200, isCrawled: true, ...url }))),
  },
});
/** A log's 301 may be that of the http address, and its 404 or 500 that of one bad request. */
const logged = (status: number) => crawled({ status, inSitemap: true, isCrawled: false });
const tagged = (content: string, more: RobotsTag = {}) => ({
  tags: packTags({ metas: [{ name: 'robots', content, ...more }], nosnippets: [], headers: [] }),
});
const nosnippetOn = (element: string) => ({ tags: packTags({ metas: [], nosnippets: [[element, '']], headers: [] }) });

testCheck('noindex-site', {
  severity: 'error',
  rejects: [{ ...crawled({ path: '/', noindex: true, noindexIn: 'header' }), line: 1, says: 'X-Robots-Tag' }],
  accepts: [
    crawled({ path: '/' }, { noindex: true }),
    crawled({ origin: 'https://other.example', path: '/', noindex: true }),
  ],
});

testCheck('page-fails', {
  severity: 'warning',
  rejects: [
    { ...crawled({ status: 502 }, { path: '/b', status: 502 }), line: 1, says: 'answers 502. So does 1 more page.' },
  ],
  accepts: [crawled({ status: 404 }), crawled({ path: '/private/a', status: 500 }), logged(500)],
});

testCheck('sitemap-noindex', {
  severity: 'error',
  rejects: [{ ...crawled({ inSitemap: true, noindex: true }), line: 1, says: 'stays out of search' }],
  accepts: [crawled({ noindex: true })],
});

testCheck('sitemap-missing-page', {
  severity: 'error',
  rejects: [{ ...crawled({ inSitemap: true, status: 410 }), line: 1, says: 'is not there (410)' }],
  accepts: [crawled({ status: 410 }), logged(404)],
});

testCheck('sitemap-redirect', {
  severity: 'warning',
  rejects: [{ ...crawled({ inSitemap: true, status: 302, redirect: '/b' }), line: 1, says: 'redirects to `/b`' }],
  accepts: [crawled({ inSitemap: true, status: 304 }), logged(301)],
});

testCheck('sitemap-not-canonical', {
  severity: 'warning',
  rejects: [{ ...crawled({ inSitemap: true, canonical: '' }), line: 1, says: 'another page' }],
  accepts: [crawled({ canonical: '/b' })],
});

testCheck('canonical-missing', {
  severity: 'error',
  rejects: [
    { ...crawled({ canonical: 'https://example.com/b' }, { path: '/b', status: 404 }), line: 1, says: 'is not there' },
  ],
  accepts: [crawled({ canonical: '/b' })],
});

testCheck('canonical-noindex', {
  severity: 'error',
  rejects: [{ ...crawled({ canonical: '/b' }, { path: '/b', noindex: true }), line: 1, says: 'has `noindex`' }],
  accepts: [crawled({ canonical: '/b', noindex: true }, { path: '/b', noindex: true }, { path: '/' })],
});

testCheck('canonical-other-origin', {
  severity: 'warning',
  rejects: [{ ...crawled({ canonical: 'https://www.example.com/a' }), line: 1, says: 'another site' }],
  accepts: [crawled({ canonical: 'https://example.com/b' })],
});

testCheck('meta-bad-value', {
  severity: 'error',
  rejects: [{ ...crawled(tagged('max-snippet:all')), line: 1, says: 'is ignored' }],
  accepts: [crawled(tagged('max-snippet:50'))],
});

testCheck('meta-unknown', {
  severity: 'warning',
  rejects: [{ ...crawled(tagged('no-index')), line: 1, says: 'Did you mean' }],
  accepts: [crawled(tagged('noindex'))],
});

testCheck('meta-separator', {
  severity: 'warning',
  rejects: [{ ...crawled(tagged('nofollow nosnippet')), line: 1, says: 'lacks commas' }],
  accepts: [crawled(tagged('nofollow,nosnippet'))],
});

testCheck('meta-conflict', {
  severity: 'warning',
  rejects: [{ ...crawled(tagged('follow, nofollow')), line: 1, says: 'contradicts' }],
  accepts: [crawled(tagged('index, nofollow'))],
});

testCheck('meta-name', {
  severity: 'warning',
  rejects: [{ ...crawled(tagged('nofollow', { name: '“robots”' })), line: 1, says: '“robots”' }],
  accepts: [crawled(tagged('nofollow', { name: 'bingbot' }))],
});

testCheck('meta-outside-head', {
  severity: 'warning',
  rejects: [{ ...crawled(tagged('nofollow', { after: 'img' })), line: 1, says: 'ends the head' }],
  accepts: [crawled(tagged('nofollow'))],
});

testCheck('meta-embedded-alone', {
  severity: 'warning',
  rejects: [{ ...crawled(tagged('indexifembedded')), line: 1, says: 'does nothing' }],
  accepts: [crawled(tagged('noindex, indexifembedded'))],
});

testCheck('nosnippet-attribute', {
  severity: 'warning',
  rejects: [{ ...crawled(nosnippetOn('p')), line: 1, says: 'Google ignores' }],
  accepts: [crawled(nosnippetOn('div'))],
});

testCheck('meta-none', {
  severity: 'note',
  rejects: [{ ...crawled(tagged('none')), line: 1, says: 'Spell it out' }],
  accepts: [crawled(tagged('max-image-preview:none'))],
});

testCheck('meta-expired', {
  severity: 'warning',
  rejects: [{ ...crawled(tagged('unavailable_after: 2020-01-01')), line: 1, says: 'has passed' }],
  accepts: [crawled(tagged('unavailable_after: 2999-01-01'))],
});

testCheck('meta-zero', {
  severity: 'note',
  rejects: [{ ...crawled(tagged('max-snippet:0')), line: 1, says: 'no snippet' }],
  accepts: [crawled(tagged('max-snippet:-1'))],
});

testCheck('meta-bing-2027', {
  severity: 'note',
  rejects: [{ ...crawled(tagged('noarchive')), line: 1, says: 'Bing' }],
  accepts: [crawled(tagged('noarchive', { name: 'googlebot' }))],
});

testCheck('meta-unused', {
  severity: 'note',
  rejects: [{ ...crawled(tagged('noodp')), line: 1, says: 'retired' }],
  accepts: [crawled(tagged('nofollow'))],
});

testCheck('blocks-canonical', {
  severity: 'error',
  rejects: [
    {
      ...crawled({ canonical: '/private/b' }),
      line: 2,
      says: '`/private/b`, the canonical of `/a`',
      fixed: [star('Disallow: /private/', 'Allow: /private/b$'), star('Disallow:')],
    },
  ],
  accepts: [crawled({ path: '/private/a', canonical: '/private/b' })],
});
