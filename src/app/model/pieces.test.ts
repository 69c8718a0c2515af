import { expect, test } from 'vitest';
import { finish } from '../../base/steps.ts';
import { putTogether, takeApart } from './pieces.ts';

test('a value is the same once its frame and pieces are copied and put together, and is itself untouched', () => {
  // The first piece ends inside a surrogate pair.
  const text = `a${'😀'.repeat(2_200_000)}`;
  const shared = { text, column: new Float64Array(200_000).fill(7), short: new Uint8Array([1]), none: NaN };
  const value = { shared, again: [shared], map: new Map([[1, 2]]) };
  const { frame, pieces } = takeApart(value);
  expect([pieces.length, frame.rest.shared.text, value.shared.text === text]).toEqual([3, null, true]);

  const copy = finish(
    putTogether(
      structuredClone(frame),
      pieces.map((piece) => structuredClone(piece)),
    ),
  );
  expect(copy.again[0]).toBe(copy.shared);
  const { text: copied, column, ...rest } = copy.shared;
  expect([copied === text, column.length, column.at(-1)]).toEqual([true, 200_000, 7]);
  expect([rest, copy.map]).toEqual([{ short: shared.short, none: NaN }, value.map]);
});

test('a short value is left whole', () => {
  const value = { list: [{ text: 'short' }] };
  expect(takeApart(value).frame.rest).toBe(value);
});

test('a list’s paths stay in pieces, and are passed on so, until a worker joins them', () => {
  const paths = 'abc'.repeat(2_000_000);
  const send = (value, options?) => {
    const { frame, pieces } = structuredClone(takeApart(value));
    return finish(putTogether(frame, pieces, options));
  };
  const inPage = send({ list: { paths }, text: paths });
  expect([inPage.list.paths.pieces.length, inPage.text === paths]).toEqual([2, true]);
  expect(send(inPage, { joinsAll: true }).list.paths === paths).toBe(true);
});
