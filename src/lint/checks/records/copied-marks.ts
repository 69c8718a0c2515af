import { code, say, type Message } from '../../../base/message.ts';
import type { Line } from '../../../robots/lines.ts';
import { action, fixIf, type Check, type Mistake } from '../../toolkit/check.ts';
import type { LintedFile } from '../../toolkit/linted-file.ts';
import { faultOfMark } from '../../toolkit/phrases.ts';
import { inAscii, plainRecord, recordOf } from '../../toolkit/plain-record.ts';
import { asComment, withNewRecords } from '../../toolkit/remedies.ts';
import { RFC } from '../../toolkit/sources.ts';

export const copiedMarks: Check = {
  code: 'copied-marks',
  severity: 'error',
  explanation:
    'A robots.txt is plain text. Bullets, quotation marks, links and full-width signs come with text from a chat, a document or a keyboard for another script, and crawlers take them for part of the line.',
  source: RFC,
  isRootCause: true,
  *find(file) {
    for (const line of file.lines) {
      const mistake = wideHashIn(file, line) ?? marksIn(file, line);
      if (mistake) yield mistake;
    }
  },
};

function wideHashIn(file: LintedFile, line: Line): Mistake | undefined {
  const at = recordOf(file, line).search(/＃(?<=^.|[ \t].)/);
  if (at < 0) return undefined;
  const from = line.keyFrom + at;
  return {
    line,
    span: [from, from + 1],
    severity: line.lenientField ? 'error' : 'warning',
    message: '`＃` is not `#`, so crawlers see no comment here.',
    fix: withNewRecords(file, line, action('write-hash', 'Write `#`'), [{ from, to: from + 1, insert: '#' }]),
  };
}

function marksIn(file: LintedFile, line: Line): Mistake | undefined {
  const plain = plainRecord(file, line);
  // A User-agent line has checks of its own, which say who gets its rules.
  if (!plain || plain.field === 'User-agent') return undefined;
  const record = recordOf(file, line);
  const edit = { from: line.keyFrom, to: line.keyFrom + record.length, insert: plain.text };
  const remedy = withNewRecords(file, line, action('write-plain-text', 'Write it in plain text'), [edit]);
  // Such an address can exist, if only in a broken link.
  const mayWork = line.field && /^(?:[/*]|https?:\/\/)/i.test(line.value);
  // A mark in front may have been meant to switch the line off, as `-` does in a diff.
  const isCertain =
    !line.field && /^\p{L}/u.test(record) && [record, inAscii(record)].some((text) => text.endsWith(plain.value));
  return {
    line,
    span: 'record',
    severity: mayWork ? 'warning' : 'error',
    message: say`Crawlers do not read this line as ${code(plain.text)}: ${faultIn(record, plain.text)}.`,
    ...fixIf(isCertain, { ...remedy, title: say`Write ${code(plain.text)}` }, !line.lenientField && asComment(line)),
  };
}

function faultIn(record: string, plain: string): Message {
  const front = /^[^\p{L} \t]+/u.exec(record)?.[0];
  if (front) return say`${code(front)} stands before its key`;
  const meant = plain.replace(/[ \t]/g, '');
  const written = record.replace(/[ \t]/g, '').split('');
  return faultOfMark(written.find((character, index) => character !== meant[index])!);
}
