import { expect, test } from 'vitest';
import { webUrl } from './web-url.ts';

test('a host with an accent is read the same however often it comes', () => {
  const origins = new Set(Array.from({ length: 100_000 }, () => webUrl('https://münchen.example/')?.origin));
  expect([...origins]).toEqual(['https://xn--mnchen-3ya.example']);
});
