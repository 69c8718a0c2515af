import { opponentsOf } from '../../../analysis/witness/overlaps.ts';
import { canDecide } from '../../../analysis/witness/reach.ts';
import { code, onLine, say } from '../../../base/message.ts';
import { nameOf } from '../../../crawlers/names.ts';
import type { Line } from '../../../robots/lines.ts';
import type { Rule } from '../../../robots/rule.ts';
import { action, type Check } from '../../toolkit/check.ts';
import { pathOf } from '../../toolkit/phrases.ts';
import { withoutRules } from '../../toolkit/remedies.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';
import { appliedRules, ASSET_FOLDER, contains, exampleWon, floats, isException } from './contests.ts';

/** A query, a file type or a folder may turn up under any path. A stray word seldom does. */
const KIND_OF_URL = /[?&]|\w=|\*\.\w+\$?$|\*\/\w/;

export const allowTooLong: Check = {
  code: 'allow-too-long',
  severity: 'warning',
  explanation:
    'The longest matching rule wins. An Allow for something that was open anyway can still overrule a shorter Disallow.',
  source: GOOGLE_SPEC,
  isRootCause: true,
  *find(file) {
    for (const { rule, ruleSet, reader } of appliedRules(file)) {
      if (!rule.allowed || floats(rule) || rule.glob.length === 1) continue;
      // Assets are often allowed for just this reason: to be fetched with any query.
      const isNeeded = isException(rule, ruleSet) || ASSET_FOLDER.test(rule.pattern);
      for (const loser of opponentsOf(rule, ruleSet)) {
        if (!file.budget.spend(1)) return;
        if (loser.length > rule.length) continue;
        const isCancelled = contains(rule, loser, ruleSet) && !canDecide(loser, ruleSet);
        const isReopened =
          !isNeeded && floats(loser) && KIND_OF_URL.test(loser.pattern) && !contains(loser, rule, ruleSet);
        const path = (isCancelled || isReopened) && exampleWon(file, rule, loser, ruleSet);
        if (!path) continue;
        if (!file.budget.spend(ruleSet.rules.length >> 4)) return;
        const copiesOf = (one: Rule): Line[] =>
          ruleSet.rules
            .filter(({ allowed, pattern }) => allowed === one.allowed && pattern === one.pattern)
            .map(({ line }) => line);
        yield {
          line: rule.line,
          message: say`This Allow outranks ${code(loser.line.value)} on ${onLine(loser.line.number)}, so ${nameOf(reader)} may crawl ${pathOf(path)}.`,
          choices: [
            withoutRules(file, copiesOf(rule), action('remove-allow', 'Remove the Allow')),
            isCancelled && withoutRules(file, copiesOf(loser), action('remove-disallow', 'Remove the Disallow')),
          ],
        };
        break;
      }
    }
  },
};
