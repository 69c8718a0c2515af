import { code, say } from '../../../base/message.ts';
import { findCrawler } from '../../../crawlers/catalogue/index.ts';
import { action, fixIf, type Check } from '../../toolkit/check.ts';
import { withValues } from '../../toolkit/remedies.ts';
import { GOOGLE_PARSER } from '../../toolkit/sources.ts';
import { hasWorkingRules } from './unknown-names.ts';

const CONJUNCTION = /[ \t](?:and|or|&|\+|\/)[ \t]/i;
const PUNCTUATION = /[,;|，；、]/;
const SEPARATOR = new RegExp(`${PUNCTUATION.source}|${CONJUNCTION.source}`, 'i');
const NAME = /^(?:\*|(?=.*[a-z])\w[\w .!/-]*)$/i;

export const agentList: Check = {
  code: 'agent-list',
  severity: 'error',
  explanation:
    'A User-agent line holds one name. Google reads up to the first comma or space, and other crawlers take the whole list for a single name.',
  source: GOOGLE_PARSER,
  isRootCause: true,
  *find(file) {
    for (const line of file.records('User-agent')) {
      const names = namesListedIn(line.value);
      if (names.length < 2) continue;
      const missed = findCrawler(names[0]!)?.dialect === 'google' ? names[1]! : names.at(-1)!;
      yield {
        line,
        message: say`A line names one crawler only, so this one does not address ${code(missed)}.`,
        ...fixIf(
          names.every(findCrawler) && !CONJUNCTION.test(line.value) && hasWorkingRules(file, line),
          withValues(file, line, action('give-line', 'Give each a line'), names),
        ),
      };
    }
  },
};

/** The names that a User-agent value lists. A fix gives each a line, so this is stricter than `namesIn`. */
function namesListedIn(value: string): string[] {
  // A pasted User-Agent header has commas and semicolons too.
  if (value.includes('(')) return [];
  if (SEPARATOR.test(value)) {
    const names = value
      .split(SEPARATOR)
      .map((name) => name.trim())
      .filter(Boolean);
    // `Search and Find` may be one robot.
    const isList = PUNCTUATION.test(value) || names.some(findCrawler);
    return isList && names.every((name) => NAME.test(name)) ? names : [];
  }
  const words = value.split(/[ \t]+/);
  return words.every((word) => word === '*' || findCrawler(word)) ? words : [];
}
