import { describe, expect, test } from 'vitest';
import { InputError, orRefusal } from '../base/input-error.ts';
import { fc } from '../robots/testing/arbitraries.ts';
import { readListedUrl } from './listed.ts';
import { withoutPasswords } from './passwords.ts';
import { readPath } from './path.ts';
import { requestPath } from './request-path.ts';
import { originOf, readAddress } from './site.ts';
import { readTypedUrl } from './typed.ts';

const NO = null;
const shown = (url) => ('problem' in url ? url.problem : url.origin + url.path);

// prettier-ignore
const CASES = [
  // The text, then what it is as: a typed URL, a listed URL, a path, a site.
  ['/cart', '/cart', '/cart', '/cart', NO],
  ['cart', '/cart', 'not-a-url', '/cart', NO],
  ['?q=a b', '/?q=a%20b', '/?q=a%20b', '/?q=a%20b', NO],
  ['/old files/a', '/old%20files/a', '/old%20files/a', '/old%20files/a', NO],
  ['annual report.pdf', '/annual%20report.pdf', '/annual%20report.pdf', '/annual%20report.pdf', NO],
  ['wiki/Special:Search', '/wiki/Special:Search', '/wiki/Special:Search', '/wiki/Special:Search', NO],
  ['//a', '//a/', '//a', '//a', NO],

  // A dotted word is a host only where that is plain.
  ['secret.htm', '/secret.htm', '/secret.htm', '/secret.htm', 'https://secret.htm'],
  ['error.log', '/error.log', '/error.log', '/error.log', 'https://error.log'],
  ['setup.exe', '/setup.exe', '/setup.exe', '/setup.exe', 'https://setup.exe'],
  ['login.action?next=1', '/login.action?next=1', '/login.action?next=1', '/login.action?next=1', 'https://login.action'],
  ['backup.sql', '/backup.sql', '/backup.sql', '/backup.sql', 'https://backup.sql'],
  ['v1.2/docs', '/v1.2/docs', '/v1.2/docs', '/v1.2/docs', NO],
  ['archive.zip', 'host-or-page', 'host-or-page', '/archive.zip', 'https://archive.zip'],
  ['login.do?id=1', 'host-or-page', 'host-or-page', '/login.do?id=1', 'https://login.do'],
  ['onet.pl/news', '//onet.pl/news', '//onet.pl/news', NO, 'https://onet.pl'],
  ['www.acme.app', '//www.acme.app/', '//www.acme.app/', '/www.acme.app', 'https://www.acme.app'],
  ['Example.COM', '//example.com/', '//example.com/', '/Example.COM', 'https://example.com'],
  ['shop.co.uk/cart', '//shop.co.uk/cart', '//shop.co.uk/cart', NO, 'https://shop.co.uk'],
  ['example.com:443/a', '//example.com:443/a', '//example.com:443/a', NO, 'https://example.com'],
  ['localhost:3000', '//localhost:3000/', 'not-a-url', '/localhost:3000', 'http://localhost:3000'],
  ['localhost:8443/a', '//localhost:8443/a', '//localhost:8443/a', NO, 'https://localhost:8443'],
  ['192.168.1.5/a', '//192.168.1.5/a', '//192.168.1.5/a', NO, 'http://192.168.1.5'],

  ['HTTP://Example.COM:80/a/../B#top', 'http://example.com/B', 'http://example.com/B', '/B', 'http://example.com'],
  ['https://localhost:3000', 'https://localhost:3000/', 'https://localhost:3000/', '/', 'https://localhost:3000'],
  ['https://ann:secret@example.com/a', 'https://example.com/a', 'https://example.com/a', '/a', 'https://example.com'],
  ['https://bücher.example/é', 'https://xn--bcher-kva.example/%C3%A9', 'https://xn--bcher-kva.example/%C3%A9', '/%C3%A9', 'https://xn--bcher-kva.example'],
  ['example.com/go?to=http://b.example', '//example.com/go?to=http://b.example', '//example.com/go?to=http://b.example', NO, 'https://example.com'],

  // As it is copied from mail, JSON, Markdown and spreadsheets.
  ['"https://a.example/b",', 'https://a.example/b', 'not-a-url', '/b', 'https://a.example'],
  ['<https://a.example/b>', 'https://a.example/b', 'not-a-url', '/b', 'https://a.example'],
  ['\u200e/b\u200b', '/b', '/%E2%80%8E/b%E2%80%8B', '/b', NO],
  ['https：//a.example／b？c', 'https://a.example/b?c', 'mistyped-scheme', '/b?c', 'https://a.example'],
  ['／b／', '/b/', 'not-a-url', '/b/', NO],
  ['/Ｑ＆Ａ', '/%EF%BC%B1%EF%BC%86%EF%BC%A1', '/%EF%BC%B1%EF%BC%86%EF%BC%A1', '/%EF%BC%B1%EF%BC%86%EF%BC%A1', NO],
  ['“/b”', '/b', 'not-a-url', '/b', NO],
  ['[Boots](https://a.example/b)', 'https://a.example/b', 'not-a-url', '/b', 'https://a.example'],
  ['Boots\thttps://a.example/b\t200', 'https://a.example/b', 'not-a-url', '/b', NO],
  ['Boots\t200', 'not-a-url', 'not-a-url', NO, NO],
  ['<a href="/b">', 'not-a-url', 'not-a-url', NO, NO],
  ['a.example/b https://a.example/c', 'several', '//a.example/b%20https://a.example/c', NO, 'https://a.example'],

  ['', 'not-a-url', 'not-a-url', NO, NO],
  ['my blog', 'not-a-url', 'not-a-url', '/my%20blog', NO],
  ['(not set)', 'not-a-url', 'not-a-url', '/(not%20set)', NO],
  ['# a note', 'not-a-url', 'not-a-url', NO, NO],
  ['Disallow: /a.pdf', 'not-a-url', 'not-a-url', NO, NO],
  ['mailto:ann@example.com', 'not-web', 'not-web', '/mailto:ann@example.com', NO],
  ['ann@example.com', 'bad-host', 'bad-host', '/ann@example.com', NO],
  ['ftp://example.com/a', 'not-web', 'not-web', NO, NO],
  ['javascript:alert(1)', 'not-web', 'not-a-url', '/javascript:alert(1)', NO],
  ['http://', 'no-host', 'no-host', NO, NO],
  ['https:/example.com/a', 'mistyped-scheme', 'mistyped-scheme', NO, NO],
  ['https://exa mple.com/', 'bad-host', 'bad-host', NO, NO],
  ['https://a.example,b.example/', 'bad-host', 'bad-host', NO, NO],
  ['https://example.com:port/', 'bad-host', 'bad-host', NO, NO],
];

test.each(CASES)('%j', (text, ...readings) => {
  const path = orRefusal(() => readPath(text));
  expect([
    shown(readTypedUrl(text)),
    shown(readListedUrl(text)),
    path instanceof InputError ? NO : path,
    originOf(text),
  ]).toEqual(readings);
});

test("the site's own name is its host", () => {
  expect(shown(readTypedUrl('acme.app', 'https://acme.app'))).toBe('//acme.app/');
  expect(readPath('Acme.app/docs', 'https://acme.app')).toBe('/docs');
});

test.each([
  ['http://stage:secret@a.example/b', 'http://a.example/b'],
  ['/a\nstage:secret@a.example/b\n/c', '/a\na.example/b\n/c'],
  ['"https://token@a.example"', '"https://a.example"'],
  ['https://stage:p@ss@a.example/@ann', 'https://a.example/@ann'],
  ['https://stage:se#c/ret@a.example/b', 'https://a.example/b'],
  ['https://a.example:8080/@ann', 'https://a.example:8080/@ann'],
  ['/img/a:b@2x.png?to=ann@a.example', '/img/a:b@2x.png?to=ann@a.example'],
])('%j without passwords is %j', (text, clean) => {
  expect(withoutPasswords(text)).toBe(clean);
});

describe('any text', () => {
  const piece = fc.constantFrom(
    'http://',
    'https:',
    '//',
    '/',
    '.',
    '..',
    'a',
    'a.com',
    'a.zip',
    ':80',
    '?',
    '#',
    '@',
    '[',
    ' ',
    '\\',
    'é',
    '%2e',
    '\ud800',
  );
  const check = (holds) => fc.assert(fc.property(fc.string({ unit: piece }), holds), { numRuns: 3000 });

  test('that is read as a URL has the path that the library checks', () => {
    check((text) => {
      const url = readTypedUrl(text);
      if ('path' in url) expect(url.path).toBe(requestPath(text));
    });
  });

  test('gives a web address without a password, or is refused', () => {
    check((text) => {
      const url = orRefusal(() => readAddress(text));
      if (url instanceof URL) expect(url.href).toMatch(/^https?:\/\/[^@/]+\//);
      expect(originOf(text)).toBe(url instanceof URL ? url.origin : null);
    });
  });
});
