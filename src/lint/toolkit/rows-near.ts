import { firstIndexWhere } from '../../base/bisect.ts';
import type { Dialect } from '../../crawlers/dialects.ts';
import type { UrlList } from '../../lists/url-list.ts';
import type { Rule } from '../../robots/rule.ts';

/** To search for more rules than this takes as long as to decide every URL. */
const MOST_SOUGHT = 20;
const LONGEST_CLUE = 100;

/**
 * In order, every row that one of the rules matches or nearly matches: in another letter case, after a language folder,
 * with a slash added, or with `&` for `?`. Other rows may be among them. One search of all the paths finds them.
 */
export function* rowsNear(list: UrlList, rules: readonly Rule[], dialect: Dialect): Generator<number> {
  if (rules.length === 0) return;
  if (rules.length > MOST_SOUGHT) return yield* list.pathEnds.keys();
  // Where escapes are decoded, a path that has one may match in another spelling.
  const clues = [...new Set(rules.map(clueOf)), ...(dialect.normalisesEscapes ? ['%[2-7]'] : [])];
  const search = new RegExp(clues.join('|'), 'gi');
  const paths = String(list.paths);
  for (let found = search.exec(paths); found; found = search.exec(paths)) {
    const { index } = found;
    const row = firstIndexWhere(list.pathEnds, (end) => end > index);
    if (row === list.size) return;
    yield row;
    search.lastIndex = list.pathEnds[row]!;
  }
}

/** The rule's longest literal but for a final slash, as a regular expression that takes `&` and `?` for each other. */
function clueOf({ glob }: Rule): string {
  const literals = glob.map((literal) => literal.slice(0, LONGEST_CLUE).replace(/\/$/, ''));
  const longest = literals.reduce((a, b) => (b.length > a.length ? b : a));
  return longest.replace(/\W/g, (sign) => (sign === '?' || sign === '&' ? '[?&]' : `\\${sign}`));
}
