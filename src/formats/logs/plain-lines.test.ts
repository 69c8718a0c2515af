import fc from 'fast-check';
import { expect, test } from 'vitest';
import { read } from '../testing/read.ts';
import { PlainLines } from './plain-lines.ts';

const LINE = '192.0.2.1 - - [01/Dec/2026:10:00:07 +0100] "GET /a.b?c=%C3%A9 HTTP/1.1" 200 512 "-" "GPTBot/1.2"';

test.each([
  ['the combined format', LINE],
  ['a virtual host', `a.com:443 ${LINE}`],
  ['a named client', LINE.replace('192.0.2.1', 'dsl-1.isp.example')],
  ["Kubernetes' wrapper", `2026-12-01T09:00:08.1Z stdout F ${LINE}`],
  ['IPv6 and a login', LINE.replace('192.0.2.1 - -', '2001:db8::1 - ann')],
  ['a referrer, and fields after the header', `${LINE.replace('"-"', '"https://a.com/"')} "-" 0.003`],
])('%s takes the short cut', (_, line) => {
  const lines = new PlainLines(() => '');
  lines.load(`first\n${line}\n`);
  expect(lines.requestOn(line, 6)).toMatchObject({
    path: '/a.b?c=%C3%A9',
    time: Date.UTC(2026, 11, 1, 9, 0, 7),
    bytes: 512,
    agent: 'GPTBot/1.2',
  });
});

/** Mostly one of the plain ones, so that whole lines are often plain. */
const part = (plain: string[], odd: string[]) =>
  fc.oneof({ weight: 12, arbitrary: fc.constantFrom(...plain) }, fc.constantFrom(...plain, ...odd));

const line = fc
  .tuple(
    part(['', '', 'web | ', '2026-12-05T09:00:00Z '], ['\x1b[0m', 'web |  ', 'web | Dec  1 10:00:00 nginx: ', '# ']),
    part(['', 'a.com:80 ', 'dead.cafe '], ['localhost:80 ', '_ ', '-a.com ']),
    part(['192.0.2.1', '::1', 'dead.cafe', 'dsl.isp.example'], ['-', '-a.example', '192.0.2.1, 10.0.0.1']),
    part([' - - ', ' - a@b '], [' x - ', ' - a b ', ' - "" ', ' ']),
    part(['[01/Dec/2026', '[02/Dec/2026', '[01/Nov/2026', '[01/Dec/2027'], ['[39/Dec/2026', '[01/dec/2026']),
    part([':10:00:00', ':10:00:59', ':10:01:00', ':11:00:00'], [':23:59:60', ':24:00:01', ':99:00:00']),
    part([' +0000] ', ' -0000] ', ' +0530] ', ' -0530] ', ' +0500] '], ['] ']),
    part(['"GET ', '"POST ', '"PROPFIND '], ['"get ', '"']),
    part(
      ['/', '//a', '/a.b?c=%C3%A9'],
      ['/%c3', '/a/../b', '/a#b', '/a b', '/a"b', '/\\x41', '/é', '*', 'http://b.com/'],
    ),
    part([' HTTP/1.1" ', ' HTTP/2" '], ['" ']),
    part(['200 ', '301 ', '304 '], ['000 ', '999 ', '- ']),
    part(['0', '512', '-'], ['1e3', '9'.repeat(16), '-1']),
    part([' "-"', ' ""', ' "-a"', ' "https://a.com/"'], ['', ' "\\" "', ' "a"b"', ' 0.1 "-"', ' "é"']),
    part([' "GPTBot/1.2"', ' "-"', ' ""', ' "-a"'], ['', ' "cut', ' "a\\"b"', ' "a\\\\"', '  "Bot/1"']),
    part(['\n', ' "-"\n', ' \r\n'], ['\n\n', '\0\n']),
  )
  .map((parts) => parts.join(''));

test('the short cut gives just what the layouts give', async () => {
  await fc.assert(
    fc.asyncProperty(fc.constantFrom('', '\uFEFF'), fc.array(line, { size: 'medium' }), async (mark, lines) => {
      const all = [`${LINE}\n`, ...lines];
      // A line that starts with a space is never plain.
      expect(await read(mark + all.join(''))).toEqual(await read(mark + all.map((one) => ` ${one}`).join('')));
    }),
    { numRuns: 150, seed: 1 },
  );
});
