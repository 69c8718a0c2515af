import { Gunzip, unzipSync, type Unzipped } from 'fflate';
import { InputError } from '../base/input-error.ts';
import { inPieces, joinBytes, peek, type Chunks } from './chunks.ts';
import { checkListSize, NotAList } from './errors.ts';
import type { RemarkKind } from './remarks.ts';

export interface Entry {
  /** Its name in a ZIP; empty for a file on its own. */
  readonly name: string;
  readonly bytes: AsyncGenerator<Uint8Array>;
}

const DAMAGED = 'The archive is damaged, incomplete or locked with a password.';
/** By the first bytes, in hexadecimal. */
const REFUSED: readonly [signature: RegExp, kind: RemarkKind][] = [
  [/^d0cf11e0/, 'workbook'],
  [/^(?:425a683.314159|fd377a58|377abcaf|28b52ffd|52617221|.{514}7573746172)/, 'other-archive'],
  [/^25504446/, 'pdf'],
  [/^(?:504b0304|1f8b)/, 'nested-archive'],
];
const GZIP = /^1f8b/;
const ZIP = /^504b0(?:304|506)/;
const WORKBOOK_PART = /^(?:xl\/workbook\.|content\.xml$|Index\/Document\.iwa$)/;
const NOT_CONTENT = /(?:^|\/)(?:__MACOSX\/|\.[^/]*$|$)/;
/** Deflate expands up to a thousandfold, so this much unpacks to 4 MiB at most. */
const GZIP_STEP = 4096;
/** Real lists shrink twentyfold or so. One that shrinks this much is measured before it is read. */
const SUSPECT_RATIO = 64;
/** Measuring throws away all that it unpacks, and browsers are slow to free larger pieces. */
const TRIAL_STEP = 256;
const MEASURED_BYTES = 8 * 1024 * 1024;

/** The files in a ZIP, or else the one file; each without any gzip. Together they keep to the limit on size. */
export async function* unpack(chunks: Chunks<Uint8Array>): AsyncGenerator<Entry> {
  let size = 0;
  async function* opened(file: AsyncGenerator<Uint8Array>): AsyncGenerator<Uint8Array> {
    const [packing, packed] = await signed(file);
    const [signature, bytes] = GZIP.test(packing) ? await signed(inPieces(gunzipMeasured(packed))) : [packing, packed];
    const refusal = REFUSED.find(([pattern]) => pattern.test(signature));
    if (refusal) throw new NotAList({ kind: refusal[1] });
    for await (const chunk of bytes) {
      checkListSize((size += chunk.length));
      yield chunk;
    }
  }

  const [signature, bytes] = await signed(inPieces(chunks));
  if (!ZIP.test(signature)) return yield { name: '', bytes: opened(bytes) };
  for (const [name, file] of Object.entries(await unzip(bytes))) yield { name, bytes: opened(inPieces([file])) };
}

async function signed(bytes: AsyncGenerator<Uint8Array>): Promise<[string, AsyncGenerator<Uint8Array>]> {
  const { head, all } = await peek(bytes, 512);
  return [Array.from(joinBytes(head).subarray(0, 512), (byte) => byte.toString(16).padStart(2, '0')).join(''), all];
}

function attempt<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(DAMAGED, { cause: error });
  }
}

/** A ZIP's directory is at its end, so it cannot be streamed; in return the sizes are known before unpacking. */
async function unzip(bytes: Chunks<Uint8Array>): Promise<Unzipped> {
  const chunks: Uint8Array[] = [];
  let packed = 0;
  for await (const chunk of bytes) {
    checkListSize((packed += chunk.length));
    chunks.push(chunk);
  }
  const archive = joinBytes(chunks);
  let unpacked = 0;
  const check = (entry: { name: string; originalSize: number }): boolean => {
    if (WORKBOOK_PART.test(entry.name)) throw new NotAList({ kind: 'workbook' });
    checkListSize((unpacked += entry.originalSize));
    return false;
  };
  attempt(() => unzipSync(archive, { filter: check }));
  return attempt(() => unzipSync(archive, { filter: ({ name }) => !NOT_CONTENT.test(name) }));
}

/** Unpacking is far quicker than reading, so a small file that unpacks to too much is refused without being read. */
async function* gunzipMeasured(bytes: AsyncGenerator<Uint8Array>): AsyncGenerator<Uint8Array> {
  const { head, all } = await peek(bytes, MEASURED_BYTES);
  let packed = 0;
  let unpacked = 0;
  const trial = new Gunzip((chunk) => checkListSize((unpacked += chunk.length)));
  for await (const piece of inPieces(head, TRIAL_STEP)) {
    attempt(() => trial.push(piece));
    packed += piece.length;
    if (packed >= GZIP_STEP && unpacked < packed * SUSPECT_RATIO) break;
  }
  yield* gunzip(all);
}

/** Browsers' own DecompressionStream rejects gzip files that were joined end to end, as rotated logs often are. */
async function* gunzip(bytes: Chunks<Uint8Array>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const stream = new Gunzip((chunk) => ready.push(chunk));
  for await (const piece of inPieces(bytes, GZIP_STEP)) {
    attempt(() => stream.push(piece));
    yield* ready.splice(0);
  }
  attempt(() => stream.push(new Uint8Array(0), true));
  yield* ready;
}
