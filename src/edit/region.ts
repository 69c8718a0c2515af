import { Budget } from '../analysis/witness/budget.ts';
import { contestedWitnesses } from '../analysis/witness/overlaps.ts';
import { ANY, witnessesOf } from '../analysis/witness/witness.ts';
import type { Dialect } from '../crawlers/dialects.ts';
import { scanLines } from '../robots/lines.ts';
import { beats, compileRules, folderOfIndex, type Rule } from '../robots/rule.ts';
import { isAlwaysAllowed, type RuleSet } from '../robots/rule-set.ts';

export type Regions = (dialect: Dialect) => Region;

/** The URLs that some patterns match in one dialect, and the verdict that is wanted for them. */
export class Region {
  private readonly rules: Rule[];
  private readonly budget = new Budget();

  constructor(
    readonly patterns: readonly string[],
    readonly allowed: boolean,
    private readonly dialect: Dialect,
  ) {
    this.rules = patterns.map((pattern) => this.ruleFor(pattern));
  }

  /** Whether the rule matches some URLs, all of them in the region. */
  holds({ glob }: Rule): boolean {
    const witnesses = witnessesOf(glob, this.dialect);
    return witnesses.length > 0 && witnesses.every((witness) => this.rules.some((rule) => rule.matches(witness)));
  }

  /** Whether it is one of the longer rules that `missingFrom` adds. */
  isOverlap(rule: Rule): boolean {
    return rule.allowed === this.allowed && !this.patterns.includes(rule.line.value) && this.holds(rule);
  }

  /** Whether every URL in the region has the wanted verdict. */
  isMetBy(ruleSet: RuleSet): boolean {
    return this.rules.every((rule) => this.failures(rule, ruleSet).next().done) && !this.budget.exhausted;
  }

  /** A rule that keeps part of the region from the wanted verdict. */
  obstacleIn(ruleSet: RuleSet): Rule | null {
    const [witness] = this.rules.flatMap((rule) => [...this.failures(rule, ruleSet)]);
    return witness === undefined ? null : ruleSet.decide(witness);
  }

  /** The rules that none within the region can beat. Only a region of a single URL has any. */
  unbeatableIn({ rules }: RuleSet): Rule[] {
    return this.rules.flatMap((own) =>
      own.glob.length > 1
        ? []
        : rules.filter((rule) => rule.allowed !== own.allowed && rule.matches(own.prefix) && beats(rule, own)),
    );
  }

  /** Patterns within the region that give it the wanted verdict: its own, and longer ones where those would lose. */
  missingFrom(ruleSet: RuleSet): string[] {
    const added: Rule[] = [];
    for (const rule of this.rules) {
      for (const witness of this.failures(rule, ruleSet)) {
        const opponent = ruleSet.decide(witness);
        const wins = (own: Rule): boolean => own.matches(witness) && (!opponent || beats(own, opponent));
        if (!this.budget.spend(added.length) || added.some(wins)) continue;
        // For Google, an Allow that ends in an index page would open its folder too.
        const narrow = [patternOf(witness)].filter((each) => !this.allowed || !folderOfIndex(each));
        const patterns = [rule.line.value, ...narrow];
        const candidates = [
          ...patterns,
          ...patterns.toReversed().map((each) => longerThan(each, opponent?.length ?? 0)),
        ];
        const winner = candidates.map((each) => this.ruleFor(each)).find(wins);
        if (winner) added.push(winner);
      }
    }
    const patterns = added.map(({ line }) => line.value);
    return [...new Set([...this.patterns.filter((own) => patterns.includes(own)), ...patterns])];
  }

  private *failures(rule: Rule, ruleSet: RuleSet): Generator<string> {
    for (const witness of contestedWitnesses(rule, ruleSet, this.budget)) {
      if (!isAlwaysAllowed(witness) && ruleSet.allows(witness) !== this.allowed) yield witness;
    }
  }

  private ruleFor(pattern: string): Rule {
    return compileRules(scanLines(`${this.allowed ? 'Allow' : 'Disallow'}: ${pattern}`), this.dialect)[0]!;
  }
}

/** The pattern that matches just what the witness stands for. */
function patternOf(witness: string): string {
  const pattern = witness.replaceAll('*', '%2A').replaceAll(ANY, '*');
  return pattern.endsWith('*') ? pattern.replace(/(?<!\$)\*$/, '') : `${pattern}$`;
}

/** Makes a pattern longer than `length` with extra stars, which match no more. One for a single URL cannot grow. */
function longerThan(pattern: string, length: number): string {
  const stars = '*'.repeat(Math.max(0, length + 1 - pattern.length));
  return pattern.endsWith('$') ? pattern.replace('*', `*${stars}`) : pattern + stars;
}
