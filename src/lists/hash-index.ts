const MOST_FILLED = 0.75;

/**
 * Finds things by their hash, where the things themselves are numbered and kept elsewhere. A hash stands beside its
 * number, since in a large table the time goes into reaching other places in memory.
 */
export class HashIndex {
  /** Open addressing, in pairs: a hash, and its number plus one or 0 where free. */
  #slots: Int32Array;
  #size = 0;
  /** Where the last search stopped. */
  #at = 0;

  /** It has room for `expected` numbers, and grows past that. */
  constructor(expected = 16) {
    this.#slots = new Int32Array(2 * 2 ** Math.ceil(Math.log2((expected + 2) / MOST_FILLED)));
  }

  /** The first number that has this hash, or -1. */
  first(hash: number): number {
    return this.#search(hash, hash << 1);
  }

  /** Goes on from `first`, since different things can have one hash. */
  next(hash: number): number {
    return this.#search(hash, this.#at + 2);
  }

  /** Gives the next number to something new. */
  add(hash: number): number {
    if ((this.#size + 1) * 2 > this.#slots.length * MOST_FILLED) this.#spread();
    this.#place(hash, ++this.#size);
    return this.#size - 1;
  }

  #search(hash: number, from: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    let at = from & mask;
    while (slots[at + 1] !== 0 && slots[at] !== hash) at = (at + 2) & mask;
    this.#at = at;
    return slots[at + 1]! - 1;
  }

  #place(hash: number, numberPlusOne: number): void {
    const slots = this.#slots;
    const mask = slots.length - 1;
    let at = (hash << 1) & mask;
    while (slots[at + 1] !== 0) at = (at + 2) & mask;
    slots[at] = hash;
    slots[at + 1] = numberPlusOne;
  }

  #spread(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 2);
    for (let at = 0; at < old.length; at += 2) if (old[at + 1] !== 0) this.#place(old[at]!, old[at + 1]!);
  }
}
