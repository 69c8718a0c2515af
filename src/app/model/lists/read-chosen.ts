import { readFiles } from '../../../lists/read-files.ts';
import type { ListSource } from '../../../lists/read-source.ts';
import type { UrlList } from '../../../lists/url-list.ts';
import type { Run } from '../jobs/job.ts';

export interface ChosenFile extends Pick<ListSource, 'column' | 'isSitemap'> {
  readonly file: File;
}

export interface ReadInput {
  readonly files: readonly ChosenFile[];
  readonly earlier: UrlList | null;
}

export type ReadOutput = Awaited<ReturnType<typeof readFiles>>;

const SLICE_BYTES = 1024 * 1024;

/** Reads the user's files into one list, reporting the share of their bytes that is read and the URLs so far. */
export function readChosen({ files, earlier }: ReadInput, report: Run['report']): Promise<ReadOutput> {
  const size = files.reduce((sum, { file }) => sum + file.size, 0);
  let read = 0;
  let urls = 0;

  // Not every browser can iterate over a file's own stream.
  async function* bytesIn(file: File): AsyncGenerator<Uint8Array> {
    for (let at = 0; at < file.size; at += SLICE_BYTES) {
      const bytes = new Uint8Array(await file.slice(at, at + SLICE_BYTES).arrayBuffer());
      yield bytes;
      report({ share: (read += bytes.length) / size, done: urls });
    }
  }

  const sources = files.map(({ file, ...how }) => ({ name: file.name, size: file.size, bytes: bytesIn(file), ...how }));
  return readFiles(sources, earlier, (total) => report({ share: read / size, done: (urls = total) }));
}
