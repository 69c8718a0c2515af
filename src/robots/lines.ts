import { exactField, toleratedField, type Field } from './fields.ts';

/** One line of the file. Offsets count UTF-16 units from the start of the text. */
export interface Line {
  /** Counted from 1. */
  readonly number: number;
  readonly from: number;
  /** Before the line end. */
  readonly to: number;
  /** A `record` is `key: value`, or two words, which Google reads the same way. */
  readonly kind: 'blank' | 'comment' | 'record' | 'invalid';
  /** On an invalid line, all that stands before the comment. */
  readonly key: string;
  readonly keyFrom: number;
  readonly hasColon: boolean;
  readonly value: string;
  readonly valueFrom: number;
  /** Where `#` stands, or `to` without one. */
  readonly commentFrom: number;
  /** What the standard makes of the line. */
  readonly field: Field | null;
  /** What Google makes of it: the same, or more. */
  readonly lenientField: Field | null;
}

/** Whether the line is neither blank nor a comment. */
export function hasContent({ kind }: Line): boolean {
  return kind === 'record' || kind === 'invalid';
}

/** Whether a comment follows the value without a space, so that its `#` may have been meant as part of the value. */
export function hasTouchingComment({ valueFrom, value, commentFrom, to }: Line): boolean {
  return commentFrom < to && commentFrom === valueFrom + value.length;
}

const BOM = 0xfeff;
const COLON = 58;

/** Splits the text before `end` into lines, skipping a leading BOM. */
export function scanLines(text: string, end = text.length): Line[] {
  const lines: Line[] = [];
  let from = text.charCodeAt(0) === BOM ? 1 : 0;
  // Each search runs again only once it has been passed, so a character that is absent costs one scan in all.
  let lf = -1;
  let cr = -1;
  let hash = -1;
  while (from <= end) {
    if (lf < from) lf = find(text, '\n', from, end);
    if (cr < from) cr = find(text, '\r', from, end);
    if (hash < from) hash = find(text, '#', from, end);
    const to = Math.min(lf, cr);
    lines.push(scanLine(text, lines.length + 1, from, to, Math.min(hash, to)));
    from = to + (lf === cr + 1 && text[lf] === '\n' ? 2 : 1);
  }
  return lines;
}

/** The line as a crawler sees it that stops reading at `end`. */
export function cutLine(text: string, line: Line, end: number): Line {
  return scanLine(text, line.number, line.from, end, Math.min(line.commentFrom, end));
}

function scanLine(text: string, number: number, from: number, to: number, commentFrom: number): Line {
  const keyFrom = skipSpace(text, from, commentFrom);
  const end = skipSpaceBack(text, keyFrom, commentFrom);
  let separator = keyFrom;
  while (separator < end && text.charCodeAt(separator) !== COLON) separator++;
  const hasColon = separator < end;
  if (!hasColon) separator = keyFrom + gapBetweenTwoWords(text.slice(keyFrom, end));

  const isRecord = separator > keyFrom;
  const key = text.slice(keyFrom, isRecord ? skipSpaceBack(text, keyFrom, separator) : end);
  const valueFrom = isRecord ? skipSpace(text, separator + 1, end) : end;
  const exact = isRecord ? exactField(key) : null;
  return {
    number,
    from,
    to,
    kind: isRecord ? 'record' : keyFrom < end ? 'invalid' : commentFrom < to ? 'comment' : 'blank',
    // The usual spelling is one string for all lines, which leaves less to collect.
    key: key === exact ? exact : key,
    keyFrom,
    hasColon,
    value: text.slice(valueFrom, end),
    valueFrom,
    commentFrom,
    field: hasColon ? exact : null,
    lenientField: exact ?? (isRecord ? toleratedField(key) : null),
  };
}

/** The length of the first word if there are exactly two, otherwise 0. */
function gapBetweenTwoWords(content: string): number {
  return content === '' ? 0 : (/^([^ \t]+)[ \t]+[^ \t]+$/.exec(content)?.[1]?.length ?? 0);
}

function find(text: string, character: string, from: number, end: number): number {
  const at = text.indexOf(character, from);
  return at < 0 || at > end ? end : at;
}

/** ASCII only: to a crawler, a no-break space or a BOM is part of the key or value. */
function isSpace(code: number): boolean {
  return code === 32 || (code >= 9 && code <= 13);
}

function skipSpace(text: string, from: number, to: number): number {
  while (from < to && isSpace(text.charCodeAt(from))) from++;
  return from;
}

function skipSpaceBack(text: string, from: number, to: number): number {
  while (to > from && isSpace(text.charCodeAt(to - 1))) to--;
  return to;
}
