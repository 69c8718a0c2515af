import { code, say } from '../../../base/message.ts';
import { FIELDS, type Field } from '../../../robots/fields.ts';
import type { Line } from '../../../robots/lines.ts';
import { action, fixIf, type Check, type Remedy } from '../../toolkit/check.ts';
import { isValueOf } from '../../toolkit/likely-value.ts';
import type { LintedFile } from '../../toolkit/linted-file.ts';
import { isExplanation } from '../../toolkit/plain-record.ts';
import { asComment, withKey } from '../../toolkit/remedies.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';
import { nearest } from '../../toolkit/spelling.ts';

/** A key is not worth correcting into one that crawlers ignore, and `Archive` must not become `Noarchive`. */
const FIELDS_IN_USE = FIELDS.filter((field) => !/^(?:No|Host|Domain|Comment)/.test(field));
const REFUSAL = /^(?:(?:no[nt]?|un|de|d|do ?n[o']?t|never)[-_ ]?allow(?:ed)?|deny|block|forbid|exclude|disable)$/i;

/** Prose and stray addresses may hold a colon too, but what stands before it is no key. */
export function hasKey(file: LintedFile, line: Line): boolean {
  const { kind, key, hasColon } = line;
  if (isExplanation(file, line)) return false;
  return kind === 'record' && hasColon && /^[^/<*]\S*(?: \S+)?$/.test(key) && !/^https?$/i.test(key);
}

export const unknownKey: Check = {
  code: 'unknown-key',
  severity: 'warning',
  explanation: 'A crawler skips any line whose key it does not know, without telling anyone.',
  source: GOOGLE_SPEC,
  isRootCause: true,
  *find(file) {
    for (const line of file.records(null).filter((line) => hasKey(file, line))) {
      const skipped = say`Googlebot skips this line: ${code(line.key)} is not an instruction that it knows.`;
      const meant = REFUSAL.test(line.key) ? 'Disallow' : nearest(line.key, FIELDS_IN_USE, line.key.length < 6 ? 1 : 2);
      if (!meant) {
        yield { line, span: 'key', message: skipped, choices: [asComment(line)] };
        continue;
      }
      // `Sallow` is one slip from `Allow`, and may as well be the end of `Disallow`.
      const isTypo = nearest(line.key, [meant], 1) !== undefined && meant[0] === line.key[0]!.toUpperCase();
      const write = (field: Field): Remedy =>
        withKey(
          file,
          line,
          field,
          isTypo ? action('correct-key', 'Correct the key') : action(`write-${field}`, say`Write ${code(field)}`),
        );
      yield {
        line,
        span: 'key',
        message: say`${skipped} The nearest is ${code(meant)}.`,
        ...fixIf(
          isTypo && isValueOf(meant, line.value, true),
          write(meant),
          meant === 'Allow' && write('Disallow'),
          asComment(line),
        ),
      };
    }
  },
};
