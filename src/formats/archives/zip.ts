import { Reader, ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core-native.js';
import { InputError } from '../../base/input-error.ts';
import { BadFile, damaged } from '../errors.ts';
import type { Source } from '../source.ts';

export type Archive = Required<Pick<Source, 'size' | 'slice'>>;

export interface PackedFile {
  readonly name: string;
  /** Unpacked, as far as it is known beforehand. */
  readonly size: number;
  readonly bytes: AsyncGenerator<Uint8Array>;
}

class SliceReader extends Reader<Archive> {
  constructor(private readonly archive: Archive) {
    super(archive);
    this.size = archive.size;
  }

  override readUint8Array(from: number, length: number): Promise<Uint8Array> {
    return this.archive.slice(from, Math.min(from + length, this.size));
  }
}

/** The files in a ZIP. Each is unpacked as it is read, and its checksum verified at its end. */
export async function filesInZip(archive: Archive): Promise<PackedFile[]> {
  // Names are only shown, never written to, so none is unsafe.
  const options = { checkCrc32: true, useWebWorkers: false, filenameValidation: 'tolerant' } as const;
  const entries = await new ZipReader(new SliceReader(archive), options).getEntries().catch(fail);
  return entries.flatMap((entry) =>
    entry.directory ? [] : { name: entry.filename, size: entry.uncompressedSize, bytes: bytesOf(entry) },
  );
}

async function* bytesOf(entry: FileEntry): AsyncGenerator<Uint8Array> {
  if (entry.encrypted) throw new BadFile({ kind: 'locked' });
  let pipe: TransformStreamDefaultController<Uint8Array>;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({ start: (own) => void (pipe = own) });
  const unpacked = entry.getData(writable);
  unpacked.catch((error: unknown) => pipe.error(error));
  const reader = readable.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
    await unpacked;
  } catch (error) {
    fail(error);
  } finally {
    await reader.cancel().catch(() => {});
  }
}

function fail(error: unknown): never {
  throw error instanceof InputError ? error : damaged(error);
}
