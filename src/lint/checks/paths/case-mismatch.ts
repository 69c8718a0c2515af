import { code, say } from '../../../base/message.ts';
import { matches, Rule, type Glob } from '../../../robots/rule.ts';
import { RuleIndex } from '../../../robots/rule-index.ts';
import { action, type Check } from '../../toolkit/check.ts';
import { googlebot } from '../../toolkit/linted-file.ts';
import { urlsOf } from '../../toolkit/phrases.ts';
import { withLinesLike, withValues } from '../../toolkit/remedies.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';

function inLowerCase([first, ...rest]: Glob): Glob {
  return [first.toLowerCase(), ...rest.map((literal) => literal.toLowerCase())];
}

export const caseMismatch: Check = {
  code: 'case-mismatch',
  severity: 'warning',
  explanation: 'Keys and crawler names may be in any letter case, but paths must match exactly.',
  source: GOOGLE_SPEC,
  watch(file) {
    const { rules } = file.rulesOf(googlebot);
    const originals = new Map<Rule, Rule>();
    const lowered = rules.map((rule) => {
      if (!/[A-Z]/.test(rule.pattern)) return rule;
      const copy = new Rule(rule.allowed, rule.line, rule.pattern, inLowerCase(rule.glob), rule.length, rule.implied);
      originals.set(copy, rule);
      return copy;
    });
    const caseBlind = new RuleIndex(lowered);
    const hasCapitals = originals.size > 0;
    return ({ path, blocker }) => {
      const lower = path.toLowerCase();
      const winner = hasCapitals || lower !== path ? caseBlind.best(lower) : null;
      const wouldDiffer = winner && (blocker ? winner.allowed && winner.length > blocker.length : !winner.allowed);
      return wouldDiffer ? (originals.get(winner) ?? winner) : null;
    };
  },
  *find(file, sightings) {
    for (const sighting of sightings) {
      const { line, allowed } = sighting.rule;
      const value = spelledLike(sighting.rule, sighting.path);
      yield {
        line,
        message: say`${code(line.value)} differs in letter case, so Googlebot may ${allowed ? 'not ' : ''}crawl ${urlsOf(sighting)}.`,
        choices: [
          withLinesLike(file, line, action('add-other-spelling', 'Add the other spelling'), [value]),
          withValues(file, line, action('match-url-case', 'Match the URL’s case'), [value]),
        ],
      };
    }
  },
};

/** The rule's pattern in the letter case that the path has. */
function spelledLike({ glob, pattern }: Rule, path: string): string {
  const starts: number[] = [];
  matches(inLowerCase(glob), path.toLowerCase(), starts);
  const spelled = glob.map((literal, index) => path.slice(starts[index], starts[index]! + literal.length)).join('*');
  return pattern.endsWith('$') ? `${spelled}$` : spelled.slice(0, pattern.endsWith('*') ? undefined : -1);
}
