import { expect, test } from 'vitest';
import { parse } from '../../robots/parse.ts';
import { catalogue, findCrawler } from './index.ts';

test('no token is listed twice', () => {
  const tokens = catalogue.map(({ token }) => token.toLowerCase());
  expect(tokens.filter((token, index) => tokens.indexOf(token) !== index)).toEqual([]);
});

test.each(catalogue)('$token is complete, and obeys a group that names it', ({ token, chain, source, retired }) => {
  expect(chain[0]).toBe(token);
  expect(new URL(source).protocol).toBe('https:');
  for (const name of [...chain, ...(retired?.use ?? [])]) expect(name === '*' || findCrawler(name)).toBeTruthy();
  expect(parse(`User-agent: ${token}\nDisallow: /`).check('/', token)).toEqual({ allowed: false, line: 2 });
});

test('at least 120 of the tokens are current', () => {
  expect(catalogue.filter(({ retired }) => !retired).length).toBeGreaterThanOrEqual(120);
});
