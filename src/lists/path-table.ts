import { InputError } from '../base/input-error.ts';
import { MAX_LIST_BYTES } from '../base/limits.ts';
import { formatBytes } from '../base/wording.ts';
import { HashIndex } from './hash-index.ts';

/** The longest string that every engine can make is a few characters short of 512 MiB. */
const MOST_BYTES = MAX_LIST_BYTES - 1024;

/** A path is copied behind the others before it is looked up. */
const SPARE_BYTES = 1024;

type Column = Uint8Array | Uint16Array | Uint32Array | Int32Array | Float64Array;

/** The column itself, or a longer copy if it is shorter than `length`. */
export function withRoom<T extends Column>(column: T, length: number): T {
  if (length <= column.length) return column;
  const longer = new (column.constructor as new (length: number) => T)(Math.ceil(length * 1.5));
  longer.set(column);
  return longer;
}

function checkTotal(bytes: number): void {
  if (bytes > MOST_BYTES) throw new InputError(`The URLs add up to more than ${formatBytes(MAX_LIST_BYTES)}.`);
}

/**
 * Numbers each distinct request path, which is always ASCII. The paths are copied into one array of bytes: a Map of
 * strings takes several times the memory, and a string cut from a file keeps the whole chunk that it was cut from alive.
 */
export class PathTable {
  #size = 0;
  #bytes: Uint8Array;
  #ends: Uint32Array;
  readonly #index: HashIndex;

  /** It grows as needed, but each time leaves a copy behind. So give the room for paths that are known beforehand. */
  constructor(paths = 16, bytes = 0) {
    this.#bytes = new Uint8Array(bytes + SPARE_BYTES);
    this.#ends = new Uint32Array(paths);
    this.#index = new HashIndex(paths);
  }

  /** How many paths it has, which is the number that the next one gets. */
  get size(): number {
    return this.#size;
  }

  /** The number of this path. A new one gets the next number if it may be added, and -1 if not. */
  numberOf(path: string, mayAdd = true): number {
    const start = this.#startOf(this.#size);
    const end = start + path.length;
    checkTotal(end);
    const bytes = (this.#bytes = withRoom(this.#bytes, end));
    let hash = 0x9e3779b1 | 0;
    for (let at = 0; at < path.length; at++) {
      hash = Math.imul(hash ^ (bytes[start + at] = path.charCodeAt(at)), 0x5bd1e995);
      hash ^= hash >>> 15;
    }

    for (let known = this.#index.first(hash); known >= 0; known = this.#index.next(hash))
      if (this.#repeats(known, start, path.length)) return known;
    if (!mayAdd) return -1;

    const added = this.#index.add(hash);
    (this.#ends = withRoom(this.#ends, ++this.#size))[added] = end;
    return added;
  }

  /** The paths with these numbers, or else all of them, end to end. */
  join(numbers: Uint32Array = new Uint32Array(this.#size).map((_, number) => number)): {
    paths: string;
    pathEnds: Uint32Array;
  } {
    let end = 0;
    const pathEnds = numbers.map((path) => (end += this.#ends[path]! - this.#startOf(path)));
    checkTotal(end);
    let bytes = this.#bytes.subarray(0, end);
    if (numbers.some((path, place) => path !== place)) {
      bytes = new Uint8Array(end);
      numbers.forEach((path, place) =>
        bytes.set(this.#bytes.subarray(this.#startOf(path), this.#ends[path]), pathEnds[place - 1] ?? 0),
      );
    }
    return { paths: new TextDecoder().decode(bytes), pathEnds };
  }

  #startOf(path: number): number {
    return path === 0 ? 0 : this.#ends[path - 1]!;
  }

  /** Whether the bytes at `start` are those of a known path. */
  #repeats(known: number, start: number, length: number): boolean {
    const [bytes, from] = [this.#bytes, this.#startOf(known)];
    if (this.#ends[known]! - from !== length) return false;
    for (let at = 0; at < length; at++) if (bytes[from + at] !== bytes[start + at]) return false;
    return true;
  }
}
