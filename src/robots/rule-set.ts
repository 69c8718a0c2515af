import type { Dialect } from '../crawlers/dialects.ts';
import type { Line } from './lines.ts';
import { comparablePath, compileAlike, compileRules, strongestFirst, type Rule } from './rule.ts';
import { RuleIndex, type RuleFilter } from './rule-index.ts';

/** All the rules that apply to a crawler. Crawlers that follow the same groups in one dialect share one. */
export class RuleSet {
  /** In file order. */
  readonly rules: readonly Rule[];
  private readonly index: RuleIndex;

  /** Shares the rules, or all of them and the index, of one of `others` as far as it reads the lines alike. */
  constructor(
    readonly lines: readonly Line[],
    readonly dialect: Dialect,
    others: readonly (RuleSet | undefined)[] = [],
  ) {
    const model = others.find((other) => other && compileAlike(other.dialect, dialect)) ?? others.find(Boolean);
    const rules = compileRules(lines, dialect, model);
    const isTwin = model?.rules.length === rules.length && rules.every((rule, at) => rule === model.rules[at]);
    this.rules = isTwin ? model.rules : rules;
    this.index = isTwin ? model.index : new RuleIndex(rules);
  }

  /** The rule that decides a requested path, among those that `accepts` lets through. With none, it is allowed. */
  decide(path: string, accepts?: RuleFilter): Rule | null {
    const rule = this.index.best(comparablePath(path, this.dialect), accepts);
    return rule === null || isAlwaysAllowed(path) ? null : rule;
  }

  allows(path: string, accepts?: RuleFilter): boolean {
    return this.decide(path, accepts)?.allowed ?? true;
  }

  /** Every rule that matches a requested path, the strongest first. */
  matching(path: string): Rule[] {
    const comparable = comparablePath(path, this.dialect);
    return this.rules.filter((rule) => rule.matches(comparable)).sort(strongestFirst);
  }
}

/** RFC 9309 section 2.2.2: no rule can hide the file itself. */
export const ALWAYS_ALLOWED = '/robots.txt';

export function isAlwaysAllowed(path: string): boolean {
  return path === ALWAYS_ALLOWED;
}
