import { readClient, type LoggedRequest } from '../../formats/logs/request.ts';
import { mixText } from './hash.ts';
import type { LogRecord, Overlap, Sample } from './visits.ts';

const MOST_SAMPLED = 256;

interface Sampled {
  readonly hash: number;
  readonly log: string;
  /** How many of that log's requests it stands for. */
  readonly every: number;
}

/**
 * Notices that a log holds requests of an earlier one, wherever in either they stand. Times alone would not tell, since
 * two servers of one site log the same hours. So each log leaves an even sample, to be looked for in the later ones.
 */
export class Overlaps {
  /** By time, so that most requests need no hash. */
  readonly #earlier = new Map<number, Sampled[]>();
  readonly #found = new Set<Sampled>();
  /** The sample of the log being read. When it is full, every other one goes. */
  #own: [time: number, hash: number][] = [];
  #every = 1;
  #requests = 0;

  remember({ name: log, sample }: LogRecord): void {
    sample?.times.forEach((time, at) => {
      const sampled = { hash: sample.hashes[at]!, log, every: sample.every };
      this.#earlier.set(time, [...(this.#earlier.get(time) ?? []), sampled]);
    });
  }

  /** Forgets the requests of the log being read. */
  restart(): void {
    this.#found.clear();
    [this.#own, this.#every, this.#requests] = [[], 1, 0];
  }

  add(exactTime: number, request: LoggedRequest): void {
    const time = Math.floor(exactTime / 1000) * 1000;
    const alike = this.#earlier.size > 0 ? this.#earlier.get(time) : undefined;
    const isSampled = this.#requests++ % this.#every === 0;
    if (!alike && !isSampled) return;
    const hash = hashOf(request);
    for (const sampled of alike ?? []) if (sampled.hash === hash) this.#found.add(sampled);
    if (isSampled && this.#own.push([time, hash]) === MOST_SAMPLED) {
      this.#own = this.#own.filter((_, at) => at % 2 === 0);
      this.#every *= 2;
    }
  }

  get record(): { sample: Sample; overlap?: Overlap } {
    const times = Float64Array.from(this.#own, ([time]) => time);
    const sample = { every: this.#every, times, hashes: Int32Array.from(this.#own, ([, hash]) => hash) };
    // A single match may be a request that really was made twice, in the second when the log was rotated.
    if (this.#found.size < 2) return { sample };
    const found = [...this.#found];
    const estimate = found.reduce((sum, { every }) => sum + every, 0);
    const requests = Math.min(this.#requests, Number(estimate.toPrecision(2)));
    return { sample, overlap: { logs: [...new Set(found.map(({ log }) => log))], requests } };
  }
}

/** Only of what one server's logs agree on, whatever their layouts. Few name the host, and some write a space as a plus. */
function hashOf({ client = '', path, agent = '', status, bytes }: LoggedRequest): number {
  return mixText(0, `${readClient(client)} ${path} ${agent.replace(/%20|[ +]/g, '')} ${status} ${bytes}`);
}
