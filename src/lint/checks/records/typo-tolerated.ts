import { code, say } from '../../../base/message.ts';
import { replaceKey, type TextEdit } from '../../../edit/text-edit.ts';
import { isRule } from '../../../robots/fields.ts';
import type { Line } from '../../../robots/lines.ts';
import { action, type Check } from '../../toolkit/check.ts';
import { GOOGLE_PARSER } from '../../toolkit/sources.ts';

export const typoTolerated: Check = {
  code: 'typo-tolerated',
  severity: 'warning',
  explanation: 'Google forgives a few misspelt keys and a missing colon. The standard forgives neither.',
  source: GOOGLE_PARSER,
  *find(file) {
    for (const line of file.lines) {
      const field = line.lenientField;
      if (line.field || !field) continue;
      // In `Sitemap https://…`, the first colon is the value's.
      const gap = line.hasColon ? /[ \t]+(?=https?$|[/*])/i.exec(line.key.slice(0, 40)) : null;
      const key = gap ? line.key.slice(0, gap.index) : line.key;
      const isForgiven = !gap && (isRule(field) || field === 'User-agent' || field === 'Sitemap');
      const lacksColon = gap !== null || !line.hasColon;
      const fault = lacksColon
        ? say`${code(key)} has no colon after it`
        : say`${code(key)} is not spelt ${code(field)}`;
      const edit: TextEdit = lacksColon ? withColon(line, key, field) : replaceKey(line, field);
      yield {
        line,
        span: 'key',
        message: say`${fault}. ${isForgiven ? 'Google reads the line anyway, but stricter crawlers skip it' : 'Crawlers skip the line'}.`,
        fix: {
          action: action('correct-key', 'Correct the key'),
          title: lacksColon ? 'Add the colon' : say`Write ${code(field)}`,
          edits: [edit],
        },
      };
    }
  },
};

function withColon(line: Line, key: string, field: string): TextEdit {
  return replaceKey({ ...line, key }, `${key.toLowerCase() === field.toLowerCase() ? key : field}:`);
}
