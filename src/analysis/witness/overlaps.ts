import { firstIndexWhere } from '../../base/bisect.ts';
import { groupBy } from '../../base/group-by.ts';
import { memoiseEach } from '../../base/memoise.ts';
import type { Rule } from '../../robots/rule.ts';
import type { RuleSet } from '../../robots/rule-set.ts';
import type { Budget } from './budget.ts';
import { intersect } from './intersect.ts';
import { isRequestable, witnessesOf } from './witness.ts';

/** Rules sorted by literal prefix. Two rules can match one path only if one's prefix starts with the other's. */
class PrefixOrder {
  private readonly byPrefix: Map<string, Rule[]>;
  private readonly prefixes: string[];
  private readonly lengths: number[];

  constructor(rules: readonly Rule[]) {
    this.byPrefix = groupBy(rules, ({ prefix }) => prefix);
    this.prefixes = [...this.byPrefix.keys()].sort();
    this.lengths = [...new Set(this.prefixes.map(({ length }) => length))].sort((a, b) => b - a);
  }

  *compatibleWith(prefix: string): Generator<Rule> {
    for (const length of this.lengths) {
      if (length < prefix.length) yield* this.byPrefix.get(prefix.slice(0, length)) ?? [];
    }
    const first = firstIndexWhere(this.prefixes, (other) => other >= prefix);
    for (let index = first; this.prefixes[index]?.startsWith(prefix); index++) {
      yield* this.byPrefix.get(this.prefixes[index]!) ?? [];
    }
  }
}

/** Some paths and their verdict, as a rule or an expectation gives them. */
type Stance = Pick<Rule, 'allowed' | 'glob'>;

const allowsIn = memoiseEach(({ rules }: RuleSet) => new PrefixOrder(rules.filter(({ allowed }) => allowed)));
const disallowsIn = memoiseEach(({ rules }: RuleSet) => new PrefixOrder(rules.filter(({ allowed }) => !allowed)));

/** The rules of a set that say the opposite of `rule` and might match a path that it matches. */
export function opponentsOf(rule: Stance, ruleSet: RuleSet): Iterable<Rule> {
  return (rule.allowed ? disallowsIn : allowsIn)(ruleSet).compatibleWith(rule.glob[0]);
}

/** The witnesses of the paths that both rules match. */
export function sharedWitnesses(a: Stance, b: Stance, { dialect }: RuleSet, budget: Budget): string[] {
  const others = witnessesOf(b.glob, dialect);
  return witnessesOf(a.glob, dialect)
    .flatMap((own) => others.flatMap((other) => intersect(own, other, budget)))
    .filter((witness) => isRequestable(witness, dialect));
}

/** One witness of paths that both rules match, where it can be had by writing one pattern after the other. */
function joinedWitnesses(a: Stance, b: Stance, { dialect }: RuleSet): string[] {
  const [first, second] = a.glob[0].length >= b.glob[0].length ? [a.glob, b.glob] : [b.glob, a.glob];
  if (first.length < 2 || first.at(-1) !== '' || second.length < 2) return [];
  return witnessesOf([first[0], ...first.slice(1, -1), ...second.slice(1)], dialect);
}

/**
 * The only places where adding `rule` to a set, or taking it away, can change a verdict: its own witnesses, then
 * those that it shares with each opponent, until that one `isSettled`. Stops early when the budget runs out.
 */
export function* contestedWitnesses(
  rule: Stance,
  ruleSet: RuleSet,
  budget: Budget,
  isSettled?: (opponent: Rule) => boolean,
): Generator<string> {
  yield* witnessesOf(rule.glob, ruleSet.dialect);
  if (budget.exhausted) return;
  // Two rules with several wildcards share dozens of witnesses, and the plainest is often enough to settle them.
  const ways = isSettled ? [joinedWitnesses, sharedWitnesses] : [sharedWitnesses];
  for (const opponent of opponentsOf(rule, ruleSet)) {
    if (!budget.spend(4)) return;
    for (const witnessesOfBoth of ways) {
      if (isSettled?.(opponent)) break;
      for (const witness of witnessesOfBoth(rule, opponent, ruleSet, budget)) {
        // Deciding a witness may mean trying many wildcard rules.
        if (!budget.spend(1 + (ruleSet.rules.length >> 8))) return;
        yield witness;
      }
    }
  }
}
