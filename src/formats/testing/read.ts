import { readFileSync } from 'node:fs';
import { UrlListBuilder, urlsIn } from '../../lists/url-list.ts';
import { inPieces } from '../chunks.ts';
import { readUrlList } from '../../lists/read-source.ts';

export const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

/** Reads a whole file, handed over in pieces of `pieceSize` bytes. */
export async function read(
  content: string | Uint8Array,
  { column, pieceSize = 50_000 }: { column?: string; pieceSize?: number } = {},
) {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  const list = new UrlListBuilder();
  const reports = await readUrlList({ name: 'file', bytes: inPieces([bytes], pieceSize), column }, list);
  const known = [...urlsIn(list.build())];
  return { known, urls: known.map(({ origin, path }) => origin + path), reports, report: reports[0] };
}
