import { memoiseLast } from '../../base/memoise.ts';
import { inSteps, type Steps } from '../../base/steps.ts';
import { ALWAYS_ALLOWED, type RuleSet } from '../../robots/rule-set.ts';
import { beats, type Rule } from '../../robots/rule.ts';
import { coverageOf, pathAt, type UrlList } from '../url-list.ts';
import { sizesOf, verdictBy, type ListVerdicts, type Verdicts } from '../verdicts.ts';
import { APART, KindTree } from './kind-tree.ts';
import { isPrefix, PatternSearch } from './pattern-search.ts';

/** This many kinds take no time to judge, so they are never worth avoiding. */
const FEW_KINDS = 4096;
/** Enough for the main groups of two files. To keep the verdicts of a thousand groups could take gigabytes. */
const MOST_JUDGED = 16;

/** Equal for equal globs, since none holds a line break. */
const keyOf = (rule: Rule): string => (rule.isPlain || isPrefix(rule.glob) ? rule.prefix : `\n${rule.glob.join('\n')}`);

/**
 * A list's URLs, sorted into kinds by the patterns that they match. URLs of one kind get one verdict from any rules with
 * those patterns, whatever their lines, groups and dialect, and a million URLs are of a few thousand kinds. So an edit
 * costs a search for each pattern that is new, and a verdict for each kind.
 */
export class UrlKinds {
  readonly #search: PatternSearch;
  #tree: KindTree;
  /** The number of each pattern that the tree knows, by its key. */
  #patterns = new Map<string, number>();
  /** How many kinds and patterns there were when all were last in use. */
  #prunedSize = 0;
  /** Rows only ever move to a kind that is new, so the count holds for as long as the tree keeps its size. */
  readonly #count = memoiseLast(({ kindOf }: KindTree, kinds: number, site: string | null) =>
    sizesOf(kindOf, kinds, coverageOf(this.list, site)),
  );
  /** For each set of rules that was last learnt, the number of each one's pattern. Dialects that read alike share a set. */
  #numbers = new Map<readonly Rule[], Int32Array>();
  /** The verdicts of the last few of those sets. */
  readonly #judged = new Map<readonly Rule[], Verdicts>();

  constructor(
    readonly list: UrlList,
    private readonly fewKinds = FEW_KINDS,
  ) {
    this.#search = new PatternSearch(list);
    this.#tree = new KindTree(new Uint32Array(list.size), list.size + 64 * fewKinds);
    for (const row of this.#search.rowsMatching([ALWAYS_ALLOWED])) this.#tree.setApart(row);
  }

  get size(): number {
    return this.#tree.size;
  }

  /** By row. */
  get kindOf(): Uint32Array {
    return this.#tree.kindOf;
  }

  /** What `checkList` gives, but by kind. It holds until the next call of this or of `learn`. */
  *check(ruleSets: readonly RuleSet[], site: string | null): Steps<ListVerdicts> {
    const distinct = [...new Set(ruleSets)];
    yield* this.learn(distinct);
    const verdicts = new Map<RuleSet, Verdicts>();
    for (const ruleSet of distinct) verdicts.set(ruleSet, yield* this.verdictsOf(ruleSet));
    const [list, tree] = [this.list, this.#tree];
    return {
      list,
      site,
      kindOf: tree.kindOf,
      sizes: this.#count(tree, tree.size, site),
      columns: ruleSets.map((ruleSet) => verdicts.get(ruleSet)!),
      isCovered: coverageOf(list, site),
    };
  }

  *verdictsByRow(ruleSet: RuleSet): Steps<Verdicts> {
    yield* this.learn([ruleSet]);
    return byRow(yield* this.verdictsOf(ruleSet), this.kindOf);
  }

  /** Splits the kinds by the patterns that are new. If this is left off, those that it has finished stay known. */
  *learn(ruleSets: readonly RuleSet[]): Steps<void> {
    const sets = [...new Set(ruleSets.map(({ rules }) => rules))];
    const numbers = new Map(sets.map((rules) => [rules, new Int32Array(rules.length)]));
    this.#judged.clear();
    const unknown = new Map<string, Rule>();
    const unnumbered: [own: Int32Array, place: number, key: string][] = [];
    for (const [rules, own] of numbers) {
      for (let place = 0; place < rules.length; place++) {
        const key = keyOf(rules[place]!);
        const number = this.#patterns.get(key);
        if (number !== undefined) own[place] = number;
        else {
          unknown.set(key, rules[place]!);
          unnumbered.push([own, place, key]);
        }
      }
    }
    if (unknown.size > 0) yield* this.#splitBy(unknown);
    for (const [own, place, key] of unnumbered) own[place] = this.#patterns.get(key)!;
    this.#numbers = numbers;
    // Each half-typed pattern leaves kinds behind. They stay for a while, so that Backspace and Undo need no search.
    if (this.#tree.size + this.#patterns.size > 2 * this.#prunedSize + this.fewKinds) this.#dropUnused();
  }

  /** By kind, for one of the rule sets that were last learnt. */
  *verdictsOf(ruleSet: RuleSet): Steps<Verdicts> {
    const tree = this.#tree;
    const verdicts = this.#judge(ruleSet.rules).slice();
    yield* inSteps(tree.apart.length, (place) => {
      const kind = tree.apart[place]!;
      verdicts[kind] = verdictBy(ruleSet.decide(pathAt(this.list, tree.labels[kind]!)));
    });
    return verdicts;
  }

  #judge(rules: readonly Rule[]): Verdicts {
    if (!this.#judged.has(rules)) {
      if (this.#judged.size === MOST_JUDGED) this.#judged.clear();
      this.#judged.set(rules, judgeKinds(this.#tree, rules, this.#numbers.get(rules)!, this.#patterns.size));
    }
    return this.#judged.get(rules)!;
  }

  #splitBy(unknown: ReadonlyMap<string, Rule>): Steps<void> {
    // Copies, since a string that is cut from a file keeps the whole file alive.
    const keys = structuredClone([...unknown.keys()]);
    return this.#search.find([...unknown.values()], {
      matched: (place, rows) => {
        this.#tree.split(this.#patterns.size, rows);
        this.#patterns.set(keys[place]!, this.#patterns.size);
      },
      setApart: (row) => this.#tree.setApart(row),
    });
  }

  #dropUnused(): void {
    const isUsed = new Uint8Array(this.#patterns.size);
    for (const own of this.#numbers.values()) for (const number of own) isUsed[number] = 1;
    if (isUsed.includes(0)) {
      const kept = [...this.#patterns].filter(([, number]) => isUsed[number]);
      const renumber = new Map(kept.map(([, old], number) => [old, number]));
      this.#tree = this.#tree.pruned(renumber);
      this.#patterns = new Map(kept.map(([key], number) => [key, number]));
      for (const own of this.#numbers.values()) own.set(own.map((old) => renumber.get(old)!));
    }
    this.#prunedSize = this.#tree.size + this.#patterns.size;
  }
}

/**
 * A kind is decided by the stronger of its parent's rule and its own pattern's. Those that are set apart get 0.
 * `numbers` tells which of all the `patterns` each rule has.
 */
function judgeKinds(tree: KindTree, rules: readonly Rule[], numbers: Int32Array, patterns: number): Verdicts {
  const { size, parents, labels } = tree;
  // A rule is given by its place in `rules` plus one, so that 0 is none.
  const wins = (rule: number, other: number): boolean => other === 0 || beats(rules[rule - 1]!, rules[other - 1]!);
  const byPattern = new Int32Array(patterns);
  for (let rule = 1; rule <= rules.length; rule++) {
    const pattern = numbers[rule - 1]!;
    if (wins(rule, byPattern[pattern]!)) byPattern[pattern] = rule;
  }
  const [deciders, verdicts] = [new Int32Array(size), new Int32Array(size)];
  for (let kind = 1; kind < size; kind++) {
    const parent = parents[kind]!;
    if (parent === APART) continue;
    const own = byPattern[labels[kind]!]!;
    const isOwn = own !== 0 && wins(own, deciders[parent]!);
    deciders[kind] = isOwn ? own : deciders[parent]!;
    verdicts[kind] = isOwn ? verdictBy(rules[own - 1]!) : verdicts[parent]!;
  }
  return verdicts;
}

function byRow(byKind: Verdicts, kindOf: Uint32Array): Verdicts {
  const verdicts = new Int32Array(kindOf.length);
  for (let row = 0; row < kindOf.length; row++) verdicts[row] = byKind[kindOf[row]!]!;
  return verdicts;
}

const known = new WeakMap<UrlList, UrlKinds>();

/** The kinds of a list, which keep what they have learnt for as long as the list is kept. */
export function kindsOf(list: UrlList): UrlKinds {
  if (!known.has(list)) known.set(list, new UrlKinds(list));
  return known.get(list)!;
}
