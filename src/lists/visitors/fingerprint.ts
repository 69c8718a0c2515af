import { mix, mixText } from './hash.ts';
import type { LogRecord } from './visits.ts';

/** To hash every character would double the time. So after the first lines, most add only their length. */
const FIRST_LINES = 4096;
const THEN_ONE_IN = 64;
/** A shorter log is not taken for the start of another. */
const FEWEST_LINES_OF_START = 64;

/** Knows a log by its lines, whatever its name or packing, and even once it has grown. */
export class Fingerprint {
  #lines = 0;
  #hash = 0;
  /** The hash as it stood after 1, 2, 4, 8 and so on lines. */
  readonly #hashes: number[] = [];
  /** The earlier logs that this one has so far been the same as. */
  #alike: readonly LogRecord[];

  constructor(earlier: readonly LogRecord[]) {
    this.#alike = earlier;
  }

  /** Returns whether the lines up to here are just those of an earlier log. */
  add(line: string): boolean {
    const lines = ++this.#lines;
    let hash = mix(this.#hash, line.length);
    if (lines <= FIRST_LINES || lines % THEN_ONE_IN === 0) hash = mixText(hash, line);
    this.#hash = hash;
    const isPowerOfTwo = (lines & (lines - 1)) === 0;
    if (isPowerOfTwo) {
      const place = this.#hashes.push(hash) - 1;
      this.#alike = this.#alike.filter((log) => log.lines >= lines && log.hashes[place] === hash);
    }
    return this.#alike.length > 0 && this.#alike.some((log) => log.lines === lines && log.hashes.at(-1) === hash);
  }

  /** Whether this is an earlier log as it was before it grew. It was compared up to the last power of two. */
  get isStartOfEarlier(): boolean {
    return this.#lines >= FEWEST_LINES_OF_START && this.#alike.some((log) => log.lines > this.#lines);
  }

  get record(): Pick<LogRecord, 'lines' | 'hashes'> {
    return { lines: this.#lines, hashes: [...this.#hashes, this.#hash] };
  }
}
