import { code, say } from '../../../base/message.ts';
import { lineEndOf } from '../../../edit/text-edit.ts';
import type { Line } from '../../../robots/lines.ts';
import { action, type Check } from '../../toolkit/check.ts';
import type { LintedFile } from '../../toolkit/linted-file.ts';
import { siteBlockFrom } from '../../toolkit/site-blocks.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';

const KEY = '(?:user-agent|disallow|(?<!dis)allow|sitemap|crawl-delay) ?:';
/** What is left of a line end before a key: spaces, `\n` written out, a `<br>`, or nothing at all. */
const LOST_LINE_END = new RegExp(
  `(?:[ \\t]{1,20}|(?:\\\\r|\\\\n|<br ?/?>){1,6})(?=${KEY})|(?<=[\\w*/$])(?<!\\\\[nr])(?=${KEY} )`,
  'gi',
);

export const oneLineFile: Check = {
  code: 'one-line-file',
  severity: 'error',
  explanation: 'Each record needs a line of its own. Line ends get lost in web forms, templates and minifiers.',
  source: GOOGLE_SPEC,
  isRootCause: true,
  *find(file) {
    for (const line of suspects(file)) {
      const from = line.kind === 'comment' ? line.commentFrom + 1 : line.valueFrom;
      const rest = file.text.slice(from, line.kind === 'comment' ? line.to : line.commentFrom);
      // With an empty value, the space before the next key has already been skipped.
      const breaks = rest.includes(':') ? [...` ${rest}`.matchAll(LOST_LINE_END)] : [];
      if (breaks.length === 0) continue;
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
        message: say`Crawlers read one record from a line, so ${code(lost)} is lost.${outcome}`,
        fix: { action: action('split-line', 'Split the line'), edits },
        explains,
      };
    }
  },
};

/** A comment is suspect only when it has swallowed the whole file. */
function suspects({ lines, robots }: LintedFile): readonly Line[] {
  if (lines.length > 0) return lines.filter(({ lenientField }) => lenientField !== null);
  const comments = robots.readLines.filter(({ kind }) => kind === 'comment');
  const isWholeFile = ({ from, to }: Line): boolean =>
    /\w.*user-agent:.*disallow:/i.test(robots.text.slice(from, Math.min(to, from + 500)));
  return comments.length === 1 ? comments.filter(isWholeFile) : [];
}
