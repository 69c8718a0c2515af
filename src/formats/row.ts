import { normalisePath } from '../url/request-path.ts';
import { readTypedUrl, type UrlProblem } from '../url/typed.ts';
import type { KnownUrl } from '../lists/url-list.ts';
import type { Chunks } from './chunks.ts';
import { filledLines, wholeLines } from './lines.ts';
import type { ListReport } from './report.ts';

interface SkippedRow extends UrlProblem {
  readonly text: string;
}

export type Row = KnownUrl | SkippedRow;

/** Reads one format. `describe` is asked once the rows have been read. */
export interface FormatReader {
  /** A site's index may name sitemaps that have no pages yet. */
  readonly mayBeEmpty?: boolean;
  rows(text: Chunks<string>): AsyncIterable<readonly Row[]>;
  describe(): Pick<ListReport, 'format' | 'column' | 'columns' | 'kept' | 'sitemaps'> & { warnings?: string[] };
}

const CLEAR_URL = /^(?:https?:\/\/|\/|www\.|[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){0,8}\.[a-z]{2,24}\/)/i;
/** Typed on its own, `cart` is a path. In a file it is a heading, a total or a query, as `n/a` and `1.5` are no URLs. */
const UNLIKELY_URL = /^[^/.?]*$|^\P{L}*$|^[^/?]*[,;\t]|^#?n\/a$|^["'`<([{*]/iu;

/** Whether nothing else could be meant. */
export function isClearlyUrl(text: string): boolean {
  return CLEAR_URL.test(text);
}

/** Reads a URL that a program wrote. What starts with a slash is a path, even `//checkout/`. */
export function readListedUrl(text: string): Row {
  if (text.startsWith('/')) return { origin: '', path: normalisePath(text) };
  if (text === '') return { problem: 'No URL in the row', text };
  const url = isClearlyUrl(text) || !UNLIKELY_URL.test(text) ? readTypedUrl(text) : { problem: 'Not a URL or a path' };
  return 'path' in url ? url : { problem: url.problem, text };
}

/** The rows of a format that is read line by line. */
export async function* rowsByLine(
  text: Chunks<string>,
  read: (line: string) => Row | readonly Row[],
): AsyncGenerator<Row[]> {
  for await (const block of wholeLines(text)) yield filledLines(block).flatMap(read);
}
