// To copy a million URLs to a worker or into storage would hold the page, so their columns go a piece to a task.

import { PiecedText, piecesOf, type LongText } from '../../base/long-text.ts';
import type { Steps } from '../../base/steps.ts';

export type Piece = string | ArrayBufferView;

/** Where something was taken out of a value, and in how many pieces. */
export interface Cut {
  readonly path: readonly string[];
  readonly pieces: number;
}

/** A value less its long strings and typed arrays. */
export interface Frame<Value> {
  readonly rest: Value;
  readonly cuts: readonly Cut[];
}

/** In characters or bytes. Anything shorter stays where it is. */
const LEAST_CUT = 2 ** 20;
/** The properties of lists and visits that are a `LongText`. */
const LONG_TEXTS = new Set(['paths', 'texts']);

/** Looks into plain objects and arrays, and leaves `value` as it is. The pieces are in the order of the cuts. */
export function takeApart<Value>(value: Value): { frame: Frame<Value>; pieces: Piece[] } {
  const cuts: Cut[] = [];
  const pieces: Piece[] = [];
  const path: string[] = [];
  /** An object that occurs twice is still one when it is put together. */
  const cutCopies = new Map<unknown, object>();

  function restOf(part: unknown): unknown {
    if (isLong(part)) {
      const own = ArrayBuffer.isView(part) ? [part] : piecesOf(part);
      cuts.push({ path: [...path], pieces: own.length });
      pieces.push(...own);
      return null;
    }
    if (!isPlain(part)) return part;
    if (cutCopies.has(part)) return cutCopies.get(part);
    for (const key of Object.keys(part)) {
      path.push(key);
      const rest = restOf(part[key]);
      path.pop();
      if (Object.is(rest, part[key])) continue;
      if (!cutCopies.has(part)) cutCopies.set(part, Array.isArray(part) ? [...part] : { ...part });
      Reflect.set(cutCopies.get(part)!, key, rest);
    }
    return cutCopies.get(part) ?? part;
  }

  return { frame: { rest: restOf(value) as Value, cuts }, pieces };
}

/** Puts the pieces back, into the frame itself. Throws if any is missing. Only a worker can afford to join all text. */
export function* putTogether<Value>(
  frame: Frame<Value>,
  pieces: readonly Piece[],
  { joinsAll = false } = {},
): Steps<Value> {
  let used = 0;
  for (const cut of frame.cuts) {
    const own = pieces.slice(used, (used += cut.pieces));
    if (own.length < cut.pieces) throw new Error('A piece is missing.');
    const keys = ['rest', ...cut.path];
    const holder = keys.slice(0, -1).reduce<object>((part, key) => Reflect.get(part, key) as object, frame);
    const [key, texts] = [keys.at(-1)!, own as string[]];
    if (own.length === 1) Reflect.set(holder, key, own[0]);
    else Reflect.set(holder, key, LONG_TEXTS.has(key) && !joinsAll ? new PiecedText(texts) : texts.join(''));
    yield used / pieces.length;
  }
  return frame.rest;
}

function isLong(part: unknown): part is Piece | LongText {
  if (part instanceof PiecedText) return true;
  return (typeof part === 'string' ? part.length : ArrayBuffer.isView(part) ? part.byteLength : 0) >= LEAST_CUT;
}

function isPlain(part: unknown): part is Record<string, unknown> {
  return typeof part === 'object' && part !== null && (Array.isArray(part) || part.constructor === Object);
}
