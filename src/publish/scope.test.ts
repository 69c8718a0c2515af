import { expect, test } from 'vitest';
import { InputError } from '../base/input-error.ts';
import { readScope, scopeName } from './scope.ts';

const folder = (text) => readScope({ kind: 'folder', folder: text, types: '' });
const types = (text) => readScope({ kind: 'types', folder: '', types: text });

test.each([
  ['drafts', '/drafts/'],
  [' /a//b/* ', '/a/b/'],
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
  expect(types('PDF, *.docx .pdf,tar.gz')).toEqual({ kind: 'types', types: ['pdf', 'docx', 'tar.gz'] });
});

test.each(['', 'pdf|doc', 'p"df', 'pdf\ndoc', '*'])('refuses the types %j', (text) => {
  expect(() => types(text)).toThrow(InputError);
});

test('different scopes get different short names', () => {
  const names = [folder('pdf'), folder('PDF'), folder('p/df'), folder('é'.repeat(99)), types('pdf')].map(scopeName);
  expect(new Set(names).size).toBe(names.length);
  for (const name of names) expect(name).toMatch(/^[a-z\d_]{1,40}$/);
});
