import { code, say } from '../../../base/message.ts';
import { action, type Check } from '../../toolkit/check.ts';
import { matchesNothing } from '../../toolkit/phrases.ts';
import { withValues } from '../../toolkit/remedies.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';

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
      const bare = line.value.replace(/^["'“‘](.+)["'”’]$/, '$1').replace(/^\.?\//, '');
      const atRoot = withValues(file, line, action('add-slash', 'Add the slash'), [`/${bare}`]);
      const anywhere = withValues(file, line, action('match-anywhere', 'Match it anywhere'), [`/*${bare}`]);
      const message = say`${matchesNothing(file, line)}: a path starts with ${code('/')}.`;
      // An extension or a parameter is seldom meant for the root alone, and `all` or `none` is no folder.
      if (/^[.?&]|^\w+=/.test(bare)) yield { line, message, choices: [anywhere, atRoot] };
      else if (/^(?:all|none|nothing|everything)$/i.test(bare)) yield { line, message };
      else yield { line, message, fix: atRoot };
    }
  },
};
