import { memoiseLast } from '../../base/memoise.ts';
import { finish, type Steps } from '../../base/steps.ts';
import type { RuleSet } from '../../robots/rule-set.ts';
import type { Rule } from '../../robots/rule.ts';
import type { UserUrls } from '../affected-urls.ts';
import { joinRows } from '../row-arrays.ts';
import { mostFirst } from '../select-rows.ts';
import { coverageOfTyped, twinsOf } from '../twins.ts';
import { coverageOf, everyRow, rowsWhere, type UrlList } from '../url-list.ts';
import type { Verdicts } from '../verdicts.ts';
import { kindsOf, type UrlKinds } from './url-kinds.ts';

/** The kinds of URL that one line now blocks, or now allows. */
export interface ChangedKinds {
  readonly allowed: boolean;
  /** The line that decides them now, or null where no rule matches any more. */
  readonly lineAfter: number | null;
  /** The baseline's line that decided them, where that no longer applies. */
  readonly lineBefore: number | null;
  /** Ascending. Within one comparison, the same numbers are the same URLs. */
  readonly kinds: readonly number[];
}

/** The rows of one list that count, the most clicked first. */
interface Counted {
  readonly list: UrlList;
  readonly rows: Uint32Array;
}

/** No edit changes this. A row of the ranking is as `affectedUrl` takes it, and the typed ones come last. */
const rank = memoiseLast((typed: UrlList, imported: UrlList | null, site: string | null, onlyClicked: boolean) => {
  const counted = (list: UrlList, counts: (row: number) => boolean): Counted => {
    const order = list.clicks ? mostFirst(list, list.clicks) : everyRow(list);
    return { list, rows: rowsWhere(order, counts) };
  };
  const countsIn = (list: UrlList): ((row: number) => boolean) => {
    const isCovered = coverageOf(list, site);
    return onlyClicked ? (row) => Boolean(list.clicks?.[row]) && isCovered(row) : isCovered;
  };
  const first = imported ? [counted(imported, countsIn(imported))] : [];
  const last = counted(typed, coverageOfTyped(typed, site, imported && twinsOf(typed, imported, site)));
  const ranking = joinRows([...first.map(({ rows }) => rows), Int32Array.from(last.rows, (row) => ~row)]);
  return { lists: [...first, last], ranking };
});

/**
 * Tells which of the user's URLs fare differently under two rule sets. It compares kinds of URL, and turns those into
 * rows only when asked, since each of a thousand groups may change most of the list.
 */
export class ChangedUrls {
  readonly #ranking: Int32Array;
  /** The kinds that have rows in the ranking are numbered in the order of their first. This is by that number. */
  readonly #members: { readonly first: number; urls: number; clicks: number }[] = [];
  /** By place in the ranking: the next place of the same kind, or 0. */
  readonly #next: Uint32Array;
  /** For each list, its own number for each of its kinds in `#members`. */
  readonly #sources: { readonly source: UrlKinds; readonly kinds: number[] }[] = [];

  /** Only these rule sets can be compared. */
  static *among(ruleSets: readonly RuleSet[], urls: UserUrls): Steps<ChangedUrls> {
    for (const list of [urls.imported, urls.typed]) if (list) yield* kindsOf(list).learn(ruleSets);
    return new ChangedUrls(urls);
  }

  private constructor({ typed, imported, site, onlyClicked = false }: UserUrls) {
    const { lists, ranking } = rank(typed, imported, site, onlyClicked);
    this.#ranking = ranking;
    this.#next = new Uint32Array(ranking.length);
    let start = 0;
    for (const counted of lists) {
      this.#sortIntoKinds(counted, start);
      start += counted.rows.length;
    }
  }

  #sortIntoKinds({ list, rows }: Counted, start: number): void {
    const source = kindsOf(list);
    const [{ kindOf, size }, next] = [source, this.#next];
    const [firsts, urls, clicks] = [new Uint32Array(size), new Uint32Array(size), new Float64Array(size)];
    for (let at = rows.length - 1; at >= 0; at--) {
      const row = rows[at]!;
      const kind = kindOf[row]!;
      next[start + at] = firsts[kind]!;
      firsts[kind] = start + at;
      urls[kind]!++;
      if (list.clicks) clicks[kind]! += list.clicks[row]!;
    }
    const kinds = [...urls.keys()].filter((kind) => urls[kind]! > 0).sort((a, b) => firsts[a]! - firsts[b]!);
    for (const kind of kinds) this.#members.push({ first: firsts[kind]!, urls: urls[kind]!, clicks: clicks[kind]! });
    this.#sources.push({ source, kinds });
  }

  between(old: RuleSet, current: RuleSet): ChangedKinds[] {
    const [before, after] = [this.#verdictsBefore(old), this.#verdictsAfter(current)];
    const found = new Map<number, Map<number, ChangedKinds & { kinds: number[] }>>();
    for (let kind = 0; kind < after.length; kind++) {
      if (before[kind]! < 0 === after[kind]! < 0) continue;
      const [was, is] = [before[kind]!, after[kind]!];
      const lineBefore =
        is === 0 || (was !== 0 && this.#linesGone(old.rules, current.rules).has(Math.abs(was))) ? Math.abs(was) : 0;
      const byLineBefore = found.get(is) ?? found.set(is, new Map()).get(is)!;
      const known = byLineBefore.get(lineBefore);
      if (known) known.kinds.push(kind);
      else {
        const lines = { lineAfter: Math.abs(is) || null, lineBefore: lineBefore || null };
        byLineBefore.set(lineBefore, { allowed: is >= 0, ...lines, kinds: [kind] });
      }
    }
    return [...found.values()].flatMap((some) => [...some.values()]).sort((a, b) => a.kinds[0]! - b.kinds[0]!);
  }

  count(kinds: readonly number[]): { urls: number; clicks: number } {
    const sum = { urls: 0, clicks: 0 };
    for (const kind of kinds) {
      sum.urls += this.#members[kind]!.urls;
      sum.clicks += this.#members[kind]!.clicks;
    }
    return sum;
  }

  /** The most clicked first. */
  rows(kinds: readonly number[], most = Infinity): Int32Array {
    // Kinds are in the order of their first rows, so the first rows of all are among those of the first kinds.
    const first = kinds.slice(0, most).map((kind) => this.#placesOf(kind, most));
    return joinRows(first)
      .sort()
      .slice(0, most)
      .map((place) => this.#ranking[place]!);
  }

  #placesOf(kind: number, most: number): Uint32Array {
    const { first, urls } = this.#members[kind]!;
    const places = new Uint32Array(Math.min(urls, most));
    for (let at = 0, place = first; at < places.length; at++, place = this.#next[place]!) places[at] = place;
    return places;
  }

  readonly #linesGone = memoiseLast(linesGone);
  // Many pairs share a side, as when groups are added for crawlers that all followed one.
  readonly #verdictsBefore = memoiseLast((ruleSet: RuleSet) => this.#verdictsOf(ruleSet));
  readonly #verdictsAfter = memoiseLast((ruleSet: RuleSet) => this.#verdictsOf(ruleSet));

  #verdictsOf(ruleSet: RuleSet): Verdicts {
    const verdicts = new Int32Array(this.#members.length);
    let at = 0;
    for (const { source, kinds } of this.#sources) {
      const own = finish(source.verdictsOf(ruleSet));
      for (let place = 0; place < kinds.length; place++) verdicts[at++] = own[kinds[place]!]!;
    }
    return verdicts;
  }
}

/** The numbers of the lines whose rules are no longer there. */
function linesGone(old: readonly Rule[], current: readonly Rule[]): Set<number> {
  const [allows, disallows] = [new Set<string>(), new Set<string>()];
  for (const { allowed, line } of current) (allowed ? allows : disallows).add(line.value);
  const gone = old.filter(({ allowed, line }) => !(allowed ? allows : disallows).has(line.value));
  return new Set(gone.map(({ line }) => line.number));
}
