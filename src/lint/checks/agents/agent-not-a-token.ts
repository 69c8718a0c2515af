import { code, say } from '../../../base/message.ts';
import { findCrawler } from '../../../crawlers/catalogue/index.ts';
import { resolveAgent } from '../../../crawlers/resolve.ts';
import { action, type Check } from '../../toolkit/check.ts';
import { withValues } from '../../toolkit/remedies.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';

const HEADER = /^Mozilla\/|\((?:compatible|\+?http)/i;
/** A star at the very end is a suffix, which has a check of its own. */
const GLOB = /\*.|^["'“‘]/;

export const agentNotAToken: Check = {
  code: 'agent-not-a-token',
  severity: 'warning',
  explanation:
    'A crawler looks for its short name, such as `Googlebot`, not for the User-Agent header that it sends. Names have no wildcards: `*` works only on its own.',
  source: GOOGLE_SPEC,
  isRootCause: true,
  *find(file) {
    for (const line of file.records('User-agent')) {
      const { value } = line;
      if (value === '') {
        yield { line, message: 'This line names no crawler, so Googlebot does not take it to mean everyone.' };
      } else if (HEADER.test(value)) {
        const meant = findCrawler(resolveAgent(value).token)?.token;
        const fix = meant
          ? withValues(file, line, action('use-crawler-name', 'Use the crawler’s name'), [meant])
          : undefined;
        yield {
          line,
          message: `This is a User-Agent header, where ${meant ?? 'a crawler'} looks only for its name.`,
          fix,
        };
      } else if (GLOB.test(value) && !/^\*[ \t]/.test(value)) {
        const bare = value.replace(/[*"'“”‘’]/g, '');
        const meant = findCrawler(bare)?.token;
        const fix = meant
          ? withValues(file, line, action('use-crawler-name', 'Use the crawler’s name'), [meant])
          : undefined;
        yield {
          line,
          message: say`Names are matched letter for letter, so ${code(value)} does not address ${meant ?? 'any crawler'}.`,
          fix,
        };
      }
    }
  },
};
