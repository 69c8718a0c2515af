import { code, say } from '../../../base/message.ts';
import { lineEndOf } from '../../../edit/text-edit.ts';
import { isRule } from '../../../robots/fields.ts';
import { scanLines, type Line } from '../../../robots/lines.ts';
import { action, fixIf, type Check } from '../../toolkit/check.ts';
import { isValueOf } from '../../toolkit/likely-value.ts';
import type { LintedFile } from '../../toolkit/linted-file.ts';
import { withNewRecords } from '../../toolkit/remedies.ts';
import { siteBlockFrom } from '../../toolkit/site-blocks.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';

const KEY = '(?:user-agent|disallow|(?<!dis)allow|sitemap|crawl-delay) ?:';
const WRITTEN_OUT = String.raw`(?:\\r|\\n|<br ?/?>){1,6}`;
/** What is left of a line end before a key: spaces, Word's line break, `\n` written out, a `<br>`, or nothing at all. */
const LOST_LINE_END = new RegExp(
  `(?:[ \\t\\v\\f]{1,20}|${WRITTEN_OUT})(?=${KEY})|(?<=[\\w*/$])(?<!\\\\[nr])(?=${KEY} )`,
  'gi',
);
const TRAILING = new RegExp(`[ \\t]{0,20}${WRITTEN_OUT}(?=[ \\t]{0,20}$)`, 'i');

export const oneLineFile: Check = {
  code: 'one-line-file',
  severity: 'error',
  explanation: 'Each record needs a line of its own. Line ends get lost in web forms, templates and minifiers.',
  source: GOOGLE_SPEC,
  isRootCause: true,
  *find(file) {
    const agentLinesEndSo = file.records('User-agent').some(({ value }) => TRAILING.test(value));
    for (const line of suspects(file)) {
      const from = line.kind === 'comment' ? line.commentFrom : line.valueFrom;
      // Where line ends are lost, a comment swallows the records that followed it.
      const isRunTogether = file.lines.length <= 1 || breaksIn(file.text.slice(from, line.commentFrom)).length > 0;
      const swallows = isRunTogether && breaksIn(file.text.slice(line.commentFrom, line.to)).length > 0;
      const rest = file.text.slice(from, swallows ? line.to : line.commentFrom);
      const breaks = breaksIn(rest);
      const trailing = /[<\\]/.test(rest) ? TRAILING.exec(rest) : null;
      const trim = trailing
        ? [{ from: from + trailing.index, to: from + trailing.index + trailing[0].length, insert: '' }]
        : [];
      if (breaks.length === 0) {
        if (!trailing) continue;
        yield {
          line,
          span: [trim[0]!.from, trim[0]!.to],
          message: say`Crawlers take ${code(trailing[0].trim())} for part of the value, not for a line end.`,
          // Broken links do end so, and a rule for them would block the real pages once it is trimmed.
          ...fixIf(
            !isRule(line.lenientField) || agentLinesEndSo,
            withNewRecords(file, line, action('remove-line-end', 'Remove the written-out line end'), trim),
          ),
        };
        continue;
      }
      const insert = lineEndOf(file.text);
      const edits = breaks.map(({ index, 0: gap }) => ({
        from: from + Math.max(0, index - 1),
        to: from + index - 1 + gap.length,
        insert,
      }));
      const lost = file.text.slice(edits[0]!.to, from + rest.length).trim();
      const { outcome, explains } = siteBlockFrom(file, ({ number }) => number === line.number);
      yield {
        line,
        span: [edits[0]!.to, from + rest.length],
        message: say`Crawlers read one instruction from a line, so ${code(lost)} is lost.${outcome}`,
        ...fixIf(
          !swallows && isAllRecords(file.text.slice(line.from, line.commentFrom)),
          withNewRecords(file, line, action('split-line', 'Split the line'), [...edits, ...trim]),
        ),
        explains,
      };
    }
  },
};

/** With an empty value, the space before the next key has already been skipped. A key right after `#` is switched off. */
function breaksIn(text: string): RegExpExecArray[] {
  if (!text.includes(':')) return [];
  return [...` ${text}`.matchAll(LOST_LINE_END)].filter(({ index, input }) => input[index - 1] !== '#');
}

/** Other words between the records, as in `Disallow: /a // Allow: /b`, may have been meant to switch one off. */
function isAllRecords(text: string): boolean {
  return scanLines(text.replace(TRAILING, '').replace(LOST_LINE_END, '\n')).every(
    ({ kind, lenientField, value }) =>
      kind === 'blank' || (lenientField !== null && isValueOf(lenientField, value, true)),
  );
}

/** A comment is suspect only when it has swallowed the whole file. */
function suspects({ lines, robots }: LintedFile): readonly Line[] {
  if (lines.length > 0) return lines.filter(({ lenientField }) => lenientField !== null);
  const comments = robots.readLines.filter(({ kind }) => kind === 'comment');
  const isWholeFile = ({ from, to }: Line): boolean =>
    /\w.*user-agent:.*disallow:/i.test(robots.text.slice(from, Math.min(to, from + 500)));
  return comments.length === 1 ? comments.filter(isWholeFile) : [];
}
