import { code, say } from '../../../base/message.ts';
import { replaceKey, type TextEdit } from '../../../edit/text-edit.ts';
import { isRule } from '../../../robots/fields.ts';
import type { Line } from '../../../robots/lines.ts';
import { action, fixIf, type Check } from '../../toolkit/check.ts';
import { isValueOf } from '../../toolkit/likely-value.ts';
import { gapInKey } from '../../toolkit/linted-file.ts';
import { lookalikeIn } from '../../toolkit/phrases.ts';
import { asComment, withNewRecords } from '../../toolkit/remedies.ts';
import { GOOGLE_PARSER } from '../../toolkit/sources.ts';
import { nearest } from '../../toolkit/spelling.ts';

export const typoTolerated: Check = {
  code: 'typo-tolerated',
  severity: 'warning',
  explanation: 'Google forgives a few misspelt keys and a missing colon. The standard forgives neither.',
  source: GOOGLE_PARSER,
  *find(file) {
    for (const line of file.lines) {
      const field = line.lenientField;
      if (line.field || !field) continue;
      const gap = gapInKey(line);
      const key = line.key.slice(0, gap);
      const isForgiven = !gap && (isRule(field) || field === 'User-agent' || field === 'Sitemap');
      const lacksColon = gap !== undefined || !line.hasColon;
      const fault =
        lookalikeIn(key) ??
        (lacksColon ? say`${code(key)} has no colon after it` : say`${code(key)} is a misspelling of ${code(field)}`);
      const edit: TextEdit = lacksColon ? withColon(line, key, field) : replaceKey(line, field);
      yield {
        line,
        span: 'key',
        message: say`${fault}. ${isForgiven ? 'Google reads the line anyway, but stricter crawlers skip it' : 'Crawlers skip the line'}.`,
        ...fixIf(
          nearest(key, [field], 2) !== undefined &&
            (gap !== undefined || (line.hasColon && isRule(field)) || isValueOf(field, line.value, line.hasColon)),
          {
            ...withNewRecords(file, line, action('correct-key', 'Correct the key'), [edit]),
            title: lacksColon ? 'Add the colon' : say`Write ${code(field)}`,
          },
          asComment(line),
        ),
      };
    }
  },
};

function withColon(line: Line, key: string, field: string): TextEdit {
  return replaceKey({ ...line, key }, `${key.toLowerCase() === field.toLowerCase() ? key : field}:`);
}
