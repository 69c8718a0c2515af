import { memoiseEach } from '../base/memoise.ts';
import { beats, type Rule } from '../robots/rule.ts';
import type { RuleSet } from '../robots/rule-set.ts';
import { Budget } from './witness/budget.ts';
import { contestedWitnesses } from './witness/overlaps.ts';
import { ANY, exampleOf } from './witness/witness.ts';

/** An example of the URLs whose verdict changes when one rule, or none, gives way to another. */
export interface Difference {
  readonly path: string;
  /** The verdict afterwards. */
  readonly allowed: boolean;
  readonly before: Rule | null;
  readonly after: Rule | null;
}

export interface Differences {
  readonly examples: Difference[];
  /** False when the work was cut short: there may be more, so no examples does not mean no change. */
  readonly complete: boolean;
}

/** How two rule sets of one dialect differ, exactly: an example for each pair of deciding rules that disagree. */
export function compareRuleSets(before: RuleSet, after: RuleSet, budget = new Budget()): Differences {
  const examples = new Map<string, Difference>();
  let hasAllExamples = true;

  function compareAt(witness: string): void {
    const [was, is] = [before.decide(witness), after.decide(witness)];
    const allowed = is?.allowed ?? true;
    const pair = pairOf(was, is);
    if ((was?.allowed ?? true) === allowed || examples.has(pair)) return;
    const path = exampleOf(witness, (example) => before.decide(example) === was && after.decide(example) === is);
    budget.spend(4);
    if (path === null) hasAllExamples = false;
    else examples.set(pair, { path, allowed, before: was, after: is });
  }

  const [old, current] = [distinctRules(before), distinctRules(after)];
  for (const [ownRules, otherRules, other] of [
    [current, old, before],
    [old, current, after],
  ] as const) {
    for (const [key, rule] of ownRules) {
      if (otherRules.has(key)) continue;
      // An opponent needs no more witnesses if it beats this rule and is in both sets, or if the pair has its example.
      const isSettled = (opponent: Rule): boolean =>
        (beats(opponent, rule) && ownRules.has(identity(opponent))) ||
        examples.has(other === before ? pairOf(opponent, rule) : pairOf(rule, opponent));
      for (const witness of contestedWitnesses(rule, other, budget, isSettled)) compareAt(witness);
    }
  }
  return { examples: [...examples.values()], complete: hasAllExamples && !budget.exhausted };
}

function pairOf(was: Rule | null, is: Rule | null): string {
  return `${was?.line.number}:${was?.implied}:${is?.line.number}:${is?.implied}`;
}

/** The first of each rule's copies, by a key that is the same in any file. One baseline meets many edits. */
const distinctRules = memoiseEach(({ rules }: RuleSet): ReadonlyMap<string, Rule> => {
  const distinct = new Map<string, Rule>();
  for (const rule of rules) {
    const key = identity(rule);
    if (!distinct.has(key)) distinct.set(key, rule);
  }
  return distinct;
});

function identity(rule: Rule): string {
  // Most of a long file needs no new string.
  if (rule.isPlain && !rule.allowed) return rule.pattern;
  return `${rule.allowed ? '+' : '-'}${rule.length}${ANY}${rule.glob.join(ANY)}`;
}
