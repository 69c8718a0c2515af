import { expect, test } from 'vitest';
import { fc } from '../robots/testing/arbitraries.ts';
import { requestPath } from './request-path.ts';
import { readTypedUrl } from './typed.ts';

test.each([
  ['/cart', '', '/cart'],
  ['cart', '', '/cart'],
  ['secret.htm', '', '/secret.htm'],
  ['annual report.pdf', '', '/annual%20report.pdf'],
  ['?q=a b', '', '/?q=a%20b'],
  ['  /old files/a ', '', '/old%20files/a'],
  ['wiki/Special:Search', '', '/wiki/Special:Search'],
  ['//a', '//a', '/'],
  ['Example.com/cart', '//example.com', '/cart'],
  ['example.com:443/a', '//example.com:443', '/a'],
  ['localhost:3000/a', '//localhost:3000', '/a'],
  ['https://example.com/old files/a', 'https://example.com', '/old%20files/a'],
  ['HTTP://Example.COM:80/a/../B#top', 'http://example.com', '/B'],
  ['https://ann:secret@example.com/a', 'https://example.com', '/a'],
  ['https://bücher.example/é', 'https://xn--bcher-kva.example', '/%C3%A9'],
])('reads %j', (text, origin, path) => {
  expect(readTypedUrl(text)).toEqual({ origin, path });
});

test.each([
  ['', 'Not a URL'],
  ['not a url', 'Not a URL'],
  ['(not set)', 'Not a URL'],
  ['# a note', 'Not a URL'],
  ['Disallow: /a.pdf', 'Not a URL'],
  ['mailto:x', 'Not an http'],
  ['mailto:ann@example.com', 'Not an http'],
  ['ftp://example.com/a', 'Not an http'],
  ['http://', 'missing'],
  ['https:/example.com/a', 'starts with http'],
  ['https://exa mple.com/', 'host name'],
  ['https://example.com:port/', 'host name'],
  ['ann@example.com', 'host name'],
])('gives a reason for %j', (text, reason) => {
  expect(readTypedUrl(text)).toEqual({ problem: expect.stringContaining(reason) });
});

test('agrees with requestPath on any text', () => {
  const piece = fc.constantFrom(
    'http://',
    '//',
    '/',
    '.',
    '..',
    'a',
    'a.com',
    ':80',
    '?',
    '#',
    ' ',
    'é',
    '%2e',
    '\ud800',
  );
  fc.assert(
    fc.property(fc.string({ unit: piece }), (text) => {
      const url = readTypedUrl(text);
      if ('path' in url) expect(url.path).toBe(requestPath(text));
    }),
    { numRuns: 3000 },
  );
});
