import { code, say } from '../../../base/message.ts';
import { subjectOf } from '../../../crawlers/names.ts';
import type { Check } from '../../toolkit/check.ts';
import { GOOGLE_PARSER } from '../../toolkit/sources.ts';
import { FOREIGN_COMMENT, pathsIn, readingsOf } from './readings.ts';

/** After a wildcard, as in `/*;`, the character is what the rule looks for. */
const TERMINATOR = /(?<=[\w/$]|[ \t])(?:,|(?<!&\w{2,8});)$/;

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
      if (!/[ \t,;、]/.test(value)) continue;
      const comment = FOREIGN_COMMENT.exec(value);
      const paths = comment ? [value.slice(0, comment.index).trimEnd()] : pathsIn(value);
      if (!comment && paths.length < (TERMINATOR.test(value) ? 1 : 2)) continue;
      // `/products;` may be meant for `/products;jsessionid=1`, and `/*/2,` for `/news/2,104,story.html`.
      const mayBeMeant = !comment && paths.length === 1 && /\w[,;]$/.test(value);
      yield {
        line,
        severity: mayBeMeant ? 'note' : 'error',
        message: say`${subjectOf(file.readerOf(line))} will read ${code(value)} as one path, which misses ${code(paths.at(-1)!)}.`,
        choices: readingsOf(file, line),
      };
    }
  },
};
