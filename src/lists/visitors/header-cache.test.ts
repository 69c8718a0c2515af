import { expect, test, vi } from 'vitest';
import { HeaderCache } from './header-cache.ts';

test('headers that differ in one character are told apart, and each is worked out once', () => {
  const headers = Array.from({ length: 100 }, (_, at) => `${'a'.repeat(at)}b`.padEnd(100, 'a'));
  const valueFor = vi.fn((header: string) => header.indexOf('b'));
  const cache = new HeaderCache(valueFor);
  for (const header of [...headers, ...headers]) {
    expect(cache.recent(header) ?? cache.get(header)).toBe(header.indexOf('b'));
    expect(cache.recent(header)).toBe(header.indexOf('b'));
  }
  expect(valueFor).toHaveBeenCalledTimes(headers.length);
});
