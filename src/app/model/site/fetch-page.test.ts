import { afterEach, expect, test, vi } from 'vitest';
import { fetchPage } from './fetch-page.ts';

afterEach(() => void vi.unstubAllGlobals());

test.each([
  ['https://shop.example.org/', false, /^You are offline/],
  ['https://shop.example.org/', true, /Most sites do not let/],
  ['http://localhost:3000/', false, /Most sites do not let/],
])('a failure to read %s, with onLine %s, is put down to its cause', async (address, onLine, words) => {
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch')));
  vi.stubGlobal('document', { querySelector: () => null });
  vi.stubGlobal('navigator', { onLine });
  await expect(fetchPage(address)).rejects.toThrow(words);
});
