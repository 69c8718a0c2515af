import { expect, test } from 'vitest';
import { HashIndex } from './hash-index.ts';

test('every number of a hash is found, however the table has grown', () => {
  const index = new HashIndex();
  // Many share a slot without sharing a hash, and the last slot's run wraps round.
  const hashOf = (number: number) => ((number % 300) << 20) - 1;
  for (let number = 0; number < 900; number++) expect(index.add(hashOf(number))).toBe(number);
  for (let number = 0; number < 300; number++) {
    const hash = hashOf(number);
    const found = [index.first(hash), index.next(hash), index.next(hash), index.next(hash)];
    expect(found.sort((a, b) => a - b)).toEqual([-1, number, number + 300, number + 600]);
  }
  expect(index.first(7)).toBe(-1);
});
