import { ownCopy } from '../../formats/lines.ts';
import { mix } from './hash.ts';

const MOST_KEPT = 50_000;
const SLOTS = 4096;
/** About how many of a header's characters choose its slot. */
const SAMPLED = 12;

interface Entry<Value> {
  readonly header: string;
  readonly value: Value;
}

/**
 * Remembers a value for each User-Agent header. A Map reads every character of a new string to hash it, which takes
 * longer than comparing it. So the latest entries also stand in slots that a few characters choose.
 */
export class HeaderCache<Value> {
  readonly #all = new Map<string, Entry<Value>>();
  readonly #recent = Array.from<Entry<Value> | undefined>({ length: SLOTS });

  constructor(private readonly valueFor: (header: string) => Value) {}

  /** Quick, but it may miss a header that was seen before. */
  recent(header: string): Value | undefined {
    const entry = this.#recent[slotOf(header)];
    return entry !== undefined && entry.header === header ? entry.value : undefined;
  }

  get(header: string): Value {
    let entry = this.#all.get(header);
    if (!entry) {
      if (this.#all.size === MOST_KEPT) this.#all.clear();
      const own = ownCopy(header);
      this.#all.set(own, (entry = { header: own, value: this.valueFor(own) }));
    }
    this.#recent[slotOf(header)] = entry;
    return entry.value;
  }
}

function slotOf(header: string): number {
  const step = Math.ceil(header.length / SAMPLED);
  let hash = header.length;
  for (let at = header.length - 1; at >= 0; at -= step) hash = mix(hash, header.charCodeAt(at));
  return hash & (SLOTS - 1);
}
