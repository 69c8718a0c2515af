import type { Dialect } from '../../crawlers/dialects.ts';
import { comparablePath, type Glob } from '../../robots/rule.ts';
import { normalisePath } from '../../url/request-path.ts';

/**
 * A witness is a glob with this character for each wildcard. No pattern can hold it, since it starts a comment, so
 * only another wildcard matches it: if any URL matches the glob and escapes some other globs, the witness does too.
 * Witnesses are for rule sets to decide; `exampleOf` turns one into a path to show.
 */
export const ANY = '#';

/** The witness of `/*`. */
export const ANY_PATH = `/${ANY}`;

/** Plain letters rarely fail. The rest are for files whose rules hold them, and dot segments live only in a query. */
const FILLERS = ['page', 'x', ...'0123456789_~-!,=zq'.split(''), '?x'];

/** The witnesses of the paths that a glob matches. There are none if no crawler would ever request such a path. */
export function witnessesOf(glob: Glob, dialect: Dialect): string[] {
  const witness = glob.join(ANY);
  // Every path starts with a slash: either the leading wildcard takes it, or the first literal does.
  const rooted = witness.startsWith(ANY) ? [`/${witness}`, witness.slice(1)] : [witness];
  return rooted.filter((candidate) => isRequestable(candidate, dialect));
}

export function isRequestable(witness: string, dialect: Dialect): boolean {
  if (!witness.startsWith('/')) return false;
  if (!/[^!-$&-~]|\/\./.test(witness)) return true;
  return ['x', '?x'].some((filler) => isAsRequested(witness.replaceAll(ANY, filler), dialect));
}

function isAsRequested(path: string, dialect: Dialect): boolean {
  return comparablePath(normalisePath(path), dialect) === path;
}

/** A readable path that stands for the witness and that `confirms` accepts, or null if none is found. */
export function exampleOf(witness: string, confirms: (path: string) => boolean): string | null {
  const shortest = witness.endsWith(ANY) ? [witness.slice(0, -1), witness] : [witness];
  for (const filler of FILLERS) {
    for (const candidate of shortest) {
      const path = normalisePath(candidate.replaceAll(ANY, filler));
      if (confirms(path)) return path;
    }
  }
  return null;
}
