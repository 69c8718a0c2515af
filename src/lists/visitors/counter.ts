import { HashIndex } from '../hash-index.ts';
import { withRoom } from '../path-table.ts';
import { mix } from './hash.ts';

const KEYS = 3;

export interface SortedRows {
  readonly rows: Uint32Array;
  /** The rows with key `n` are from `starts[n]` up to `starts[n + 1]`. */
  readonly starts: Uint32Array;
}

/** Requests and bytes under keys of three integers. A Map of millions of objects would take ten times the memory. */
export class Counter {
  size = 0;
  /** By row. Both have spare room at the end. */
  requests = new Float64Array(16);
  bytes = new Float64Array(16);
  #keys = new Int32Array(16 * KEYS);
  readonly #index = new HashIndex();

  /** Returns the row, which for a new key is the next. */
  add(a: number, b: number, c: number, requests: number, bytes: number): number {
    const row = this.#rowFor(a, b, c);
    this.requests[row]! += requests;
    this.bytes[row]! += bytes;
    return row;
  }

  key(row: number, which: 0 | 1 | 2): number {
    return this.#keys[row * KEYS + which]!;
  }

  /** The rows in the order of one of their keys, which is below `range`. Ties stay in `order`. */
  sorted(which: 0 | 1, range: number, order?: Uint32Array): SortedRows {
    const starts = new Uint32Array(range + 1);
    for (let row = 0; row < this.size; row++) starts[this.key(row, which) + 1]!++;
    for (let key = 0; key < range; key++) starts[key + 1]! += starts[key]!;
    const [rows, next] = [new Uint32Array(this.size), starts.slice()];
    for (let at = 0; at < this.size; at++) {
      const row = order ? order[at]! : at;
      rows[next[this.key(row, which)]!++] = row;
    }
    return { rows, starts };
  }

  #rowFor(a: number, b: number, c: number): number {
    const hash = mix(mix(mix(0, a), b), c);
    for (let row = this.#index.first(hash); row >= 0; row = this.#index.next(hash))
      if (this.key(row, 0) === a && this.key(row, 1) === b && this.key(row, 2) === c) return row;

    const row = this.#index.add(hash);
    if (++this.size > this.requests.length) {
      this.requests = withRoom(this.requests, this.size);
      this.bytes = withRoom(this.bytes, this.size);
      this.#keys = withRoom(this.#keys, this.requests.length * KEYS);
    }
    this.#keys[row * KEYS] = a;
    this.#keys[row * KEYS + 1] = b;
    this.#keys[row * KEYS + 2] = c;
    return row;
  }
}
