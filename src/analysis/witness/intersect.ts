import type { Budget } from './budget.ts';
import { ANY } from './witness.ts';

/** The walk recurses once a character, so longer pairs would overflow the stack. */
const LONGEST_PAIR = 3000;

/** Witnesses whose globs together match exactly the paths that both `a` and `b` match. */
export function intersect(a: string, b: string, budget: Budget): string[] {
  const known = new Map<number, string[]>();

  function from(i: number, j: number): string[] {
    const key = i * (b.length + 1) + j;
    let tails = known.get(key);
    if (!tails) {
      tails = budget.exhausted ? [] : step(i, j);
      // Joining and deduplicating many strings costs far more than a step with one.
      budget.spend(tails.length > 1 ? tails.length * 12 : 1);
      known.set(key, tails);
    }
    return tails;
  }

  function step(i: number, j: number): string[] {
    const x = a[i];
    const y = b[j];
    if (x === ANY && i === a.length - 1) return [b.slice(j)];
    if (y === ANY && j === b.length - 1) return [a.slice(i)];
    if (x === ANY && y === ANY) return prepend(ANY, union(from(i + 1, j), from(i, j + 1)));
    if (x === ANY) return union(from(i + 1, j), y ? prepend(y, from(i, j + 1)) : []);
    if (y === ANY) return union(from(i, j + 1), x ? prepend(x, from(i + 1, j)) : []);
    if (x !== y) return [];
    return x ? prepend(x, from(i + 1, j + 1)) : [''];
  }

  let shared = 0;
  while (shared < a.length && a[shared] === b[shared] && a[shared] !== ANY) shared++;
  if (a.length + b.length - 2 * shared > LONGEST_PAIR) budget.spend(Infinity);
  return prepend(a.slice(0, shared), from(shared, shared));
}

function prepend(head: string, tails: string[]): string[] {
  return tails.map((tail) => (head === ANY && tail.startsWith(ANY) ? tail : head + tail));
}

function union(a: string[], b: string[]): string[] {
  if (a.length === 0 || b.length === 0) return a.length === 0 ? b : a;
  return [...new Set([...a, ...b])];
}
