import { expect, test } from 'vitest';
import { MAX_LIST_URLS } from '../base/limits.ts';
import { fc } from '../robots/testing/arbitraries.ts';
import { toUrlList, UrlListBuilder, urlsIn } from './url-list.ts';

test('keeps each distinct URL once, in order of first appearance', () => {
  const url = fc.record({
    origin: fc.constantFrom('', '//a', 'https://a'),
    path: fc.string({ unit: fc.constantFrom('a', 'A', '/'), maxLength: 5 }).map((rest) => `/${rest}`),
  });
  fc.assert(
    fc.property(fc.array(url, { maxLength: 400, size: 'max' }), (urls) => {
      const key = ({ origin, path }) => `${origin} ${path}`;
      expect([...urlsIn(toUrlList(urls))].map(key)).toEqual([...new Set(urls.map(key))]);
    }),
  );
});

test('a repeat adds what it knows to its row', () => {
  const list = toUrlList([
    { origin: '', path: '/a', clicks: 2, status: 200, inSitemap: true },
    { origin: '', path: '/b' },
    { origin: '', path: '/a', clicks: 3, status: 301, noindex: true },
    { origin: '', path: '/a' },
  ]);
  expect([...urlsIn(list)]).toEqual([
    { origin: '', path: '/a', clicks: 5, status: 301, noindex: true, inSitemap: true },
    { origin: '', path: '/b', clicks: 0, noindex: false, inSitemap: false },
  ]);
  expect(toUrlList([{ origin: '', path: '/' }]).clicks).toBeNull();
});

test('takes URLs up to the limit and no more', () => {
  const builder = new UrlListBuilder();
  for (let index = 0; index < MAX_LIST_URLS; index++) builder.add({ origin: '', path: `/${index}` });
  expect(builder.add({ origin: '', path: '/7' })).toBe(false);
  expect(() => builder.add({ origin: '', path: '/more' })).toThrow('2,000,000');
});
