import { zipSync } from 'fflate';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/universal';
import { inPieces, joinBytes, peek } from '../chunks.ts';
import { checkSize, LIST_LIMIT, NotAList } from '../errors.ts';
import type { PackedFile } from './zip.ts';

/** Each sheet of an `.xlsx` file as tab-separated text, so that it is read as any other table is. */
export async function sheetsIn(parts: readonly PackedFile[]): Promise<PackedFile[]> {
  checkSize(
    parts.reduce((sum, { size }) => sum + size, 0),
    LIST_LIMIT,
  );
  // The workbook's reader verifies no checksum, and unpacks in workers that the page's policy forbids. So it is given
  // the parts unpacked.
  const unpacked = new Map<string, Uint8Array>();
  for (const { name, bytes } of parts) unpacked.set(name, joinBytes((await peek(bytes, Infinity)).head));
  const stored = zipSync(Object.fromEntries(unpacked), { level: 0 });
  const sheets = await readWorkbook(stored).catch((cause: unknown) => {
    throw new NotAList({ kind: 'workbook' }, { cause });
  });
  return sheets.map(({ sheet, data }) => {
    const text = new TextEncoder().encode(`\uFEFF${Papa.unparse(data, { delimiter: '\t' })}`);
    return { name: sheet, size: text.length, bytes: inPieces([text]) };
  });
}
