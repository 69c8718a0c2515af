import { InputError } from '../base/input-error.ts';
import { MAX_LIST_BYTES } from '../base/limits.ts';
import { formatBytes } from '../base/wording.ts';

/** The longest string that every engine can make is a few characters short of 512 MiB. */
const MOST_BYTES = MAX_LIST_BYTES - 1024;

type Column = Uint8Array | Uint16Array | Uint32Array | Int32Array | Float64Array;

/** The column itself, or a longer copy if it is shorter than `length`. */
export function withRoom<T extends Column>(column: T, length: number): T {
  if (length <= column.length) return column;
  const longer = new (column.constructor as new (length: number) => T)(Math.ceil(length * 1.5));
  longer.set(column);
  return longer;
}

/**
 * Numbers each distinct pair of an origin's index and a request path, which is always ASCII. The paths are copied
 * into one array of bytes: a Map of strings takes several times the memory, and a string cut from a file keeps the
 * whole chunk that it was cut from alive.
 */
export class PathTable {
  size = 0;
  #bytes = new Uint8Array(1024);
  #ends = new Uint32Array(16);
  #originIndexes = new Uint32Array(16);
  #hashes = new Int32Array(16);
  /** Open addressing: a row's number plus one, or 0 where free. */
  #slots = new Uint32Array(64);

  /** The row of this pair. A new pair gets the next row. */
  rowOf(originIndex: number, path: string): number {
    const start = this.#startOf(this.size);
    const end = start + path.length;
    if (end > MOST_BYTES) throw new InputError(`The URLs add up to more than ${formatBytes(MAX_LIST_BYTES)}.`);
    const bytes = (this.#bytes = withRoom(this.#bytes, end));
    let hash = Math.imul(originIndex + 1, 0x9e3779b1);
    for (let at = 0; at < path.length; at++) {
      hash = Math.imul(hash ^ (bytes[start + at] = path.charCodeAt(at)), 0x5bd1e995);
      hash ^= hash >>> 15;
    }

    const mask = this.#slots.length - 1;
    for (let slot = hash & mask; this.#slots[slot] !== 0; slot = (slot + 1) & mask) {
      const row = this.#slots[slot]! - 1;
      if (this.#hashes[row] === hash && this.#originIndexes[row] === originIndex && this.#holds(row, path)) return row;
    }

    const row = this.size++;
    (this.#ends = withRoom(this.#ends, this.size))[row] = end;
    (this.#originIndexes = withRoom(this.#originIndexes, this.size))[row] = originIndex;
    (this.#hashes = withRoom(this.#hashes, this.size))[row] = hash;
    this.#place(row);
    if (this.size * 2 > mask) this.#spread();
    return row;
  }

  columns(): { paths: string; pathEnds: Uint32Array; originIndexes: Uint32Array } {
    return {
      paths: new TextDecoder().decode(this.#bytes.subarray(0, this.#startOf(this.size))),
      pathEnds: this.#ends.slice(0, this.size),
      originIndexes: this.#originIndexes.slice(0, this.size),
    };
  }

  #startOf(row: number): number {
    return row === 0 ? 0 : this.#ends[row - 1]!;
  }

  #holds(row: number, path: string): boolean {
    const start = this.#startOf(row);
    if (this.#ends[row]! - start !== path.length) return false;
    for (let at = 0; at < path.length; at++) if (this.#bytes[start + at] !== path.charCodeAt(at)) return false;
    return true;
  }

  #place(row: number): void {
    const mask = this.#slots.length - 1;
    let slot = this.#hashes[row]! & mask;
    while (this.#slots[slot] !== 0) slot = (slot + 1) & mask;
    this.#slots[slot] = row + 1;
  }

  #spread(): void {
    this.#slots = new Uint32Array(this.#slots.length * 2);
    for (let row = 0; row < this.size; row++) this.#place(row);
  }
}
