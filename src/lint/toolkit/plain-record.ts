import { exactField, isRule, type Field } from '../../robots/fields.ts';
import type { Line } from '../../robots/lines.ts';
import type { LintedFile } from './linted-file.ts';

/** Word writes some of its bullets as a letter, or as a character of its own font. */
const BULLET = /(?:[-*+·–—]|[a-z][.)])[ \t]+|[o§]\t[ \t]*|(?:[•‣・\p{So}\p{No}\p{Co}]\uFE0F?|\d{1,3}[.)、])[ \t]*/u;
/** A list's bullets and numbers, a mail's `>`, and the marks that open a quotation, bold text or code. */
const FRONT = new RegExp(`^(?:${BULLET.source}|>[ \\t]*|\\*\\*|["'\`“„‘「]){0,4}`, 'u');
/** Two plain words in a row, or more text after a piece of code. */
const SENTENCE = /(?:^|[ \t])\p{Ll}+,? \p{Ll}+|[^`]`[ \t]*\p{L}/u;
const KEY_AND_VALUE = /^([\p{L}\p{Pd}]+)(?:\*\*|`)?[ \t]*[:：](?:(?:\*\*|`)(?=[ \t]))?(.*)$/u;
/** `[label](address)` in Markdown, `<address|label>` in Slack, and `label<address>` in a mail. */
const LINK = /^\[([^\]]+)\](?:\(([^()]+)\))?$|^<(https?:[^|]+)\|[^>]*>$|^([^<]+)<https?:[^<>]+>$/;
/** What ends a quotation, code, a program's string or a sentence. */
const END = /(?:(?:\\n)?(?:["”」]|`{1,3})[,;]?|\\n|。|(?<=\w\/)[.\\]|(?<=\.(?:xml|gz))\.)$/;
const FULL_WIDTH_OR_LIGATURE = /[\uFF01-\uFF5E\uFB00-\uFB06]/g;

export interface PlainRecord {
  readonly field: Field;
  readonly value: string;
  readonly text: string;
  /** The marks that stood before the key. */
  readonly front: string;
}

/** Undoes what a word processor or a keyboard for another script makes of ASCII, if the text holds nothing else. */
export function inAscii(text: string): string {
  const plain = text
    .replace(FULL_WIDTH_OR_LIGATURE, (character) => character.normalize('NFKC'))
    .replace(/[\p{Pd}−ー]/gu, '-')
    .replace(/[∗✱⁎]/g, '*');
  return /^[ -~]*$/.test(plain) ? plain : text;
}

/** The line's text, up to its comment. */
export function recordOf({ text }: LintedFile, line: Line): string {
  return text.slice(line.keyFrom, line.valueFrom + line.value.length);
}

/** What a line said before a chat, a document or a program marked it up. None if the marks are not its fault. */
export function plainRecord(file: LintedFile, line: Line): PlainRecord | undefined {
  if (line.field && !/[^ -~]|["`\\<[]|\.$/.test(line.value)) return undefined;
  const { front, key, field, rest } = partsOf(file, line);
  if (!field || isExplanation(file, line)) return undefined;
  const value = plainValue(field, withoutEndOf(front, rest.trim()));
  if (line.lenientField === field && value === line.value) return undefined;
  return { field, value, text: `${key}: ${value}`.trimEnd(), front };
}

/** A line about a record, such as "- Disallow: pages to block", which was never meant to be one. */
export function isExplanation(file: LintedFile, line: Line): boolean {
  const { front, field, rest } = partsOf(file, line);
  return front !== '' && field !== null && (SENTENCE.test(rest) || (isRule(field) && /^[ \t]*\p{L}+\.?$/u.test(rest)));
}

function partsOf(file: LintedFile, line: Line): { front: string; key: string; field: Field | null; rest: string } {
  const record = recordOf(file, line);
  const front = FRONT.exec(record)![0];
  const [, writtenKey = '', rest = ''] = KEY_AND_VALUE.exec(record.slice(front.length)) ?? [];
  const key = inAscii(writtenKey);
  return { front, key, field: exactField(key), rest };
}

function withoutEndOf(front: string, value: string): string {
  if (front.endsWith('**')) return value.replace(/\*\*$/, '');
  return /["'`“„‘「]/.test(front) ? value.replace(/(?:\\n)?["'`”“’」][,;]?$/, '') : value;
}

function plainValue(field: Field, value: string): string {
  if (!isRule(field) && field !== 'Sitemap') return inAscii(value);
  const start = isRule(field) ? /^[/*]/ : /^https?:\/\//i;
  const parts = LINK.exec(value)?.slice(1).filter(Boolean) ?? [value];
  return parts.map((part) => plainAddress(part.trim())).find((address) => start.test(address)) ?? value;
}

function plainAddress(written: string): string {
  // JSON may escape each slash.
  const address = /^(?:https?:)?\\\//.test(written) ? written.replaceAll('\\/', '/') : written;
  const start = address.replace(END, '');
  // `/*"` is meant for broken links, and in `/search?q="a"` the marks are a pair.
  const bare = /[\p{L}\d]/u.test(start) && !/["“`]/.test(start) ? start : address;
  // Titles keep their dashes in a URL, as in `/wiki/1914–1918` and `/Bose–Einstein`. After a space, a dash starts a remark.
  return /[‐-―]/.test(bare) && /[\dA-Z\s-]/.test(bare) ? bare : inAscii(bare.replace(/。(?=\w)/g, '.'));
}
