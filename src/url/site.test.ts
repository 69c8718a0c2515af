import { expect, test } from 'vitest';
import { InputError } from '../base/input-error.ts';
import { fc } from '../robots/testing/arbitraries.ts';
import { readAddress } from './site.ts';

test.each([
  [' Example.COM ', 'https://example.com/'],
  ['//example.com/a b', 'https://example.com/a%20b'],
  ['HTTP://example.com:80/a?b', 'http://example.com/a?b'],
  ['example.com/go?to=http://other.example', 'https://example.com/go?to=http://other.example'],
  ['bücher.example', 'https://xn--bcher-kva.example/'],
  ['localhost:3000', 'http://localhost:3000/'],
  ['192.168.1.5/a', 'http://192.168.1.5/a'],
  ['localhost:8443', 'https://localhost:8443/'],
  ['https://localhost:3000', 'https://localhost:3000/'],
])('%s is read as %s', (typed, href) => {
  expect(readAddress(typed).href).toBe(href);
});

test.each(['', '/page', 'my site', 'ftp://example.com', 'file:///a', 'javascript:alert(1)', 'https:/example.com'])(
  '%j is refused',
  (typed) => expect(() => readAddress(typed)).toThrow('not a web address'),
);

test('any text gives a web address or an InputError', () => {
  const parts = fc.array(
    fc.constantFrom('http', 's', ':', '/', '\\', 'a', '.', '1', '@', '[', ']', ' ', '%', '\ud800'),
  );
  fc.assert(
    fc.property(parts, (chosen) => {
      try {
        return /^https?:$/.test(readAddress(chosen.join('')).protocol);
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { numRuns: 3000 },
  );
});
