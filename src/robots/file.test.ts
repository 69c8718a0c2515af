import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { InputError } from '../base/input-error.ts';
import { MAX_ROBOTS_BYTES } from '../base/limits.ts';
import { readRobotsFile, textForCrawlers } from './file.ts';
import { parse } from './parse.ts';
import { fc } from './testing/arbitraries.ts';

const text = 'User-agent: *\r\nDisallow: /café\r\n';

test.each([
  ['utf-8', false, Buffer.from(text)],
  ['utf-8', true, Buffer.from(`\uFEFF${text}`)],
  ['utf-16le', true, Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['utf-16le', false, Buffer.from(text, 'utf16le')],
  ['utf-16be', true, Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['utf-16be', false, Buffer.from(text, 'utf16le').swap16()],
  ['windows-1252', false, Buffer.from(text, 'latin1')],
])('%s, BOM %s, opens as the same text', (encoding, hasBom, bytes) => {
  expect(readRobotsFile(bytes)).toEqual({
    text,
    encoding,
    hasBom,
    misread: encoding === 'windows-1252' ? text.replace('é', '%e9') : undefined,
  });
});

test.each(['', 'Disallow: /a\0b', '# \uFFFD'])('%j is UTF-8 text', (content) => {
  expect(readRobotsFile(Buffer.from(content))).toEqual({ text: content, encoding: 'utf-8', hasBom: false });
});

test('a stray byte leaves the UTF-8 around it intact', () => {
  const bytes = Buffer.concat([Buffer.from(text), Buffer.from('# ©', 'latin1')]);
  expect(readRobotsFile(bytes).text).toBe(`${text}# ©`);
});

test('Windows-1252 is more than Latin-1', () => {
  expect(readRobotsFile(Buffer.from('# c\x9cur, 5 \x80', 'latin1')).text).toBe('# cœur, 5 €');
});

test('binary and oversized files are refused', () => {
  expect(() => readRobotsFile(gzipSync(text))).toThrow('not a text file');
  expect(() => readRobotsFile(Buffer.alloc(MAX_ROBOTS_BYTES + 1, 'a'))).toThrow('over 10 MiB');
  expect(readRobotsFile(Buffer.alloc(MAX_ROBOTS_BYTES, 'a')).text).toHaveLength(MAX_ROBOTS_BYTES);
});

test.each([
  ['utf8', '/café', false],
  ['latin1', '/café', true],
  ['latin1', '/caf%E9', false],
  ['utf16le', '/café', true],
] as const)('crawlers reading %s: %s allowed is %s', (encoding, url, allowed) => {
  const robots = parse(textForCrawlers(Buffer.from(text, encoding)));
  expect(['Googlebot', 'MyBot'].map((agent) => robots.check(url, agent).allowed)).toEqual([allowed, allowed]);
});

test('any bytes are read or refused with an InputError, and UTF-8 loses nothing', () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      let file;
      try {
        file = readRobotsFile(bytes);
      } catch (error) {
        return error instanceof InputError;
      }
      return file.encoding !== 'utf-8' || Buffer.from((file.hasBom ? '\uFEFF' : '') + file.text).equals(bytes);
    }),
    { numRuns: 1000 },
  );
});
