import type { Agent } from '../../crawlers/crawler.ts';
import { dialects, type Dialect } from '../../crawlers/dialects.ts';
import type { Line } from '../../robots/lines.ts';
import type { Robots } from '../../robots/parse.ts';
import { compileRules, type Rule } from '../../robots/rule.ts';
import type { RuleFilter } from '../../robots/rule-index.ts';
import type { RuleSet } from '../../robots/rule-set.ts';
import type { Budget } from './budget.ts';
import { contestedWitnesses } from './overlaps.ts';
import { ANY_PATH, witnessesOf } from './witness.ts';

/** How much of the site a crawler may crawl, leaving aside /robots.txt. */
export type Access = 'allowed' | 'partly' | 'blocked';

const knownAccess = new WeakMap<RuleSet, Access>();

export function accessOf(ruleSet: RuleSet): Access {
  let access = knownAccess.get(ruleSet);
  if (!access) {
    const usual = ruleSet.allows(ANY_PATH);
    const hasException = ruleSet.rules.some((rule) => rule.allowed !== usual && makesException(rule, ruleSet));
    knownAccess.set(ruleSet, (access = hasException ? 'partly' : usual ? 'allowed' : 'blocked'));
  }
  return access;
}

/** Whether the crawler may crawl nothing at all. */
export function isShutOut(robots: Robots, agent: Agent): boolean {
  return accessOf(robots.policyFor(agent).ruleSet) === 'blocked';
}

function makesException(rule: Rule, ruleSet: RuleSet): boolean {
  return witnessesOf(rule.glob, ruleSet.dialect).some((witness) => ruleSet.decide(witness)?.allowed === rule.allowed);
}

/** Whether a rule's line matches any URL, for its own dialect or for the standard. */
export function canMatch(line: Line, dialect: Dialect): boolean {
  return [dialect, dialects.standard].some((each) =>
    compileRules([line], each).some(({ glob }) => witnessesOf(glob, each).length > 0),
  );
}

/** Whether there is any URL on which the rule wins. */
export function canDecide(rule: Rule, ruleSet: RuleSet): boolean {
  return witnessesOf(rule.glob, ruleSet.dialect).some((witness) => ruleSet.decide(witness) === rule);
}

/**
 * Whether no verdict changes when `rules` (those of one line, usually) are taken out of the ones that `remains`
 * accepts. False also when the budget runs out, so that nothing is removed on a guess.
 */
export function isRedundant(
  rules: readonly Rule[],
  ruleSet: RuleSet,
  budget: Budget,
  remains: RuleFilter = () => true,
): boolean {
  const without: RuleFilter = (rule) => !rules.includes(rule) && remains(rule);
  for (const rule of rules) {
    for (const witness of contestedWitnesses(rule, ruleSet, budget)) {
      if (ruleSet.allows(witness, remains) !== ruleSet.allows(witness, without)) return false;
    }
  }
  return !budget.exhausted;
}
