import { code, say, type Message } from '../../../base/message.ts';
import { count } from '../../../base/wording.ts';
import type { TextEdit } from '../../../edit/text-edit.ts';
import type { Line } from '../../../robots/lines.ts';
import { action, fixIf, type Check, type Mistake } from '../../toolkit/check.ts';
import { forNames } from '../../toolkit/intents.ts';
import { isValueOf } from '../../toolkit/likely-value.ts';
import type { LintedFile } from '../../toolkit/linted-file.ts';
import { faultOfMark } from '../../toolkit/phrases.ts';
import { inAscii, plainRecord, recordOf, type PlainRecord } from '../../toolkit/plain-record.ts';
import { asComment, withNewRecords } from '../../toolkit/remedies.ts';
import { RFC } from '../../toolkit/sources.ts';

const WRITE_PLAIN = action('write-plain-text', 'Write it in plain text');

export const copiedMarks: Check = {
  code: 'copied-marks',
  severity: 'error',
  explanation:
    'A robots.txt is plain text. Bullets, quotation marks, links and full-width signs come with text from a chat, a document or a keyboard for another script, and crawlers take them for part of the line.',
  source: RFC,
  isRootCause: true,
  *find(file) {
    const whole = markedPassageIn(file);
    if (whole) yield whole;
    const isInPassage = new Set(whole?.explains);
    for (const line of file.lines) {
      if (isInPassage.has(line)) continue;
      const mistake = wideHashIn(file, line) ?? marksIn(file, line);
      if (mistake) yield mistake;
    }
  },
};

/** Lines are mended together if one of them names a crawler. One by one, the rules would go to the wrong crawler. */
function markedPassageIn(file: LintedFile): Mistake | undefined {
  const marked = file.records(null).flatMap((line) => {
    const plain = plainRecord(file, line);
    return plain ? { line, plain } : [];
  });
  const agents = marked.map(({ plain }) => plain).filter(({ field }) => field === 'User-agent');
  if (marked.length < 2 || agents.length === 0) return undefined;
  const emptyQuotes = file.records(null).filter((line) => /^[> \t]+$/.test(recordOf(file, line)));
  const edits = [
    ...marked.map(({ line, plain }) => replaceRecord(file, line, plain.text)),
    ...emptyQuotes.map((line) => replaceRecord(file, line, '')),
  ];
  const { line, plain } = marked[0]!;
  return {
    line,
    span: 'record',
    message: say`Crawlers do not read this line as ${code(plain.text)}: ${faultIn(recordOf(file, line), plain)}. They skip ${count(marked.length - 1, 'more line')} for such marks.`,
    ...fixIf(
      marked.every((one) => isCertain(file, one.line, one.plain)),
      {
        action: WRITE_PLAIN,
        title: `Write all ${count(marked.length, 'line')} in plain text`,
        edits,
        intent: forNames([...agents, ...file.records('User-agent')].map(({ value }) => value)),
      },
    ),
    explains: [...marked.map((one) => one.line), ...emptyQuotes],
  };
}

function wideHashIn(file: LintedFile, line: Line): Mistake | undefined {
  const at = recordOf(file, line).search(/＃(?<=^.|[ \t].)/);
  if (at < 0) return undefined;
  const from = line.keyFrom + at;
  return {
    line,
    span: [from, from + 1],
    severity: line.lenientField ? 'error' : 'warning',
    message: 'The full-width `＃` is not `#`, so crawlers see no comment here.',
    fix: withNewRecords(file, line, action('write-hash', 'Write `#`'), [{ from, to: from + 1, insert: '#' }]),
  };
}

function marksIn(file: LintedFile, line: Line): Mistake | undefined {
  const plain = plainRecord(file, line);
  // A User-agent line has checks of its own, which say who gets its rules.
  if (!plain || plain.field === 'User-agent') return undefined;
  const remedy = withNewRecords(file, line, WRITE_PLAIN, [replaceRecord(file, line, plain.text)]);
  // Such an address can exist, if only in a broken link.
  const mayWork = line.field && /^(?:[/*]|https?:\/\/)/i.test(line.value);
  return {
    line,
    span: 'record',
    severity: mayWork ? 'warning' : 'error',
    message: say`Crawlers do not read this line as ${code(plain.text)}: ${faultIn(recordOf(file, line), plain)}.`,
    ...fixIf(
      isCertain(file, line, plain),
      { ...remedy, title: say`Write ${code(plain.text)}` },
      !line.lenientField && asComment(line),
    ),
  };
}

/** A mark in front may have been meant to switch the line off, as `-` does in a diff. */
function isCertain(file: LintedFile, line: Line, { front, field, value }: PlainRecord): boolean {
  const record = recordOf(file, line);
  const isWhole = [record, inAscii(record)].some((text) => text.endsWith(value));
  return !line.field && front === '' && isWhole && (field !== 'User-agent' || isValueOf(field, value, true));
}

function replaceRecord(file: LintedFile, line: Line, insert: string): TextEdit {
  return { from: line.keyFrom, to: line.keyFrom + recordOf(file, line).length, insert };
}

function faultIn(record: string, { front, text }: PlainRecord): Message {
  if (front) return say`${/^\p{Co}/u.test(front) ? 'a bullet' : code(front.trim())} stands in front of it`;
  const meant = text.replace(/[ \t]/g, '');
  const written = record.replace(/[ \t]/g, '').split('');
  const at = written.findIndex((character, index) => character !== meant[index]);
  return at === meant.length ? say`it ends in ${code(written.slice(at).join(''))}` : faultOfMark(written[at]!);
}
