import type { Finding } from '../base/finding.ts';
import { say } from '../base/message.ts';
import { checkRules } from './checks.ts';
import { ranked } from './ranked.ts';
import type { ResolvedForm } from './resolve-form.ts';

/** What is wrong with the form's choices. The field at fault may be folded away, so what was left out is named too. */
export function findingsInForm({ allRobots, bots, rules }: ResolvedForm): Finding[] {
  const leftOut = [allRobots, ...bots]
    .flatMap(({ nameProblem, problems, settings }) =>
      nameProblem && settings.length > 0 ? [nameProblem] : [...problems.values()],
    )
    .map((problem): Finding => ({
      code: 'meta-bad-value',
      severity: 'error',
      message: say`A choice is left out. ${problem}`,
    }));
  return ranked([...leftOut, ...checkRules(rules).filter(({ code }) => code !== 'meta-default')]);
}
