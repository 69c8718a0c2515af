import { expect, test } from 'vitest';
import { fc } from '../robots/testing/arbitraries.ts';
import { LongTextBuilder, PiecedText, piecesOf } from './long-text.ts';

test('a text in pieces reads as the string that they make up', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ maxLength: 5 })), fc.nat(30), fc.nat(30), (pieces, from, to) => {
      const [text, whole] = [new PiecedText(pieces), pieces.join('')];
      expect([text.length, String(text), text.slice(from, to), text.slice(from)]).toEqual([
        whole.length,
        whole,
        whole.slice(from, to),
        whole.slice(from),
      ]);
    }),
  );
});

test('long stretches are strung together in order, and into no one long string', () => {
  const whole = Array.from({ length: 1_500_000 }, (_, number) => number).join();
  const stretches = [
    [3, 9],
    [20, 9_000_000],
    [9_000_005, 9_000_005],
    [9_000_010, whole.length],
  ];
  for (const text of [whole, new PiecedText(piecesOf(whole))]) {
    const builder = new LongTextBuilder();
    for (const [from, to] of stretches) builder.add(text, from, to);
    const built = builder.build();
    expect(String(built) === stretches.map(([from, to]) => whole.slice(from, to)).join('')).toBe(true);
    expect(Math.max(...built.pieces.map(({ length }) => length))).toBeLessThan(whole.length / 2);
  }
});
