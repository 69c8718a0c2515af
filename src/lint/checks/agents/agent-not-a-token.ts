import { code, say, type Message } from '../../../base/message.ts';
import { findCrawler } from '../../../crawlers/catalogue/index.ts';
import { resolveAgent } from '../../../crawlers/resolve.ts';
import { fixIf, type Check } from '../../toolkit/check.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';
import { hasWorkingRules, withCrawlerName } from './unknown-names.ts';

const HEADER = /^Mozilla\/|\((?:compatible|\+?http)/i;
/** A star at the very end is a suffix, which has a check of its own. */
const GLOB = /\*.|^["'“‘]/;
/** What comes along from a server's configuration or a log, as in `FrontPage [NC,OR]` and `Cutbot;+1.5`. */
const REMNANT = /\[[A-Z,]+\]|[,;|]/;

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
      const plain = inPlainCharacters(value);
      if (value === '') {
        yield { line, message: 'This line names no crawler, so Googlebot does not take it to mean everyone.' };
      } else if (HEADER.test(value)) {
        const meant = findCrawler(resolveAgent(value).token)?.token;
        yield {
          line,
          message: `This is a User-Agent header, where ${meant ?? 'a crawler'} looks only for its name.`,
          choices: [!!meant && withCrawlerName(file, line, meant)],
        };
      } else if (plain !== value && /^(?:\*|[\w.-]+)$/.test(plain)) {
        const meant = findCrawler(plain)?.token;
        const whom = plain === '*' ? 'every crawler' : (meant ?? code(plain));
        yield {
          line,
          message: say`Names are matched letter for letter, so ${code(value)} does not address ${whom}: ${describeOddCharacter(value)}.`,
          ...fixIf(meant !== undefined && hasWorkingRules(file, line), withCrawlerName(file, line, meant ?? plain)),
        };
      } else if (GLOB.test(value) && !/^\*[ \t]/.test(value)) {
        const meant = findCrawler(value.replace(/[*"'“”‘’]/g, ''))?.token;
        yield {
          line,
          message: say`Names are matched letter for letter, so ${code(value)} does not address ${meant ?? 'any crawler'}.`,
          // A star may have stood for other names too.
          choices: [!!meant && withCrawlerName(file, line, meant)],
        };
      } else if (REMNANT.test(value)) {
        const name = value.slice(0, value.search(REMNANT)).trimEnd();
        yield {
          line,
          message: say`Names are matched letter for letter, so ${code(value)} does not address ${name ? code(name) : 'any crawler'}.`,
          choices: [name !== '' && withCrawlerName(file, line, name)],
        };
      }
    }
  },
};

/** Without what word processors and Markdown make of a dash, a star or an underscore, and without quotation marks. */
function inPlainCharacters(value: string): string {
  return value
    .normalize('NFKC')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[∗✱⁎]/g, '*')
    .replace(/\\(?=[*_.-])|["'`“”„‘’«»]/g, '');
}

function describeOddCharacter(value: string): Message {
  const [odd] = /[^\w.*-]/u.exec(value)!;
  return /\p{Pd}|−/u.test(odd)
    ? say`${code(odd)} is not the hyphen ${code('-')}`
    : say`${code(odd)} does not belong in it`;
}
