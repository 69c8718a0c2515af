import { formatCodePoint } from '../../../base/wording.ts';
import { nameOf } from '../../../crawlers/names.ts';
import { isRule } from '../../../robots/fields.ts';
import { action, fixIf, type Check } from '../../toolkit/check.ts';
import { withNewRecords } from '../../toolkit/remedies.ts';
import { GOOGLE_PARSER } from '../../toolkit/sources.ts';

/** Between two letters of another script, a joiner or a wide space is part of the spelling. */
const INVISIBLE = /(?!(?<=[^\0-~])[\u3000\u200C-\u200D][^\0-~])(?![ \t\v\f])[\p{Cc}\p{Cf}\p{Z}]/gu;
/** A URL may hold a no-break space just there, and a plain one would undo the rule for it. */
const BLANK_IN_PATH = /^\/.*[^\p{Z}](?! )\p{Z}+[^\p{Z}]/u;
const NAMES: Readonly<Record<string, string>> = {
  '\u00A0': 'A no-break space',
  '\u200B': 'A zero-width space',
  '\uFEFF': 'A byte order mark',
};

export const invisibleCharacter: Check = {
  code: 'invisible-character',
  severity: 'error',
  explanation:
    'Crawlers skip only ordinary spaces and tabs. Other blanks, which come with text pasted from a web page or a word processor, count as part of the key or the value.',
  source: GOOGLE_PARSER,
  isRootCause: true,
  *find(file) {
    for (const line of file.lines) {
      const record = file.text.slice(line.from, line.commentFrom);
      const at = /[^ -~]/.test(record) ? record.search(INVISIBLE) : -1;
      if (at < 0) continue;
      const codePoint = record.codePointAt(at)!;
      const character = String.fromCodePoint(codePoint);
      const name = NAMES[character] ?? `The invisible character ${formatCodePoint(codePoint)}`;
      const visible = record.replace(INVISIBLE, (found) => (/\p{Z}/u.test(found) ? ' ' : ''));
      const isBlank = visible.trim() === '';
      yield {
        line,
        span: [line.from + at, line.from + at + character.length],
        severity: isBlank ? 'warning' : 'error',
        message: isBlank
          ? `${name} stands on this line, so crawlers take it for a faulty record rather than a blank line.`
          : `${name} is part of this line, so ${isRule(line.lenientField) && line.from + at >= line.valueFrom ? nameOf(file.readerOf(line)) : 'a crawler'} does not read it as it looks.`,
        ...fixIf(
          !(isRule(line.lenientField) && BLANK_IN_PATH.test(line.value)),
          withNewRecords(file, line, action('replace-invisible-characters', 'Replace invisible characters'), [
            { from: line.from, to: line.commentFrom, insert: visible },
          ]),
        ),
      };
    }
  },
};
