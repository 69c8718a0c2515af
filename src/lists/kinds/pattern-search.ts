import { inSteps, type Steps } from '../../base/steps.ts';
import { dialects } from '../../crawlers/dialects.ts';
import { RuleIndex } from '../../robots/rule-index.ts';
import { comparablePath, matches, type Glob, type Rule } from '../../robots/rule.ts';
import { pathAt, rowsWhere, type UrlList } from '../url-list.ts';
import { PrefixIndex } from './prefix-index.ts';

/** Is given what a search finds. */
export interface Finds {
  /** The rows that the rule at `place` matches. Those that are set apart may be missing. */
  matched(place: number, rows: ArrayLike<number>): void;
  /** A row that only the matcher can judge. */
  setApart(row: number): void;
}

/** Only a contrived file has more wildcard rules that match one path, and to note them all would take gigabytes. */
const MOST_MATCHES = 16;
/** One pass with an index of the rules costs about as much as to try one rule on this many times the list. */
const PASS_COST = 4;

export const isPrefix = (glob: Glob): boolean => glob.length === 2 && glob[1] === '';

/** Finds the rows of a list that patterns match, and reads as few of its paths as it can. */
export class PatternSearch {
  readonly #prefixes: PrefixIndex;
  /** The rows with a needless escape, such as `%7E`, which most crawlers decode before they match. */
  #respelled: readonly number[] | undefined;
  #last: { glob: Glob; rows: Uint32Array } | undefined;

  constructor(private readonly list: UrlList) {
    this.#prefixes = new PrefixIndex(list);
  }

  *find(rules: readonly Rule[], finds: Finds): Steps<void> {
    yield* this.#setApartRespelled(rules, finds);
    const wildcards = new Map<Rule, number>();
    let tries = 0;
    for (const [place, rule] of rules.entries()) {
      yield place / rules.length;
      const rows = this.#prefixes.rowsUnder(rule.glob[0]);
      if (isPrefix(rule.glob)) finds.matched(place, rows);
      else {
        wildcards.set(rule, place);
        tries += rows.length;
      }
    }
    const together =
      tries > PASS_COST * this.list.size ? yield* this.#findTogether([...wildcards.keys()], finds) : null;
    for (const [rule, place] of wildcards) {
      yield together ? 1 : place / rules.length;
      finds.matched(place, together?.get(rule) ?? this.rowsMatching(rule.glob));
    }
  }

  rowsMatching(glob: Glob): Uint32Array {
    const last = this.#last;
    const candidates = last && goesOn(glob, last.glob) ? last.rows : this.#prefixes.rowsUnder(glob[0]);
    const literal = glob.slice(1).reduce((a, b) => (b.length > a.length ? b : a), '');
    const isWide = literal !== '' && candidates.length > this.list.size / 8;
    const tried = isWide ? rowsHolding(this.list, literal) : candidates;
    this.#last = { glob, rows: rowsWhere(tried, (row) => matches(glob, pathAt(this.list, row))) };
    return this.#last.rows;
  }

  *#findTogether(rules: Rule[], finds: Finds): Steps<Map<Rule, number[]>> {
    const rowsByRule = new Map(rules.map((rule) => [rule, [] as number[]]));
    const matching = matcherOf(rules);
    yield* inSteps(this.list.size, (row) => {
      const found = matching(pathAt(this.list, row));
      if (!found) finds.setApart(row);
      else for (const rule of found) rowsByRule.get(rule)!.push(row);
    });
    return rowsByRule;
  }

  /** Sets apart each row for which it matters to one of the rules whether its escapes are decoded. */
  *#setApartRespelled(rules: readonly Rule[], finds: Finds): Steps<void> {
    const respelled = (this.#respelled ??= yield* this.#findRespelled());
    const matching = matcherOf([...rules]);
    yield* inSteps(respelled.length, (place) => {
      const path = pathAt(this.list, respelled[place]!);
      const [asWritten, asDecoded] = [matching(path), matching(decoded(path))];
      const isSame = asDecoded?.length === asWritten?.length && asDecoded?.every((rule) => asWritten!.includes(rule));
      if (!isSame) finds.setApart(respelled[place]!);
    });
  }

  *#findRespelled(): Steps<number[]> {
    const escaped = rowsHolding(this.list, '%');
    const rows: number[] = [];
    yield* inSteps(escaped.length, (place) => {
      const path = pathAt(this.list, escaped[place]!);
      if (decoded(path) !== path) rows.push(escaped[place]!);
    });
    return rows;
  }
}

/** Whether a glob is an open one with more typed at its end, and so matches no path that the other does not. */
function goesOn(glob: Glob, open: Glob): boolean {
  return open.length > 1 && open.at(-1) === '' && glob.join('\n').startsWith(open.slice(0, -1).join('\n'));
}

/** Searches all the paths as one text, so it also gives a row in which `literal` only begins. */
function rowsHolding(list: UrlList, literal: string): Uint32Array {
  const [paths, { size, pathEnds }] = [String(list.paths), list];
  const rows = new Uint32Array(size);
  let found = 0;
  for (let row = 0, at = paths.indexOf(literal); at >= 0; at = paths.indexOf(literal, pathEnds[row])) {
    while (pathEnds[row]! <= at) row++;
    rows[found++] = row;
  }
  return rows.subarray(0, found);
}

const decoded = (path: string): string => comparablePath(path, dialects.standard);

/** Gives the rules that match a path, or null if there are too many. */
function matcherOf(rules: Rule[]): (path: string) => Rule[] | null {
  const index = new RuleIndex(rules);
  let found: Rule[];
  // The index offers every rule that matches, until one is accepted.
  const note = (rule: Rule): boolean => found.push(rule) > MOST_MATCHES;
  return (path) => {
    found = [];
    return index.best(path, note) ? null : found;
  };
}
