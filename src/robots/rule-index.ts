import { beats, type Rule } from './rule.ts';

/** Up to this many rules with one prefix are quicker to try one by one than to look for all along the path. */
const FEW_WILDCARDS = 8;

/** A literal that every path which the rule matches must hold. */
type KeyOf = (rule: Rule) => string;
export type RuleFilter = (rule: Rule) => boolean;

const prefixOf: KeyOf = (rule) => rule.prefix;

/** Keys each rule by its literal after a wildcard that the fewest others have, and of those by the longest. */
function rarestLiteralAmong(rules: readonly Rule[]): KeyOf {
  const uses = new Map<string, number>();
  for (const literal of rules.flatMap(({ glob }) => glob.slice(1))) uses.set(literal, (uses.get(literal) ?? 0) + 1);
  uses.set('', Infinity);
  const rarer = (a: string, b: string): string => ((uses.get(b)! - uses.get(a)! || a.length - b.length) < 0 ? b : a);
  return ({ glob }) => glob.slice(1).reduce(rarer, '');
}

/** A trie that only narrows down which rules to try. Of the characters that a node's keys share, it checks only the last. */
class Node {
  /** The rules whose keys end here. */
  rules: readonly Rule[] = [];
  /** The others, by the code of their next character. */
  branches: (Node | undefined)[] | null = null;
  /** Many rules with one prefix differ only after a wildcard. They are keyed by a literal that may stand anywhere. */
  floating: Node | null = null;
  /** The last search that tried its rules, since a floating node can be reached from many places in one path. */
  lastSearch = 0;
  /** The last of the characters that all its keys share. */
  private lastCode = 0;

  constructor(
    /** Most of a long file's nodes are never reached, so each sorts its rules only when a path comes to it. */
    private unsorted: Rule[] | null,
    private readonly keyOf: KeyOf,
    /** How many characters all its keys share. Until it has sorted them, there may be more. */
    public depth: number,
  ) {}

  /** False if none of its keys can stand in the path at `start`. */
  admits(path: string, start: number): boolean {
    if (this.unsorted !== null) this.sort(this.unsorted);
    const end = start + this.depth;
    return this.depth === 0 || (end <= path.length && path.charCodeAt(end - 1) === this.lastCode);
  }

  next(path: string, start: number): Node | undefined {
    const at = start + this.depth;
    return this.branches !== null && at < path.length ? this.branches[path.charCodeAt(at) & 127] : undefined;
  }

  private sort(rules: readonly Rule[]): void {
    const { keyOf } = this;
    const depth = (this.depth = sharedLength(rules, keyOf, this.depth));
    if (depth > 0) this.lastCode = keyOf(rules[0]!).charCodeAt(depth - 1);
    const here: Rule[] = [];
    for (const rule of rules) {
      const key = keyOf(rule);
      if (key.length === depth) here.push(rule);
      else {
        this.branches ??= Array<Node | undefined>(128);
        (this.branches[key.charCodeAt(depth)] ??= new Node([], keyOf, depth + 1)).unsorted!.push(rule);
      }
    }
    this.unsorted = null;
    if (keyOf === prefixOf && here.length > FEW_WILDCARDS) {
      this.floating = new Node(here, rarestLiteralAmong(here), 0);
      this.floating.sort(here);
    } else this.rules = here;
  }
}

function sharedLength(rules: readonly Rule[], keyOf: KeyOf, known: number): number {
  const first = keyOf(rules[0]!);
  let length = first.length;
  for (let index = 1; index < rules.length && length > known; index++) {
    const key = keyOf(rules[index]!);
    length = Math.min(length, key.length);
    let same = known;
    while (same < length && key.charCodeAt(same) === first.charCodeAt(same)) same++;
    length = same;
  }
  return length;
}

/**
 * Finds the rule that wins on a path without trying them all. It counts through arrays and compares with null outright,
 * since V8 is slower at `for…of` and at testing an object's truth.
 */
export class RuleIndex {
  private root: Node | null = null;
  private searches = 0;

  constructor(private readonly rules: readonly Rule[]) {}

  best(path: string, accepts?: RuleFilter): Rule | null {
    // Many files are asked only once, and trying every rule is cheaper than sorting them.
    if (++this.searches === 1 || this.rules.length < 2) return bestOf(this.rules, path, null, accepts);
    let best: Rule | null = null;
    let node: Node | undefined = (this.root ??= new Node([...this.rules], prefixOf, 0));
    for (; node !== undefined && node.admits(path, 0); node = node.next(path, 0)) {
      best = bestOf(node.rules, path, best, accepts);
      if (node.floating !== null) best = this.bestFloating(node.floating, path, node.depth, best, accepts);
    }
    return best;
  }

  /** Walks a floating trie from `start`, and from each later position of the path. */
  private bestFloating(root: Node, path: string, start: number, best: Rule | null, accepts?: RuleFilter): Rule | null {
    best = bestOf(root.rules, path, best, accepts);
    const { branches, depth } = root;
    if (branches === null) return best;
    for (let at = start + depth; at < path.length; at++) {
      const from = at - depth;
      let node = branches[path.charCodeAt(at) & 127];
      for (; node !== undefined && node.admits(path, from); node = node.next(path, from)) {
        if (node.lastSearch !== this.searches) best = bestOf(node.rules, path, best, accepts);
        node.lastSearch = this.searches;
      }
    }
    return best;
  }
}

/** The strongest of `best` and those of the rules that match. */
function bestOf(rules: readonly Rule[], path: string, best: Rule | null, accepts?: RuleFilter): Rule | null {
  for (let index = 0; index < rules.length; index++) {
    const rule = rules[index]!;
    if (best !== null && !beats(rule, best)) continue;
    if (rule.matches(path) && (accepts === undefined || accepts(rule))) best = rule;
  }
  return best;
}
