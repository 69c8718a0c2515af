import { witnessesOf } from '../../../analysis/witness/witness.ts';
import { code, onLine, say } from '../../../base/message.ts';
import { nameOf } from '../../../crawlers/names.ts';
import { action, type Check } from '../../toolkit/check.ts';
import { withoutRule, withoutRules } from '../../toolkit/remedies.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';
import { appliedRules } from './contests.ts';

export const tie: Check = {
  code: 'tie',
  severity: 'warning',
  explanation: 'When an Allow and a Disallow are equally long, Allow wins. The order of the lines plays no part.',
  source: GOOGLE_SPEC,
  isRootCause: true,
  *find(file) {
    for (const { rule, ruleSet, reader } of appliedRules(file)) {
      if (rule.allowed || !file.records('Allow')[0]) continue;
      const [witness] = witnessesOf(rule.glob, ruleSet.dialect);
      const allow = witness ? ruleSet.decide(witness) : null;
      if (!allow?.allowed || allow.length !== rule.length) continue;
      if (!file.budget.spend(ruleSet.rules.length >> 4)) return;
      const allows = ruleSet.matching(witness!).filter(({ allowed, length }) => allowed && length === rule.length);
      yield {
        line: rule.line,
        message: say`The Allow on ${onLine(allow.line.number)} ties with this rule and wins, so ${nameOf(reader)} may crawl ${code(rule.line.value)}.`,
        choices: [
          withoutRules(
            file,
            allows.map(({ line }) => line),
            action('remove-allow', 'Remove the Allow'),
          ),
          withoutRule(file, rule.line, action('remove-disallow', 'Remove the Disallow')),
        ],
        explains: [allow.line],
      };
    }
  },
};
