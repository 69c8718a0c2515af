import { joinBytes, peek } from '../chunks.ts';
import { decode, firstNonAscii } from '../decode.ts';

/** By their first two bytes: UTF-8, and UTF-16 in either order. */
const BYTE_ORDER_MARKS = [0xefbb, 0xfffe, 0xfeff];

/**
 * A log's bytes as text. A server writes a path's bytes as they came, in no one encoding, so each byte beyond ASCII
 * becomes the escape that stands for it. Only a byte-order mark shows that the file was saved as text.
 */
export async function* decodeAsSent(bytes: AsyncGenerator<Uint8Array>): AsyncGenerator<string> {
  const { head, all } = await peek(bytes, 2);
  const [first = 0, second = 0] = joinBytes(head);
  if (BYTE_ORDER_MARKS.includes(first * 256 + second)) return yield* decode(all);
  const decoder = new TextDecoder();
  let wasAscii = true;
  for await (const chunk of all) {
    // To decode at once is quickest for ASCII and wasted on other bytes, so the chunk before decides.
    const text: string = (wasAscii ? asAscii(chunk, decoder) : null) ?? withEscapes(chunk, decoder);
    wasAscii = text.length === chunk.length;
    yield text;
  }
}

/** Null if a byte is beyond ASCII. */
function asAscii(bytes: Uint8Array, decoder: TextDecoder): string | null {
  const text = decoder.decode(bytes);
  return text.length === bytes.length && !text.includes('\uFFFD') ? text : null;
}

function withEscapes(bytes: Uint8Array, ascii: TextDecoder): string {
  const parts: string[] = [];
  let rest = bytes;
  for (let at = firstNonAscii(rest); at >= 0; at = firstNonAscii(rest)) {
    if (at > 0) parts.push(ascii.decode(rest.subarray(0, at)));
    parts.push(`%${rest[at]!.toString(16).toUpperCase()}`);
    rest = rest.subarray(at + 1);
  }
  return parts.join('') + ascii.decode(rest);
}
