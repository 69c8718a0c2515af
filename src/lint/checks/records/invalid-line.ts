import { code, say } from '../../../base/message.ts';
import { lineEndOf } from '../../../edit/text-edit.ts';
import type { Line } from '../../../robots/lines.ts';
import { action, type Check, type Remedy } from '../../toolkit/check.ts';
import { forGroup } from '../../toolkit/intents.ts';
import type { LintedFile } from '../../toolkit/linted-file.ts';
import { recordOf } from '../../toolkit/plain-record.ts';
import { asComment, withNewRecords, withPrefix } from '../../toolkit/remedies.ts';
import { RFC } from '../../toolkit/sources.ts';
import { isMovedStar } from '../agents/empty-name.ts';
import { hasKey } from './unknown-key.ts';

export const invalidLine: Check = {
  code: 'invalid-line',
  severity: 'warning',
  explanation: 'A line is a key, a colon and a value, or a comment that starts with `#`.',
  source: RFC,
  *find(file) {
    for (const line of file.records(null)) {
      if (hasKey(file, line) || isMovedStar(file, line)) continue;
      const text = recordOf(file, line);
      yield {
        line,
        span: 'record',
        message: say`Googlebot skips ${code(text)}, which is neither an instruction nor a comment.`,
        choices: [
          ...withColon(file, line),
          /^\/[^\s/*]\S*$/.test(text) &&
            withPrefix(line, 'Disallow: ', action('disallow-path', 'Disallow this path'), forGroup(file, line)),
          /^https?:\/\/\S+$/i.test(text) &&
            withPrefix(line, 'Sitemap: ', action('list-sitemap', 'List it as a sitemap')),
          asComment(line),
        ],
      };
    }
  },
};

/** `Disallow/admin/` and `Disallow /a/ /b/` are rules that lack their colon. */
function withColon(file: LintedFile, line: Line): Remedy[] {
  const to = line.valueFrom + line.value.length;
  const [, key, rest] = /^((?:dis)?allow)[ \t]*[;=]?[ \t]*([/*].*)/i.exec(file.text.slice(line.keyFrom, to)) ?? [];
  if (!key || !rest) return [];
  const paths = rest.split(/[,;]?[ \t]+(?=[/*])/);
  const insert = paths.map((path) => `${key}: ${path}`).join(lineEndOf(file.text));
  const how = paths.length > 1 ? action('split-paths', 'Give each path a rule') : action('add-colon', 'Add the colon');
  return [withNewRecords(file, line, how, [{ from: line.keyFrom, to, insert }])];
}
