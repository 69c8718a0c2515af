import { expose } from 'comlink';
import { readFiles, type FileResult } from '../../../lists/read-files.ts';
import type { ListSource } from '../../../lists/read-source.ts';
import type { UrlList } from '../../../lists/url-list.ts';

export interface ChosenFile extends Pick<ListSource, 'column' | 'isSitemap'> {
  readonly file: File;
}

export interface Progress {
  /** How much of the files has been read, from 0 to 1. */
  readonly share: number;
  readonly urls: number;
}

const SLICE_BYTES = 1024 * 1024;
const PROGRESS_MS = 100;

function read(
  files: readonly ChosenFile[],
  earlier: UrlList | null,
  onProgress: (progress: Progress) => void,
): Promise<{ list: UrlList; results: FileResult[] }> {
  const total = files.reduce((sum, { file }) => sum + file.size, 0);
  let done = 0;
  let urls = 0;
  let reportedAt = 0;

  function report(): void {
    if (performance.now() - reportedAt < PROGRESS_MS) return;
    reportedAt = performance.now();
    onProgress({ share: done / total, urls });
  }

  // Not every browser can iterate over a file's own stream.
  async function* bytesOf(file: File): AsyncGenerator<Uint8Array> {
    for (let at = 0; at < file.size; at += SLICE_BYTES) {
      const bytes = new Uint8Array(await file.slice(at, at + SLICE_BYTES).arrayBuffer());
      yield bytes;
      done += bytes.length;
      report();
    }
  }

  const sources = files.map(({ file, ...how }) => ({ name: file.name, size: file.size, bytes: bytesOf(file), ...how }));
  return readFiles(sources, earlier, (size) => {
    urls = size;
    report();
  });
}

export type Read = typeof read;

expose(read);
