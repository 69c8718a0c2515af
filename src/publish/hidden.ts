import { Budget } from '../analysis/witness/budget.ts';
import { intersect } from '../analysis/witness/intersect.ts';
import { ANY, ANY_PATH, exampleOf, witnessesOf } from '../analysis/witness/witness.ts';
import type { Engine } from '../meta/engines.ts';
import type { Robots } from '../robots/parse.ts';
import type { RuleSet } from '../robots/rule-set.ts';
import type { Scope } from './scope.ts';

/** An engine that robots.txt keeps from addresses in a header's scope, and so from seeing the header there. */
export interface Hidden {
  readonly engine: Engine;
  /** One such address, and the line that blocks it. */
  readonly path: string;
  readonly line: number;
  /** The line blocks the scope at large, not just a corner of it. */
  readonly isGeneral: boolean;
}

/** Looks at scopes of many addresses. `unseenBy` answers for a single page. */
export function hiddenIn(scope: Scope, robots: Robots, engines: readonly Engine[]): Hidden[] {
  const general = witnessesOfScope(scope);
  return engines.flatMap((engine) => {
    const { ruleSet } = robots.policy(engine.crawler);
    for (const witness of placesToTry(general, ruleSet)) {
      const rule = ruleSet.decide(witness);
      if (!rule || rule.allowed) continue;
      const path = exampleOf(witness, (example) => ruleSet.decide(example) === rule);
      if (path !== null) return [{ engine, path, line: rule.line.number, isGeneral: general.includes(witness) }];
    }
    return [];
  });
}

function witnessesOfScope(scope: Scope): string[] {
  if (scope.kind === 'page') return [];
  if (scope.kind === 'folder') return [encodeURI(scope.folder) + ANY];
  return scope.kind === 'site' ? [ANY_PATH] : scope.types.map((type) => `${ANY_PATH}.${type}`);
}

/** The scope itself, then what it shares with each Disallow. A file's ending does not count in a query. */
function* placesToTry(scope: readonly string[], { rules, dialect }: RuleSet): Generator<string> {
  yield* scope;
  const budget = new Budget();
  for (const own of scope) {
    for (const { glob } of rules.filter(({ allowed }) => !allowed)) {
      const shared = witnessesOf(glob, dialect).flatMap((blocked) => intersect(own, blocked, budget));
      yield* shared.filter((witness) => own.endsWith(ANY) || !witness.includes('?'));
    }
  }
}
