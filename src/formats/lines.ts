import { InputError } from '../base/input-error.ts';
import { formatBytes } from '../base/wording.ts';
import { withLineFeeds } from '../robots/file.ts';
import type { Chunks } from './chunks.ts';

/** No row or address is longer. Without a bound, a file with no line ends would be gathered whole. */
export const LONGEST_ROW = 1024 * 1024;

export function checkRowLength(text: string): void {
  if (text.length > LONGEST_ROW)
    throw new InputError(`An entry is longer than ${formatBytes(LONGEST_ROW)}. Put one URL on each line.`);
}

/** Every line end as LF, and without the NULs that crashes and fixed-width exports leave. */
export function withoutNulsAndCrs(text: string): string {
  return withLineFeeds(text).replaceAll('\0', '');
}

/** The text again, cut only after line ends. */
export async function* wholeLines(text: Chunks<string>): AsyncGenerator<string> {
  let rest = '';
  let followsCr = false;
  for await (const raw of text) {
    if (raw === '') continue;
    // A CRLF that is cut in two is still one line end.
    const chunk = withoutNulsAndCrs(followsCr && raw.startsWith('\n') ? raw.slice(1) : raw);
    followsCr = raw.endsWith('\r');
    const end = chunk.lastIndexOf('\n') + 1;
    // The line that was cut in two goes by itself, since to join it to the others would copy them all.
    const start = rest === '' ? 0 : chunk.indexOf('\n') + 1;
    if (start > 0) yield rest + chunk.slice(0, start);
    if (end > start) yield chunk.slice(start, end);
    rest = end > 0 ? chunk.slice(end) : rest + chunk;
    checkRowLength(rest);
  }
  yield `${rest}\n`;
}

/** Trimmed, without the empty ones. */
export function filledLines(text: string): string[] {
  const lines: string[] = [];
  forEachFilledLine(text, (line) => lines.push(line));
  return lines;
}

/** The same, each with the place where it starts before it is trimmed. */
export function forEachFilledLine(text: string, each: (line: string, from: number) => void): void {
  for (let from = 0, to = 0; to >= 0; from = to + 1) {
    to = text.indexOf('\n', from);
    const line = text.slice(from, to < 0 ? text.length : to).trim();
    if (line !== '') each(line, from);
  }
}

/** A string cut from a file keeps the whole chunk that it was cut from alive. This one stands alone. */
export function ownCopy(text: string): string {
  return JSON.parse(JSON.stringify(text)) as string;
}
