import { code, say } from '../../../base/message.ts';
import { findCrawler } from '../../../crawlers/catalogue/index.ts';
import { resolveAgent } from '../../../crawlers/resolve.ts';
import { fixIf, type Check } from '../../toolkit/check.ts';
import { faultOfMark } from '../../toolkit/phrases.ts';
import { inAscii } from '../../toolkit/plain-record.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';
import { withoutName } from './empty-name.ts';
import { hasWorkingRules, withCrawlerName } from './unknown-names.ts';

const HEADER = /^Mozilla\/|\((?:compatible|\+?http)/i;
/** A star at the very end is a suffix, which has a check of its own. */
const GLOB = /\*.|^["'“‘]/;
/** What comes along from a server's configuration or a log, as in `FrontPage [NC,OR]` and `Cutbot;+1.5`. */
const REMNANT = /\[[A-Z,]+\]|[,;|]/;
/** A maker or a purpose after the name, as in `GPTBot(OpenAI)`. */
const REMARK = /[(（]/;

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
        yield withoutName(file, line);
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
          message: say`Names are matched letter for letter, so ${code(value)} does not address ${whom}: ${faultOfMark(/[^\w.*-]/u.exec(value)![0])}.`,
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
      } else {
        const name = nameBeforeRemnant(value);
        if (name === undefined) continue;
        yield {
          line,
          message: say`Names are matched letter for letter, so ${code(value)} does not address ${name ? code(name) : 'any crawler'}.`,
          choices: [name !== '' && withCrawlerName(file, line, name)],
        };
      }
    }
  },
};

/** Without what word processors and Markdown make of a dash, a star or an underscore, and without marks around it. */
function inPlainCharacters(value: string): string {
  return inAscii(value.replace(/\\(?=[*_.-])|["'`“”„‘’«»「」]|。$/g, '')).replace(/^\[(.*)\]$/, '$1');
}

function nameBeforeRemnant(value: string): string | undefined {
  if (REMNANT.test(value)) return value.slice(0, value.search(REMNANT)).trimEnd();
  const [name = ''] = value.split(REMARK, 1);
  return name !== value && !/[ \t]/.test(name) && findCrawler(name) ? name : undefined;
}
