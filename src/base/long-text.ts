import { firstIndexWhere } from './bisect.ts';

/**
 * Text that may run to hundreds of megabytes. The page keeps such a text in pieces, since to join them is one step that
 * would hold it. A worker is given a string, for which `String(text)` costs nothing.
 */
export type LongText = string | PiecedText;

const PIECE_LENGTH = 2 ** 22;

export class PiecedText {
  readonly length: number;
  readonly #ends: readonly number[];

  constructor(readonly pieces: readonly string[]) {
    let end = 0;
    this.#ends = pieces.map((piece) => (end += piece.length));
    this.length = end;
  }

  /** As a string's, but neither end may be negative. */
  slice(from = 0, to = this.length): string {
    const parts = this.between(from, to);
    return parts.length === 1 ? parts[0]! : parts.join('');
  }

  /** The same as a part of each piece, which copies nothing. */
  between(from: number, to: number): string[] {
    const parts: string[] = [];
    for (let at = firstIndexWhere(this.#ends, (end) => end > from); at < this.pieces.length; at++) {
      const start = this.#ends[at - 1] ?? 0;
      if (start >= to) break;
      parts.push(this.pieces[at]!.slice(Math.max(0, from - start), to - start));
    }
    return parts;
  }

  toString(): string {
    return this.pieces.join('');
  }
}

/** Some or all of a text, in parts that are each quick to copy. */
export function piecesOf(text: LongText, from = 0, to = text.length): string[] {
  if (typeof text !== 'string') return text.between(from, to);
  const parts: string[] = [];
  for (let at = from; at < to; at += PIECE_LENGTH) parts.push(text.slice(at, Math.min(to, at + PIECE_LENGTH)));
  return parts;
}

/** Strings stretches of other texts together, and joins no more than a piece at a time. */
export class LongTextBuilder {
  readonly #pieces: string[] = [];
  #parts: string[] = [];
  #length = 0;

  add(text: LongText, from: number, to: number): void {
    for (const part of piecesOf(text, from, to)) {
      if (this.#length + part.length > PIECE_LENGTH) this.#endPiece();
      this.#parts.push(part);
      this.#length += part.length;
    }
  }

  build(): LongText {
    this.#endPiece();
    return this.#pieces.length === 1 ? this.#pieces[0]! : new PiecedText(this.#pieces);
  }

  #endPiece(): void {
    this.#pieces.push(this.#parts.join(''));
    [this.#parts, this.#length] = [[], 0];
  }
}
