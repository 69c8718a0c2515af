import { sharedWitnesses } from '../../../analysis/witness/overlaps.ts';
import { exampleOf, witnessesOf } from '../../../analysis/witness/witness.ts';
import type { Agent } from '../../../crawlers/crawler.ts';
import type { Rule } from '../../../robots/rule.ts';
import type { RuleSet } from '../../../robots/rule-set.ts';
import type { LintedFile } from '../../toolkit/linted-file.ts';

export const ASSET_FOLDER =
  /\b(?:assets?|static|themes?|plugins?|includes|wp-content|media|modules|libs?|css|styles|js|scripts?|img|images?|uploads?)\b/i;

/** A rule among those that it competes with. */
export interface AppliedRule {
  readonly rule: Rule;
  readonly ruleSet: RuleSet;
  readonly reader: Agent;
}

/** Each rule once, as the best-known crawler of its group applies it. */
export function* appliedRules(file: LintedFile): Generator<AppliedRule> {
  const readers = new Set(file.groups.map(({ agents }) => file.readerOf(agents[0]!)));
  for (const reader of readers) {
    if (file.budget.exhausted || !file.affords(reader)) return;
    const ruleSet = file.rulesOf(reader);
    file.budget.spend(ruleSet.rules.length);
    for (const rule of ruleSet.rules) {
      if (!rule.implied && file.readerOf(rule.line) === reader) yield { rule, ruleSet, reader };
    }
  }
}

/** Whether `outer` matches every URL that `inner` does. */
export function contains(outer: Rule, inner: Rule, { dialect }: RuleSet): boolean {
  return witnessesOf(inner.glob, dialect).every((witness) => outer.matches(witness));
}

/** Whether the rule has a wildcard with more to match after it. */
export function hasInnerWildcard({ glob }: Rule): boolean {
  return glob.length > 1 && glob[1] !== '';
}

/** A URL that both rules match and `winner` decides. */
export function exampleWon(file: LintedFile, winner: Rule, loser: Rule, ruleSet: RuleSet): string | null {
  const isWon = (path: string): boolean => ruleSet.decide(path) === winner;
  // The longest keeps the two patterns apart, which reads most like a real URL.
  const [witness] = sharedWitnesses(winner, loser, ruleSet, file.budget)
    .filter(isWon)
    .sort((a, b) => b.length - a.length);
  return witness ? exampleOf(witness, isWon) : null;
}

/** Whether the Allow opens URLs of its own that would otherwise be blocked. */
export function isException(allow: Rule, ruleSet: RuleSet): boolean {
  const others = (rule: Rule): boolean => rule.line !== allow.line;
  return witnessesOf(allow.glob, ruleSet.dialect).some(
    (witness) => ruleSet.allows(witness) && !ruleSet.allows(witness, others),
  );
}
