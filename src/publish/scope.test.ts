import { expect, test } from 'vitest';
import { InputError } from '../base/input-error.ts';
import { scopeName } from './scope.ts';
import { folder, page, types } from './testing/scopes.ts';

test.each([
  ['https://ann:secret@example.com/docs/price list.pdf#page=2', '/docs/price%20list.pdf', null],
  ['/get.pdf?id=3', '/get.pdf', '?id=3'],
  ['example.com', '/', ''],
])('reads the page %j', (text, path, query) => expect(page(text)).toEqual({ kind: 'page', path, query }));

test.each([' ', '/a /b', 'ftp://example.com/a', '/docs/*.pdf', `/${'a'.repeat(600)}`, `/${','.repeat(400)}`])(
  'refuses the page %j',
  (text) => {
    expect(() => page(text)).toThrow(InputError);
  },
);

test.each([
  [folder, '/docs/price-list.pdf'],
  [folder, 'https://example.com/about.html'],
  [types, 'report.pdf'],
  [types, 'docx, /docs/q1.report.pdf'],
])('sends a file’s name to its own scope (%#)', (scope, text) => expect(() => scope(text)).toThrow('Choose One URL'));

test.each([
  ['drafts', '/drafts/'],
  [' /a//b/* ', '/a/b/'],
  ['/node.js/', '/node.js/'],
  ['v1.2/docs', '/v1.2/docs/'],
  ['https://example.com/caf%c3%a9%20x/', '/café x/'],
])('reads the folder %j', (text, path) => expect(folder(text)).toEqual({ kind: 'folder', folder: path }));

test.each([
  '',
  '/',
  '/a"b',
  "/a'b",
  '/<b>',
  '/a\nb',
  '/a%0Ab',
  '/$uri',
  '/{x}',
  '/a*b',
  '/a?b',
  '/a#b',
  '/:id',
  '/\ud800',
  'a'.repeat(201),
])('refuses the folder %j', (text) => expect(() => folder(text)).toThrow(InputError));

test('reads file types however they are listed', () => {
  expect(types('PDF, *.docx .pdf,tar.gz .min.js')).toEqual({
    kind: 'types',
    types: ['pdf', 'docx', 'tar.gz', 'min.js'],
  });
});

test.each([',', 'pdf|doc', 'p"df', 'pdf\ndoc', '*'])('refuses the types %j', (text) => {
  expect(() => types(text)).toThrow(InputError);
});

test('different scopes get different short names', () => {
  const names = [
    folder('pdf'),
    folder('PDF'),
    folder('p/df'),
    folder('é'.repeat(99)),
    types('pdf'),
    page('/pdf/'),
    page('/pdf/?a'),
  ].map(scopeName);
  expect(new Set(names).size).toBe(names.length);
  for (const name of names) expect(name).toMatch(/^[a-z\d_]{1,40}$/);
});
