import { readFileSync } from 'node:fs';
import { textOf } from '../../base/message.ts';
import { readUrlList } from '../../lists/read-source.ts';
import { UrlListBuilder, urlsIn } from '../../lists/url-list.ts';
import { inPieces } from '../chunks.ts';
import { describeRemark, SKIP_REASONS } from '../remarks.ts';

export const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

/** Reads a whole file, handed over in pieces of `pieceSize` bytes. */
export async function read(
  content: string | Uint8Array,
  { column, pieceSize = 50_000 }: { column?: string; pieceSize?: number } = {},
) {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  const list = new UrlListBuilder();
  const facts = await readUrlList({ name: 'file', bytes: inPieces([bytes], pieceSize), column }, list);
  // As the user reads them.
  const reports = facts.map((report) => ({
    ...report,
    warnings: report.warnings.map((remark) => textOf(describeRemark(remark))),
    skipped: report.skipped.map((rows) => ({ ...rows, reason: SKIP_REASONS[rows.reason] })),
  }));
  const known = [...urlsIn(list.build())];
  return { known, urls: known.map(({ origin, path }) => origin + path), reports, report: reports[0] };
}
