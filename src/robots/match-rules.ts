import type { Rule } from './rule.ts';

export interface MatchedRules {
  /** By a rule's position before the edit: its position now, or 0 if it is gone. Both count from 1. */
  readonly positions: Uint32Array;
  /** Those that went, came or changed places. */
  readonly changed: Rule[];
}

/** No value holds a `#`. */
const keyOf = ({ allowed, implied, line }: Rule): string => (allowed ? `${implied}#${line.value}` : line.value);

/** Pairs the rules before and after an edit, in order. An edit near the top of a long file also moves the cut at its end. */
export function matchRules(before: readonly Rule[], after: readonly Rule[]): MatchedRules {
  const [oldKeys, newKeys] = [before.map(keyOf), after.map(keyOf)];
  // How many more copies of each rule are left before than after.
  const spare = new Map<string, number>();
  const add = (key: string, copies: number): unknown => spare.set(key, (spare.get(key) ?? 0) + copies);
  for (const key of oldKeys) add(key, 1);
  for (const key of newKeys) add(key, -1);

  const matched: MatchedRules = { positions: new Uint32Array(before.length + 1), changed: [] };
  for (let from = 0, to = 0; from < before.length || to < after.length;) {
    const [was, is] = [oldKeys[from], newKeys[to]];
    if (was === is) {
      matched.positions[++from] = ++to;
    } else if (is !== undefined && spare.get(is)! < 0) {
      add(is, 1);
      matched.changed.push(after[to++]!);
    } else {
      add(was!, -1);
      matched.changed.push(before[from++]!);
    }
  }
  return matched;
}
