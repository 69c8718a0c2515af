import { code, say } from '../../../base/message.ts';
import { findCrawler } from '../../../crawlers/catalogue/index.ts';
import { bareHostOf } from '../../../url/bare-host.ts';
import { action, fixIf, type Check } from '../../toolkit/check.ts';
import { matchesNothing } from '../../toolkit/phrases.ts';
import { withValues } from '../../toolkit/remedies.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';
import { pathsIn, readingsOf, unquoted } from './readings.ts';

const NO_FOLDER = /^(?:all|any|none|nothing|everything|yes|no|true|false|null|undefined|n\/a|[^\p{L}\d_]*)$/iu;
/** The words of a robots meta tag, which some take for the values of a rule. */
const META_WORDS = /^(?:(?:no)?(?:index|follow)(?:,|$)|no(?:archive|snippet)$)/i;
const EXTENSION_OR_PARAMETER =
  /^(?:[.?&](?!\.)|\w+=|utm_\w*$|(?:php|j)?sess(?:ion)?_?id$|(?:(?:g|fb)clid|jpe?g|png|gif|pdf)$)/i;
const PLAIN_PATH = /^(?!%2[Ff]|.*\/\/)[\p{L}\d_~%][\p{L}\p{M}\d_~%./*?&=+-]*\$?$/u;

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
      const value = unquoted(line.value);
      const bare = value.replaceAll('\\', '/').replace(/^\.?\//, '');
      const atRoot = withValues(file, line, action('add-slash', 'Add the slash'), [`/${bare}`]);
      const anywhere = withValues(file, line, action('match-anywhere', 'Match it anywhere'), [`/*${bare}`]);
      const message = say`${matchesNothing(file, line)}: a path starts with ${code('/')}.`;
      const isPlain = PLAIN_PATH.test(bare) && !line.value.includes('\\') && !bareHostOf(bare)?.isPlain;
      // `Allow Google` is prose, and with a slash `Disallow: GPTBot` would still not block that crawler.
      const mayBeNoPath = !line.hasColon || META_WORDS.test(bare) || findCrawler(bare) !== undefined;
      if (/[ \t]/.test(bare) || pathsIn(value).length > 1) yield { line, message, choices: readingsOf(file, line) };
      else if (value === '/') yield { line, message, choices: [atRoot] };
      else if (NO_FOLDER.test(bare)) yield { line, message };
      // An extension or a parameter is seldom meant for the root alone.
      else if (EXTENSION_OR_PARAMETER.test(bare)) yield { line, message, choices: [anywhere, atRoot] };
      else yield { line, message, ...fixIf(isPlain && !mayBeNoPath, atRoot) };
    }
  },
};
