import { chain, inPieces, joinBytes, peek, type Chunks } from '../chunks.ts';
import { checkSize, LIST_LIMIT, NotAList } from '../errors.ts';
import type { Remark, RemarkKind } from '../remarks.ts';
import type { Source } from '../source.ts';
import type { Archive, PackedFile } from './zip.ts';

export interface Entry {
  /** Its name in a ZIP or a workbook; empty for a file on its own. */
  readonly name: string;
  /** Without any gzip. Throws a NotAList if the file is of a kind that cannot be read. */
  readonly bytes: AsyncGenerator<Uint8Array>;
  /** What unpacking has noticed so far. */
  readonly remarks: readonly Remark[];
  /** How large it is at least, unpacked. It may stop measuring past `enough`. */
  leastSize(enough: number): Promise<number>;
  /** Unpacks what has not been read, for the checksum at its end: damage is behind many a strange file. */
  checkRest(): Promise<void>;
}

/** By the first bytes, in hexadecimal. */
const REFUSED: readonly [signature: RegExp, kind: RemarkKind][] = [
  [/^d0cf11e0/, 'workbook'],
  [/^(?:425a683.314159|fd377a58|377abcaf|28b52ffd|52617221|.{514}7573746172)/, 'other-archive'],
  [/^25504446/, 'pdf'],
  [/^(?:504b0304|1f8b)/, 'nested-archive'],
];
const GZIP = /^1f8b/;
const ZIP = /^504b0(?:304|506)/;
const EXCEL_PART = 'xl/workbook.xml';
const OTHER_WORKBOOK_PART = /^(?:xl\/workbook\.bin|content\.xml|Index\/Document\.iwa)$/;
const NOT_CONTENT = /(?:^|\/)(?:__MACOSX\/|\.[^/]*$)/;
/** Deflate expands up to a thousandfold, so this much shows a small file that unpacks to too much. */
const MEASURED_BYTES = 1024 * 1024;

/** The files in a ZIP, the sheets of a workbook, or else the one file. */
export async function* unpack({ bytes: input, size = 0, slice }: Source): AsyncGenerator<Entry> {
  const [signature, bytes] = await signed(inPieces(input));
  if (!ZIP.test(signature)) return yield* entriesOf([{ name: '', size, bytes }], false);
  const archive = slice ? { size, slice } : await inMemory(bytes);
  const files = await (await import('./zip.ts')).filesInZip(archive);
  if (files.some(({ name }) => OTHER_WORKBOOK_PART.test(name))) throw new NotAList({ kind: 'workbook' });
  const contents = files.some(({ name }) => name === EXCEL_PART)
    ? await (await import('./workbook.ts')).sheetsIn(files)
    : files.filter(({ name }) => !NOT_CONTENT.test(name));
  yield* entriesOf(contents, true);
}

async function* entriesOf(files: readonly PackedFile[], areInZip: boolean): AsyncGenerator<Entry> {
  for (const { name, size, bytes: packed } of files) {
    const [signature, raw] = await signed(inPieces(packed));
    const remarks: Remark[] = [];
    const gzip = GZIP.test(signature) ? await openGzip(raw, remarks) : null;
    const bytes = gzip?.bytes ?? raw;
    // A reader that gives up must leave the rest to be checked.
    const lent = { [Symbol.asyncIterator]: () => ({ next: () => bytes.next() }) };
    yield {
      name,
      remarks,
      bytes: unlessRefused(chain([], lent)),
      leastSize: async (enough) => gzip?.leastSize(enough) ?? size,
      async checkRest() {
        if (gzip || areInZip) await sizeOf(bytes, LIST_LIMIT.bytes);
      },
    };
  }
}

async function openGzip(
  packed: AsyncGenerator<Uint8Array>,
  remarks: Remark[],
): Promise<Pick<Entry, 'bytes' | 'leastSize'>> {
  const { gunzip } = await import('./gzip.ts');
  const { head, all } = await peek(packed, MEASURED_BYTES);
  return {
    bytes: gunzip(all, () => remarks.push({ kind: 'text-after-gzip' })),
    // Unpacking is far quicker than reading. The head alone may well end too soon, which tells nothing.
    leastSize: async (enough) => (enough > MEASURED_BYTES * 1024 ? 0 : sizeOf(gunzip(head), enough).catch(() => 0)),
  };
}

async function sizeOf(bytes: Chunks<Uint8Array>, enough: number): Promise<number> {
  let size = 0;
  for await (const chunk of bytes) if ((size += chunk.length) > enough) break;
  return size;
}

async function* unlessRefused(file: AsyncGenerator<Uint8Array>): AsyncGenerator<Uint8Array> {
  const [signature, bytes] = await signed(file);
  const refusal = REFUSED.find(([pattern]) => pattern.test(signature));
  if (refusal) throw new NotAList({ kind: refusal[1] });
  yield* bytes;
}

async function signed(bytes: AsyncGenerator<Uint8Array>): Promise<[string, AsyncGenerator<Uint8Array>]> {
  const { head, all } = await peek(bytes, 512);
  return [Array.from(joinBytes(head).subarray(0, 512), (byte) => byte.toString(16).padStart(2, '0')).join(''), all];
}

async function inMemory(bytes: Chunks<Uint8Array>): Promise<Archive> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    checkSize((size += chunk.length), LIST_LIMIT);
    chunks.push(chunk);
  }
  const whole = joinBytes(chunks);
  return { size, slice: async (from, to) => whole.slice(from, to) };
}
