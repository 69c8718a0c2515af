import { memoiseEach } from '../../base/memoise.ts';
import type { Agent } from '../../crawlers/crawler.ts';
import { dialects, type Dialect } from '../../crawlers/dialects.ts';
import type { Line } from '../../robots/lines.ts';
import type { Robots } from '../../robots/parse.ts';
import { beats, compileRules, type Rule } from '../../robots/rule.ts';
import { RuleIndex, type RuleFilter } from '../../robots/rule-index.ts';
import type { RuleSet } from '../../robots/rule-set.ts';
import type { Budget } from './budget.ts';
import { contestedWitnesses } from './overlaps.ts';
import { ANY, ANY_PATH, witnessesOf } from './witness.ts';

/** How much of the site a crawler may crawl, leaving aside /robots.txt. */
export type Access = 'allowed' | 'partly' | 'blocked';

/** A path that every crawler requests and compares as it is written: it has no escape and no dot segment. */
const NEEDS_NO_DECODING = /^(?!.*\/\.)\/[!-$&-~]*$/;

export const accessOf = memoiseEach((ruleSet: RuleSet): Access => {
  const usual = ruleSet.allows(ANY_PATH);
  const hasException = ruleSet.rules.some((rule) => rule.allowed !== usual && makesException(rule, ruleSet));
  return hasException ? 'partly' : usual ? 'allowed' : 'blocked';
});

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
 * The Allows, or the Disallows, that can decide. Of the plain prefixes, which are most of a long file, only its own copy
 * can beat one on its witness, so they need no index.
 */
export function decidingRules(ruleSet: RuleSet, allowed: boolean): Rule[] {
  const { rules } = ruleSet;
  const isPlain = (rule: Rule): boolean => rule.isPlain && rule.length === rule.prefix.length;
  const strongest = new Map<string, Rule>();
  for (const rule of rules.filter(isPlain)) {
    const copy = strongest.get(rule.prefix);
    if (!copy || beats(rule, copy)) strongest.set(rule.prefix, rule);
  }
  const others = new RuleIndex(rules.filter((rule) => !isPlain(rule)));
  return rules.filter((rule) => {
    if (rule.allowed !== allowed) return false;
    const { prefix } = rule;
    if (!isPlain(rule) || !NEEDS_NO_DECODING.test(prefix)) return canDecide(rule, ruleSet);
    const rival = others.best(prefix + ANY);
    return strongest.get(prefix) === rule && (!rival || beats(rule, rival));
  });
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
