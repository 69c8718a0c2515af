import type { KnownUrl } from '../url/known-url.ts';
import { readListedUrl } from '../url/listed.ts';
import type { Chunks } from './chunks.ts';
import { filledLines, wholeLines } from './lines.ts';
import type { Remark, Skipped } from './remarks.ts';
import type { ListReport } from './report.ts';

export interface SkippedRow {
  readonly problem: Skipped['reason'];
  readonly text: string;
}

export interface UrlRow extends KnownUrl {
  /** In a log, when it had its status. */
  readonly time?: number;
}

export type Row = UrlRow | SkippedRow;

/** Reads one format. `describe` is asked once the rows have been read. */
export interface FormatReader {
  /** A site's index may name sitemaps that have no pages yet. */
  readonly mayBeEmpty?: boolean;
  /** Only its end shows whether the file is whole, and nothing is taken from one that is not. */
  readonly isAllOrNothing?: boolean;
  rows(text: Chunks<string>): AsyncIterable<readonly Row[]>;
  describe(): Pick<ListReport, 'format' | 'column' | 'columns' | 'kept' | 'sitemaps'> & { warnings?: Remark[] };
}

/** The URL in a cell or on a line, or else why there is none. */
export function readRow(text: string): Row {
  if (text === '') return { problem: 'empty-cell', text };
  const url = readListedUrl(text);
  return 'path' in url ? url : { problem: url.problem, text };
}

/** The rows of a format that is read line by line. */
export async function* rowsByLine(
  text: Chunks<string>,
  read: (line: string) => Row | readonly Row[],
): AsyncGenerator<Row[]> {
  for await (const block of wholeLines(text)) yield filledLines(block).flatMap(read);
}
