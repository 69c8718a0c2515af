import { PLAIN_PATH } from '../../url/request-path.ts';
import { HOST } from './layouts.ts';
import { wrapperLength } from './read-line.ts';
import { readTime } from './read-time.ts';
import { mayBeUpgrade, type LoggedRequest } from './request.ts';

/** A combined line with nothing odd in it, up to the text of its referrer. */
const START = new RegExp(
  [
    String.raw`(?:[\da-f.:]+|${HOST}(?: [\da-f.:]+)?) - [\w.@-]+ `,
    String.raw`\[[0-3]\d/[A-Z][a-z][a-z]/\d\d\d\d:[0-2]\d:[0-5]\d:[0-5]\d [+-]\d\d\d\d\] `,
    String.raw`"(?:GET|[A-Z]{3,10}) ${PLAIN_PATH} HTTP/[\d.]+" [1-5]\d\d (?:\d{1,15}|-) "`,
  ].join(''),
  'y',
);
/** The pattern's stack grows with the path. */
const LONGEST_LINE = 4096;
/** Places in `01/Dec/2026:10:00:00 +0100`. */
const SECONDS = 18;
const ZONE = 20;
const TIME_LENGTH = 26;

const SPACE = 0x20;
const QUOTE = 0x22;
const DASH = 0x2d;
const ZERO = 0x30;

/**
 * A short cut for the plain combined lines that most logs consist of. It gives just what the way through the layouts
 * would. One pattern vouches for a line, so that its parts can be found by their places and read from bytes.
 */
export class PlainLines {
  readonly #encoder = new TextEncoder();
  #text = '';
  #bytes = new Uint8Array(0);
  #view = new DataView(this.#bytes.buffer);
  /** Where the next backslash is, or -1. A line that has one is not plain. */
  #backslash = -1;
  /** Where the latest time that was read in full stands, or -1, and the start of its minute. */
  #timeAt = -1;
  #minute = NaN;

  constructor(private readonly originOf: (host?: string) => string) {}

  /** Takes the text whose lines are asked for next, in their order. */
  load(text: string): void {
    if (text.length > this.#bytes.length) {
      this.#bytes = new Uint8Array(text.length * 2);
      this.#view = new DataView(this.#bytes.buffer);
    }
    const { read, written } = this.#encoder.encodeInto(text, this.#bytes);
    // Beyond ASCII, the bytes' places are not those of the characters.
    this.#text = read === text.length && written === read ? text : '';
    this.#backslash = text.indexOf('\\');
    this.#timeAt = -1;
  }

  /** Null unless the line, which starts at `from`, is plain with or without one wrapper. */
  requestOn(line: string, from: number): LoggedRequest | null {
    const to = from + line.length;
    const request = this.#requestAt(from, to);
    // Places in a line that was trimmed at its start are not those in the text.
    const wrapper = request || this.#text[from] !== line[0] ? 0 : wrapperLength(line);
    return wrapper > 0 ? this.#requestAt(from + wrapper, to) : request;
  }

  #requestAt(from: number, to: number): LoggedRequest | null {
    const text = this.#text;
    const bytes = this.#bytes;
    START.lastIndex = from;
    if (to - from > LONGEST_LINE || !START.test(text) || this.#hasBackslash(from, to)) return null;
    const referrer = START.lastIndex;
    const referrerEnd = this.#quoteFrom(referrer, to);
    if (referrerEnd < 0 || bytes[referrerEnd + 1] !== SPACE || bytes[referrerEnd + 2] !== QUOTE) return null;
    const agent = referrerEnd + '" "'.length;
    const agentEnd = this.#quoteFrom(agent, to);
    if (agentEnd < 0) return null;

    const second = wordAfter(bytes, from);
    const host = bytes[second] === DASH ? undefined : text.slice(from, second - 1);
    const client = host === undefined ? from : second;
    const clientEnd = (host === undefined ? second : wordAfter(bytes, second)) - 1;
    const time = wordAfter(bytes, clientEnd + ' - '.length) + '['.length;
    const method = time + TIME_LENGTH + '] "'.length;
    const path = wordAfter(bytes, method);
    const size = wordBefore(bytes, referrer - '"'.length);
    const statusAt = wordBefore(bytes, size);
    const status = numberIn(bytes, statusAt, size - 1);
    return {
      origin: this.originOf(host),
      path: text.slice(path, wordBefore(bytes, statusAt) - 1),
      method: text.slice(method, path - 1),
      status,
      mayBeUpgrade: mayBeUpgrade(host, status),
      bytes: bytes[size] === DASH ? undefined : numberIn(bytes, size, referrer - ' "'.length),
      time: this.#time(time),
      client: text.slice(client, clientEnd),
      agent: agentEnd === agent + 1 && bytes[agent] === DASH ? undefined : text.slice(agent, agentEnd),
    };
  }

  #hasBackslash(from: number, to: number): boolean {
    if (this.#backslash >= 0 && this.#backslash < from) this.#backslash = this.#text.indexOf('\\', from);
    return this.#backslash >= 0 && this.#backslash < to;
  }

  /** -1 if there is none before `to`. */
  #quoteFrom(at: number, to: number): number {
    const quote = this.#bytes[at] === DASH && this.#bytes[at + 1] === QUOTE ? at + 1 : this.#text.indexOf('"', at);
    return quote < to ? quote : -1;
  }

  /** Lines mostly share their minute with the one before, and then only the seconds are read. */
  #time(at: number): number {
    const seconds = numberIn(this.#bytes, at + SECONDS, at + SECONDS + 2) * 1000;
    if (this.#timeAt < 0 || !isSameMinute(this.#view, at, this.#timeAt)) {
      this.#timeAt = at;
      this.#minute = readTime(this.#text.slice(at, at + TIME_LENGTH)) - seconds;
    }
    return this.#minute + seconds;
  }
}

/** Compares all but the seconds, several bytes at a time. No eight characters of ASCII make a NaN. */
function isSameMinute(view: DataView, a: number, b: number): boolean {
  return (
    view.getFloat64(a) === view.getFloat64(b) &&
    view.getFloat64(a + 8) === view.getFloat64(b + 8) &&
    view.getInt16(a + 16) === view.getInt16(b + 16) &&
    view.getFloat64(a + ZONE) === view.getFloat64(b + ZONE)
  );
}

/** Given where a word starts, where the next does. */
function wordAfter(bytes: Uint8Array, word: number): number {
  let at = word;
  while (bytes[at] !== SPACE) at++;
  return at + 1;
}

function wordBefore(bytes: Uint8Array, word: number): number {
  let at = word - 2;
  while (bytes[at] !== SPACE) at--;
  return at + 1;
}

function numberIn(bytes: Uint8Array, from: number, to: number): number {
  let value = 0;
  for (let at = from; at < to; at++) value = value * 10 + bytes[at]! - ZERO;
  return value;
}
