import { expect, test } from 'vitest';
import { resolveAgent } from '../../crawlers/resolve.ts';
import { packTags } from '../../formats/page-tags.ts';
import { obstacleFinder } from './listing.ts';

const tags = (content, name = 'robots', headers = []) =>
  packTags({ metas: [{ name, content }], nosnippets: [], headers });

test.each([
  ['a sound page', { status: 200, tags: tags('nofollow') }, undefined, undefined],
  ['a 404', { status: 404 }, 'missing', 'missing'],
  ['a 404 in a log', { status: 404, isCrawled: false }, undefined, undefined],
  ['a 503', { status: 503 }, 'fails', 'fails'],
  ['no answer', { hasFailed: true }, 'silent', 'silent'],
  ['a 301', { status: 301 }, 'redirected', 'redirected'],
  ['a 304', { status: 304 }, undefined, undefined],
  ['a refresh', { status: 200, redirect: '/b' }, 'redirected', 'redirected'],
  ['a tag', { tags: tags('noindex'), canonical: '/b' }, 'noindex-tag', 'noindex-tag'],
  ['a header', { tags: tags('all', 'robots', [['x-robots-tag', 'noindex']]) }, 'noindex-header', 'noindex-header'],
  ['a tag for Bing', { tags: tags('noindex', 'bingbot') }, undefined, 'noindex-tag'],
  [
    'a tag for Google',
    { tags: tags('noindex', 'googlebot'), noindex: true, noindexIn: 'tag' },
    'noindex-tag',
    undefined,
  ],
  ['a date that has passed', { tags: tags('unavailable_after: 2020-01-01') }, 'expired', undefined],
  ['a date to come', { tags: tags('unavailable_after: 2999-01-01') }, undefined, undefined],
  ['an export’s word', { noindex: true }, 'noindex', 'noindex'],
  ['a canonical that an export does not name', { canonical: '' }, 'canonical', 'canonical'],
])('what keeps %s out of Google and Bing', (_, facts, ...obstacles) => {
  const url = { origin: '', path: '/a', isCrawled: true, ...facts };
  expect(['Googlebot', 'bingbot'].map((name) => obstacleFinder(resolveAgent(name))(url))).toEqual(obstacles);
});
