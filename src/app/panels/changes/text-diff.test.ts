import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textDiff } from './text-diff.ts';

const changed = (before: string, after: string) =>
  textDiff(before, after)!
    .hunks.flat()
    .filter(({ kind }) => kind !== 'same');

test.each([
  ['a line after a last one without a line end', 'a\nb', 'a\nb\nc\n', ['added 3 c']],
  ['a last line deleted', 'a\nb\nc', 'a\nb', ['removed 3 c']],
  [
    'a line that starts like its neighbour',
    'x\nDisallow: /b\n',
    'x\nDisallow: /a\nDisallow: /b\n',
    ['added 2 Disallow: /a'],
  ],
  ['two edits around an untouched line', 'a\n\nb', 'A\n\nB', ['removed 1 a', 'added 1 A', 'removed 3 b', 'added 3 B']],
  ['a first line', '', 'a', ['added 1 a']],
])('%s is all that shows', (_, before, after, lines) => {
  expect(changed(before, after).map(({ kind, number, text }) => `${kind} ${number} ${text}`)).toEqual(lines);
});

test('changes are shown apart only where lines between them are left out', () => {
  const { hunks } = textDiff('a\nb\nc\nd\ne\nf', 'b\nC\nd\ne')!;
  expect(hunks.map((lines) => lines.map(({ text }) => text).join(''))).toEqual(['abcC', 'ef']);
});

test('without the lines that it marks, the two texts are the same', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', 'c', 'd', ''), { maxLength: 12 });
  fc.assert(
    fc.property(lines, lines, (a, b) => {
      const marked = changed(['x', ...a, ''].join('\n'), ['x', ...b, ''].join('\n'));
      const without = (text: string[], mark: string) =>
        text.filter((_, index) => !marked.some(({ kind, number }) => kind === mark && number === index + 2));
      expect(without(a, 'removed')).toEqual(without(b, 'added'));
    }),
  );
});

test('a long file less every tenth line is followed, and one turned upside down is not', () => {
  const lines = Array.from({ length: 30_000 }, (_, index) => `Disallow: /${index}`);
  const thinned = lines.filter((_, index) => index % 10 !== 9);
  expect(textDiff(lines.join('\n'), thinned.join('\n'))?.omitted).toBe(2700);
  expect(textDiff(lines.join('\n'), lines.toReversed().join('\n'))).toBeNull();
});
