/** Pieces this small keep memory flat and progress smooth, however the source is cut. */
export const CHUNK_BYTES = 64 * 1024;

export type Chunks<T> = AsyncIterable<T> | Iterable<T>;

export async function* inPieces(chunks: Chunks<Uint8Array>, size = CHUNK_BYTES): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += size) yield chunk.subarray(at, at + size);
  }
}

interface Peeked<T> {
  readonly head: readonly T[];
  /** Whether the head is all that there is. */
  readonly isWhole: boolean;
  /** Everything, the head included. */
  readonly all: AsyncGenerator<T>;
}

/** Looks at the first `length` bytes or characters, or a little more, without using them up. */
export async function peek<T extends string | Uint8Array>(
  chunks: AsyncGenerator<T>,
  length: number,
): Promise<Peeked<T>> {
  const head: T[] = [];
  let seen = 0;
  while (seen < length) {
    const next = await chunks.next();
    if (next.done) break;
    head.push(next.value);
    seen += next.value.length;
  }
  return { head, isWhole: seen < length, all: chain(head, chunks) };
}

export async function* chain<T>(first: Chunks<T>, second: Chunks<T>): AsyncGenerator<T> {
  yield* first;
  yield* second;
}

export function joinBytes(chunks: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    joined.set(chunk, at);
    at += chunk.length;
  }
  return joined;
}
