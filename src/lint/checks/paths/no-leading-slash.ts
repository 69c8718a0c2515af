import { code, say } from '../../../base/message.ts';
import { bareHostOf } from '../../../url/bare-host.ts';
import { action, fixIf, type Check } from '../../toolkit/check.ts';
import { matchesNothing } from '../../toolkit/phrases.ts';
import { withValues } from '../../toolkit/remedies.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';
import { readingsOf } from './readings.ts';

const NO_FOLDER = /^(?:all|any|none|nothing|everything|yes|no|true|false|null|undefined|n\/a|[^\p{L}\d_]*)$/iu;
const PLAIN_PATH = /^[\p{L}\d_~%][\p{L}\p{M}\d_~%./*?&=+-]*\$?$/u;

export const noLeadingSlash: Check = {
  code: 'no-leading-slash',
  severity: 'error',
  explanation: 'A rule is compared with a path from its first character, and every path starts with `/`.',
  source: GOOGLE_SPEC,
  isRootCause: true,
  *find(file) {
    for (const line of file.rules) {
      // A caret shows that a regular expression was meant, which has a check of its own.
      if ('/*^'.includes(line.value[0]!)) continue;
      const bare = line.value
        .replace(/^["'“‘](.+)["'”’]$/, '$1')
        .replaceAll('\\', '/')
        .replace(/^\.?\//, '');
      const atRoot = withValues(file, line, action('add-slash', 'Add the slash'), [`/${bare}`]);
      const anywhere = withValues(file, line, action('match-anywhere', 'Match it anywhere'), [`/*${bare}`]);
      const message = say`${matchesNothing(file, line)}: a path starts with ${code('/')}.`;
      if (/[ \t]/.test(bare)) yield { line, message, choices: readingsOf(file, line) };
      else if (NO_FOLDER.test(bare)) yield { line, message };
      // An extension or a parameter is seldom meant for the root alone.
      else if (/^[.?&]|^\w+=/.test(bare)) yield { line, message, choices: [anywhere, atRoot] };
      else
        yield {
          line,
          message,
          ...fixIf(PLAIN_PATH.test(bare) && !line.value.includes('\\') && !bareHostOf(bare)?.isPlain, atRoot),
        };
    }
  },
};
