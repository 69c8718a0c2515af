import type { Dialect } from '../crawlers/dialects.ts';
import { decodeUnreserved, decodeWildcardCharacters, encodeForRequest, encodeNonAscii } from '../url/escapes.ts';
import { fieldIn } from './groups.ts';
import type { Line } from './lines.ts';

/**
 * The literal stretches of a pattern, with a wildcard between each two, anchored at both ends.
 * `/a*b` is `['/a', 'b', '']` and `/a$` is `['/a']`.
 */
export type Glob = readonly [string, ...string[]];

/** An Allow or Disallow line as one dialect applies it. */
export class Rule {
  /** What every path that it matches starts with. */
  readonly prefix: string;

  constructor(
    readonly allowed: boolean,
    readonly line: Line,
    /** The line's value, encoded as the dialect does before it measures and matches. */
    readonly pattern: string,
    /** Null for a plain rule. A long file is parsed after each key, and to keep a glob for each line would double that. */
    private readonly literals: Glob | null,
    /** The length that counts when rules compete. */
    readonly length: number,
    /** Google's `Allow: /d/$`, which `Allow: /d/index.html` brings with it. */
    readonly implied: boolean,
  ) {
    this.prefix = literals === null ? pattern : literals[0];
  }

  /** Whether it has no wildcard, no escape and nothing that needs one, like most of a long file. */
  get isPlain(): boolean {
    return this.literals === null;
  }

  get glob(): Glob {
    return this.literals ?? [this.pattern, ''];
  }

  matches(path: string): boolean {
    return this.literals === null ? startsWith(path, this.prefix) : matches(this.literals, path);
  }
}

const ASCII_ESCAPE = /%[2-7]/;
/** An escape, or a character that needs one. */
const ESCAPE = /[^!-$&-~]/;
const ESCAPE_OR_INDEX = /[^!-$&-~]|\/index\.htm/;
const ESCAPE_OR_WILDCARD = /[^!-#&-)+-~]/;

/** Rules as some dialect compiled them. */
export interface Compiled {
  readonly rules: readonly Rule[];
  readonly dialect: Dialect;
}

/**
 * The rules that the lines amount to, in file order. Empty ones decide nothing and are left out. Those that `model`
 * has compiled alike, as it has nearly all, are taken from it.
 */
export function compileRules(lines: readonly Line[], dialect: Dialect, model?: Compiled): Rule[] {
  const rules: Rule[] = [];
  const known = model && ranksByLength(dialect) && ranksByLength(model.dialect) ? model.rules : [];
  let next = 0;
  for (const line of lines) {
    while (next < known.length && known[next]!.line.number < line.number) next++;
    if (next < known.length && known[next]!.line === line && holdsIn(dialect, known[next]!, model!.dialect)) {
      while (next < known.length && known[next]!.line === line) rules.push(known[next++]!);
      continue;
    }
    const allowed = fieldIn(dialect, line) === 'Allow';
    if (line.value === '' || (allowed && !dialect.allowAndWildcards)) continue;
    rules.push(compile(line.value, allowed, line, dialect, false));
    const folder = allowed && dialect.indexAllowsFolder && folderOfIndex(line.value);
    if (folder) rules.push(compile(`${folder}$`, true, line, dialect, true));
  }
  return rules;
}

function ranksByLength({ allowAndWildcards, ranking }: Dialect): boolean {
  return allowAndWildcards && ranking !== 'file-order';
}

/** Whether the two dialects compile every line alike. */
export function compileAlike(a: Dialect, b: Dialect): boolean {
  return (
    a.ranking === b.ranking &&
    a.normalisesEscapes === b.normalisesEscapes &&
    a.indexAllowsFolder === b.indexAllowsFolder
  );
}

/** Whether `dialect` makes of the rule's line just what `own` did. */
function holdsIn(dialect: Dialect, { isPlain, allowed, line }: Rule, own: Dialect): boolean {
  if ((isPlain && !allowed) || compileAlike(dialect, own)) return true;
  return (isPlain || dialect.ranking === own.ranking) && !ESCAPE_OR_INDEX.test(line.value);
}

/** `/d/` for `/d/index.html`. */
export function folderOfIndex(path: string): string | null {
  const slash = path.lastIndexOf('/');
  return path.startsWith('/index.htm', slash) ? `${path.slice(0, slash)}/` : null;
}

/** `/`, `/*`, `/*$` and the like. */
export function isWholeSite(pattern: string): boolean {
  return /^(?:\*+\$?|\**\/(?:\*+\$?)?)$/.test(pattern);
}

function compile(value: string, allowed: boolean, line: Line, dialect: Dialect, implied: boolean): Rule {
  const isPlain = !ESCAPE_OR_WILDCARD.test(value);
  const pattern = isPlain || !ESCAPE.test(value) ? value : encodePattern(value, dialect);
  return new Rule(
    allowed,
    line,
    pattern,
    isPlain ? null : toGlob(pattern, dialect),
    measure(pattern, dialect),
    implied,
  );
}

function encodePattern(value: string, dialect: Dialect): string {
  return dialect.normalisesEscapes ? decodeUnreserved(encodeForRequest(value)) : encodeNonAscii(value);
}

function toGlob(pattern: string, dialect: Dialect): Glob {
  const literals = dialect.allowAndWildcards ? literalsOf(pattern) : [pattern, ''];
  const decodes = dialect.normalisesEscapes && pattern.includes('%');
  return (decodes ? literals.map(decodeWildcardCharacters) : literals) as [string, ...string[]];
}

/** Several wildcards in a row are one, and a pattern that does not end in `$` ends in a wildcard. */
function literalsOf(pattern: string): string[] {
  const isOpen = !pattern.endsWith('$');
  const literals: string[] = [];
  let from = 0;
  for (let star = pattern.indexOf('*'); star >= 0; star = pattern.indexOf('*', from)) {
    if (from === 0 || star > from) literals.push(pattern.slice(from, star));
    from = star + 1;
  }
  if (isOpen && from < pattern.length) literals.push(pattern.slice(from));
  literals.push(isOpen ? '' : pattern.slice(from, -1));
  return literals;
}

function measure(pattern: string, { ranking }: Dialect): number {
  if (ranking === 'pattern-length') return pattern.length;
  return ranking === 'literal-length' ? pattern.replace(/\*|\$$/g, '').length : 0;
}

/** A requested path in the spelling that the dialect's rules are matched against. */
export function comparablePath(path: string, dialect: Dialect): string {
  return dialect.normalisesEscapes && path.includes('%') && ASCII_ESCAPE.test(path)
    ? decodeWildcardCharacters(decodeUnreserved(path))
    : path;
}

/** The longer rule wins, then Allow (RFC 9309 section 2.2.2), then the earlier line. */
export function beats(rule: Rule, other: Rule): boolean {
  if (rule.length !== other.length) return rule.length > other.length;
  return rule.allowed === other.allowed ? rule.line.number < other.line.number : rule.allowed;
}

export function strongestFirst(a: Rule, b: Rule): number {
  return beats(a, b) ? -1 : 1;
}

/** Whether the glob matches the whole path. `starts`, if given, receives where each literal was found. */
export function matches(glob: Glob, path: string, starts?: number[]): boolean {
  if (!startsWith(path, glob[0])) return false;
  starts?.push(0);
  let at = glob[0].length;
  const last = glob.length - 1;
  if (last === 0) return at === path.length;
  for (let index = 1; index < last; index++) {
    const literal = glob[index]!;
    at = path.indexOf(literal, at);
    if (at < 0) return false;
    starts?.push(at);
    at += literal.length;
  }
  const ending = glob[last]!;
  starts?.push(path.length - ending.length);
  return ending === '' || (path.length - ending.length >= at && path.endsWith(ending));
}

/** Quicker than the built-in: most prefixes that fail differ in their last character, and V8 compares whole strings fast. */
function startsWith(path: string, prefix: string): boolean {
  const last = prefix.length - 1;
  if (last < 0) return true;
  if (last >= path.length || path.charCodeAt(last) !== prefix.charCodeAt(last)) return false;
  return last === 0 || path.slice(0, last + 1) === prefix;
}
