import { analyse } from 'chardet';
import { chain, joinBytes, peek } from './chunks.ts';
import { NotAList } from './errors.ts';

const SAMPLE_BYTES = 8192;

/** Bytes as text. ASCII reads alike in every encoding, so the choice waits for the first byte that is not. */
export async function* decode(bytes: AsyncGenerator<Uint8Array>): AsyncGenerator<string> {
  const ascii = new TextDecoder();
  for await (const chunk of bytes) {
    const first = firstNonAscii(chunk);
    if (first < 0) {
      yield ascii.decode(chunk);
      continue;
    }
    const { head, all } = await peek(chain([chunk], bytes), first + SAMPLE_BYTES);
    const decoder = decoderFor(joinBytes(head).subarray(Math.max(0, first - SAMPLE_BYTES), first + SAMPLE_BYTES));
    // Streaming also keeps Node 20 from reading Windows-1252 as Latin-1.
    for await (const rest of all) yield decoder.decode(rest, { stream: true });
    yield decoder.decode();
  }
}

/** -1 if all are ASCII. */
export function firstNonAscii(bytes: Uint8Array): number {
  // Four at a time, up to the four that hold it.
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = 0;
  while (at + 4 <= bytes.length && (words.getInt32(at) & 0x80808080) === 0) at += 4;
  for (; at < bytes.length; at++) if (bytes[at]! > 0x7f) return at;
  return -1;
}

function decoderFor(sample: Uint8Array): TextDecoder {
  const guesses = analyse(sample);
  // From 80 up chardet has seen well-formed UTF-8, which other text hardly ever is.
  const guess = guesses.find(({ name, confidence }) => name === 'UTF-8' && confidence >= 80) ?? guesses[0];
  try {
    return new TextDecoder(guess?.name ?? 'windows-1252');
  } catch {
    throw new NotAList({ kind: 'unknown-encoding', text: guess?.name });
  }
}
