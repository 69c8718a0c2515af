import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { InputError } from '../base/input-error.ts';
import { parse } from '../robots/parse.ts';
import { fc } from '../robots/testing/arbitraries.ts';
import { requestPath } from '../url/request-path.ts';
import { brokenExpectations, contradictions } from './expectations.ts';
import { readExpectations, writeExpectations } from './expectations-file.ts';

const stored = readFileSync(new URL('fixtures/expectations-1.txt', import.meta.url), 'utf8');
const expectations = [
  { agent: 'Googlebot', url: '/', allowed: true },
  { agent: 'bingbot', url: 'https://example.com/products/café?page=2', allowed: true },
  { agent: '*', url: '/admin/', allowed: false },
  { agent: 'Sogou web spider', url: '/search', allowed: false },
];

test.each([
  ['as stored', stored],
  ['with a BOM and CRLF', `\uFEFF${stored.replaceAll('\n', '\r\n')}`],
  ['with CR and tabs', stored.replaceAll('\n', '\r').replace(/ {2,}/g, '\t')],
  ['with capitals and colons', stored.replace(/^(allowed|blocked|version)/gm, (word) => `${word.toUpperCase()}:`)],
  ['without its version', stored.replace('version 1', '')],
  ['written again', writeExpectations(expectations)],
])('a version 1 file opens %s', (_, text) => {
  expect(readExpectations(text)).toEqual(expectations);
});

test.each([
  ['version 2', 'not version 1'],
  ['Disallow: /a', 'must start with'],
  ['allowed Googlebot', 'has no URL'],
  ['allowed Googlebot cart', 'has no URL'],
  ['blocked /a', 'names no crawler'],
  ['blocked * /a /b', 'more than one URL'],
  ['allowed * /a old page', 'goes on after its URL'],
  ['blocked Googlebot bingbot /a', 'more than one crawler'],
  ['blocked Googlebot, bingbot /a', 'more than one crawler'],
])('%s is refused by its line', (line, reason) => {
  expect(() => readExpectations(`# mine\n${line}`)).toThrow(new RegExp(`^Line 2, \`.*${reason}`));
});

test('a broken expectation carries the actual verdict and its line', () => {
  expect(brokenExpectations(parse('User-agent: *\nDisallow: /products\nDisallow: /admin'), expectations)).toEqual([
    { ...expectations[1], actual: { allowed: false, line: 2 } },
    { ...expectations[3], actual: { allowed: true, line: null } },
  ]);
});

const textOf = (...parts: string[]) => fc.array(fc.constantFrom(...parts)).map((chosen) => chosen.join(''));

test('any typed URL is written so that it reads back as the same request', () => {
  fc.assert(
    fc.property(textOf('/', 'a', ' ', '#', '\n', 'é', '?', 'example.com', 'http://'), (url) => {
      const read = readExpectations(writeExpectations([{ agent: 'MyBot', url, allowed: true }]));
      expect(read.map((expectation) => requestPath(expectation.url))).toEqual([requestPath(url)]);
    }),
    { numRuns: 1000 },
  );
});

test('any text is read or refused with an InputError', () => {
  fc.assert(
    fc.property(textOf('allowed ', 'version ', '1', '* ', '/', '#', '\n', '\r', '\0', '\ud800', ' '), (text) => {
      try {
        readExpectations(text);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
  );
});

test('whatever name is saved loads whole', () => {
  fc.assert(
    fc.property(textOf('GPTBot', 'CCBot', 'a', ' ', ', ', '"', '#', ' /', '(', '*', 'é').filter(Boolean), (agent) => {
      const saved = [{ agent, url: '/a', allowed: false }];
      expect(readExpectations(writeExpectations(saved))).toEqual(saved);
    }),
    { numRuns: 1000 },
  );
});

test('a name with a comma opens as release 1.0.0 saved it, but not as a person would write it', () => {
  const header = writeExpectations([]);
  expect(readExpectations(`${header}blocked  AhrefsBot, SemrushBot  /a`)).toEqual([
    { agent: 'AhrefsBot, SemrushBot', url: '/a', allowed: false },
  ]);
  expect(() => readExpectations(`${header}blocked AhrefsBot, SemrushBot /a`)).toThrow('more than one crawler');
});

test('a saved file holds no password', () => {
  expect(writeExpectations([{ agent: '*', url: 'https://stage:secret@a.example/', allowed: true }])).toContain(
    ' https://a.example/\n',
  );
});

test('opposite verdicts on one path contradict each other, whatever the host or the letter case', () => {
  const read = readExpectations(
    'allowed gptbot https://a.example/x\nblocked GPTBot /x\nblocked CCBot /x\nblocked CCBot /x',
  );
  expect(contradictions(read)).toEqual([read[0]]);
});
