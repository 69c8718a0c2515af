import { code, say } from '../../../base/message.ts';
import { subjectOf } from '../../../crawlers/names.ts';
import { replaceValue } from '../../../edit/text-edit.ts';
import { action, type Check } from '../../toolkit/check.ts';
import { withValues } from '../../toolkit/remedies.ts';
import { GOOGLE_PARSER } from '../../toolkit/sources.ts';

/** A comment in the style of a programming language. */
const FOREIGN_COMMENT = /[ \t](?:\/\/|\/\*(?= )|;|--|<!--)[ \t]*(?=\S)/;
const SEPARATOR = /[,;][ \t]+|[ \t](?=\/|\*[./?])|(?<=[\w/$])[,;](?=\/[\w*.])/;
/** After a wildcard, as in `/*;`, the character is what the rule looks for. */
const TERMINATOR = /(?<=[\w/$]|[ \t])[,;]$/;

export const severalPaths: Check = {
  code: 'several-paths',
  severity: 'error',
  explanation:
    'A rule holds one path, and everything up to `#` or the end of the line is part of it: commas, semicolons and `//` notes too.',
  source: GOOGLE_PARSER,
  isRootCause: true,
  *find(file) {
    for (const line of file.rules) {
      const { value } = line;
      if (!/[ \t,;]/.test(value)) continue;
      const comment = FOREIGN_COMMENT.exec(value);
      const paths = value
        .replace(TERMINATOR, '')
        .split(SEPARATOR)
        .map((path) => path.trim())
        .filter(Boolean);
      if (!comment && paths.length < 2 && !TERMINATOR.test(value)) continue;
      const misread = say`${subjectOf(file.readerOf(line))} will read ${code(value)} as one path`;
      if (comment) {
        const path = value.slice(0, comment.index).trimEnd();
        const edit = replaceValue(line, `${path} # ${value.slice(comment.index + comment[0].length)}`);
        yield {
          line,
          message: say`${misread}, which misses ${code(path)}.`,
          fix: { action: action('start-comment', 'Start the comment with `#`'), edits: [edit] },
        };
      } else if (paths.length > 0) {
        const remedy =
          paths.length > 1
            ? action('split-paths', 'Give each path a line')
            : action('remove-punctuation', 'Remove the punctuation');
        yield {
          line,
          message: say`${misread}, which misses ${code(paths.at(-1)!)}.`,
          fix: withValues(file, line, remedy, paths),
        };
      }
    }
  },
};
