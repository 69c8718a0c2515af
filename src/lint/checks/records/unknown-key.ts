import { code, say } from '../../../base/message.ts';
import { replaceKey } from '../../../edit/text-edit.ts';
import { FIELDS } from '../../../robots/fields.ts';
import type { Line } from '../../../robots/lines.ts';
import { action, type Check } from '../../toolkit/check.ts';
import { withPrefix } from '../../toolkit/remedies.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';
import { nearest } from '../../toolkit/spelling.ts';

/** Prose and stray addresses may hold a colon too, but what stands before it is no key. */
export function hasKey({ kind, key, hasColon }: Line): boolean {
  return kind === 'record' && hasColon && /^[^/<*]\S*(?: \S+)?$/.test(key) && !/^https?$/i.test(key);
}

export const unknownKey: Check = {
  code: 'unknown-key',
  severity: 'warning',
  explanation: 'A crawler skips any line whose key it does not know, without telling anyone.',
  source: GOOGLE_SPEC,
  isRootCause: true,
  *find(file) {
    for (const line of file.records(null).filter(hasKey)) {
      const meant = nearest(line.key, FIELDS, line.key.length < 6 ? 1 : 2);
      const skipped = say`Googlebot skips this line: ${code(line.key)} is not a known key.`;
      if (meant) {
        const fix = {
          action: action('correct-key', 'Correct the key'),
          title: say`Write ${code(meant)}`,
          edits: [replaceKey(line, meant)],
        };
        yield { line, span: 'key', message: say`${skipped} The nearest is ${code(meant)}.`, fix };
      } else {
        yield {
          line,
          span: 'key',
          message: skipped,
          choices: [withPrefix(line, '# ', action('make-comment', 'Make it a comment'))],
        };
      }
    }
  },
};
