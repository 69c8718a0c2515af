import { parse, type CheckOptions, type Robots } from '../robots/parse.ts';
import { pathAsUrl } from '../url/request-path.ts';
import { compareRuleSets } from './compare-rule-sets.ts';

export interface Change {
  readonly url: string;
  /** The verdict under `after`. */
  readonly allowed: boolean;
  /** The line of `after` that decides it, or null when no rule matches any more. */
  readonly line: number | null;
}

/** Two files were too intricate to compare in full. `changes` holds those found before the work was cut short. */
export class IncompleteComparison extends Error {
  override name = 'IncompleteComparison';

  constructor(readonly changes: Change[]) {
    super('The files could not be fully compared.');
  }
}

/**
 * Example URLs for everything that `agent` gains or loses. An empty array proves that no verdict changes: where the
 * bound on work is reached first, this throws `IncompleteComparison`.
 */
export function compare(
  before: Robots | string,
  after: Robots | string,
  agent: string,
  options?: CheckOptions,
): Change[] {
  const [old, current] = [before, after].map(
    (robots) => (typeof robots === 'string' ? parse(robots) : robots).policy(agent, options?.dialect).ruleSet,
  );
  const { examples, complete } = compareRuleSets(old!, current!);
  const changes = examples.map(({ path, allowed, after: rule }) => ({
    url: pathAsUrl(path),
    allowed,
    line: rule?.line.number ?? null,
  }));
  if (!complete) throw new IncompleteComparison(changes);
  return changes;
}
