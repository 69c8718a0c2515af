import { InputError } from '../base/input-error.ts';
import { MAX_ROBOTS_BYTES, READ_BYTES } from '../base/limits.ts';
import { formatBytes } from '../base/wording.ts';
import { Robots } from './parse.ts';

/** `windows-1252` stands for any file with bytes that are not UTF-8: it is the likeliest reading of them. */
export const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'windows-1252'] as const;
type Encoding = (typeof ENCODINGS)[number];

export interface RobotsFile {
  /** What the author meant, with its line ends and without its BOM. */
  readonly text: string;
  readonly encoding: Encoding;
  readonly hasBom: boolean;
  /** Only in Windows-1252: its `textForCrawlers`, with `%e9` for `é` and with any BOM. */
  readonly misread?: string;
}

const BOM = '\uFEFF';
const REPLACEMENT = '\uFFFD';
const SAMPLE_LENGTH = 8192;
// oxlint-disable-next-line no-control-regex
const CONTROL = /[\0-\x08\x0e-\x1f]/g;
const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** Call this with a file's size before reading it. */
export function checkRobotsSize(bytes: number, kind = 'a robots.txt'): void {
  if (bytes <= MAX_ROBOTS_BYTES) return;
  throw new InputError(`This file is over ${formatBytes(MAX_ROBOTS_BYTES)}, the limit for ${kind}.`);
}

/** Opens a robots.txt for editing. Unless it is UTF-8, crawlers read something else: see `textForCrawlers`. */
export function readRobotsFile(bytes: Uint8Array): RobotsFile {
  checkRobotsSize(bytes.length);
  const encoding = utf16Order(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1.
  const decodeStray = (run: Uint8Array): string => decoder.decode(run, { stream: true });
  const text = encoding === 'windows-1252' ? decodeMixed(bytes, decodeStray) : decoder.decode(bytes);
  if (looksBinary(text)) throw new InputError('This is not a text file, so it cannot be a robots.txt.');
  const hasBom = text.startsWith(BOM);
  const misread = encoding === 'windows-1252' ? textForCrawlers(bytes) : undefined;
  return { text: text.slice(Number(hasBom)), encoding, hasBom, misread };
}

/** The file as crawlers read it: always as UTF-8, with any other byte taken as its escape, such as `%E9`. */
export function textForCrawlers(bytes: Uint8Array): string {
  const escape = (run: Uint8Array): string => run.reduce((text, byte) => `${text}%${byte.toString(16)}`, '');
  return isUtf8(bytes) ? utf8.decode(bytes) : decodeMixed(bytes, escape);
}

/** Parses a file as it is served. The limit is counted in its bytes, since a stray byte's escape is longer than the byte. */
export function parseBytes(bytes: Uint8Array): Robots {
  let end = READ_BYTES;
  // A character that the limit cuts in two is not read.
  while (end < bytes.length && end > READ_BYTES - 3 && bytes[end]! >> 6 === 0b10) end--;
  const read = textForCrawlers(bytes.subarray(0, end));
  return new Robots(end < bytes.length ? read + textForCrawlers(bytes.subarray(end)) : read, read.length);
}

/** The text as the editor holds it. */
export function withLineFeeds(text: string): string {
  return text.replaceAll('\r\n', '\n').replaceAll('\r', '\n');
}

export function utf16Order([a, b, c, d]: Uint8Array): Encoding | null {
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return 'utf-16le';
  return (a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d) ? 'utf-16be' : null;
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Judges each run of non-ASCII bytes alone, so that one stray byte does not garble the UTF-8 around it. */
function decodeMixed(bytes: Uint8Array, decodeStray: (run: Uint8Array) => string): string {
  const decodeRun = (run: Uint8Array): string => {
    const decoded = utf8.decode(run);
    return decoded.includes(REPLACEMENT) ? decodeStray(run) : decoded;
  };
  // Most stray bytes stand alone, and a call to a decoder costs far more than a byte.
  const alone = Array.from({ length: 256 }, (_, byte) => decodeRun(Uint8Array.of(byte)));
  const parts: string[] = [];
  for (let from = 0, to = 0; from < bytes.length; from = to) {
    while (to < bytes.length && bytes[to]! >> 7 === bytes[from]! >> 7) to++;
    parts.push(to - from === 1 ? alone[bytes[from]!]! : decodeRun(bytes.subarray(from, to)));
  }
  return parts.join('');
}

/** A few control characters are a fault in a text file, for the linter to point out. */
function looksBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  return (sample.match(CONTROL)?.length ?? 0) > 3 + sample.length / 50;
}

/** For text that was typed or pasted, and so has no encoding of its own. */
export function fileOfText(text: string): RobotsFile {
  return { text, encoding: 'utf-8', hasBom: false };
}
