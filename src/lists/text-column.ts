import type { LongText } from '../base/long-text.ts';
import { inSteps, type Steps } from '../base/steps.ts';
import { PathTable, withRoom } from './path-table.ts';

/** ASCII text that some rows have and that many may share. Each distinct text is kept once. */
export interface TextColumn {
  /** Every text, end to end; `ends` tells where each stops. */
  readonly texts: LongText;
  readonly ends: Uint32Array;
  /** By row: which text it has, counting from 1, or 0 for none. */
  readonly numbers: Uint32Array;
}

export function textAt(column: TextColumn | undefined, row: number): string | undefined {
  const number = column?.numbers[row];
  return number ? column.texts.slice(column.ends[number - 2] ?? 0, column.ends[number - 1]) : undefined;
}

export class TextColumnBuilder {
  readonly #texts = new PathTable();
  #numbers = new Uint32Array(0);

  /** Without a text, the row loses the one that it had. An empty one says only that there is some, so that stays. */
  set(row: number, text: string | undefined): void {
    if (text === undefined ? row >= this.#numbers.length : text === '' && this.#numbers[row]) return;
    const number = text === undefined ? 0 : this.#texts.numberOf(text) + 1;
    (this.#numbers = withRoom(this.#numbers, row + 1))[row] = number;
  }

  /** A column of `size` rows. Undefined if there are no texts. */
  build(size: number): TextColumn | undefined {
    if (this.#texts.size === 0) return undefined;
    const { paths, pathEnds } = this.#texts.join();
    return { texts: paths, ends: pathEnds, numbers: withRoom(this.#numbers, size).slice(0, size) };
  }
}

/**
 * A column of `size` rows, into which the rows of `column` fold by `rowFor`. The later text stands, and so does the
 * lack of one in a row that `isWhole`.
 */
export function* foldTexts(
  column: TextColumn,
  rowFor: Uint32Array,
  size: number,
  isWhole: (row: number) => boolean,
): Steps<TextColumn> {
  const numbers = new Uint32Array(size);
  yield* inSteps(rowFor.length, (row) => {
    if (column.numbers[row] || isWhole(row)) numbers[rowFor[row]!] = column.numbers[row]!;
  });
  return { ...column, numbers };
}
