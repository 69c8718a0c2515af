import { InputError } from '../../base/input-error.ts';
import { code, say, type Message } from '../../base/message.ts';
import { encodeForRequest, readablePath } from '../../url/escapes.ts';
import { readPath, refuseOtherSite } from '../../url/path.ts';
import { describeTarget, patternsOf, type TargetKind } from '../path-target.ts';
import { readTargets } from '../read-targets.ts';

/** A row holds one rule or a pair, and a parameter without `=` takes four. */
type RowKind = Exclude<TargetKind, 'bare-parameter'>;
export type ScopeKind = RowKind | 'everything' | 'prefix' | 'pattern';

/** The URLs that a row is about. `value` is literal text as the file spells it, except in a `pattern`. */
export interface Scope {
  readonly kind: ScopeKind;
  readonly value: string;
}

const EVERYTHING: Scope = { kind: 'everything', value: '/' };

/** Where the first pattern of each kind holds its value. The first kind that gives the same patterns back is the one. */
const SHAPES: readonly (readonly [ScopeKind, RegExp])[] = [
  ['everything', /^(\/)$/],
  ['folder', /^(\/[^*?\s]*\/)$/],
  ['page', /^(\/[^*\s]*)\$$/],
  ['prefix', /^(\/[^*\s]+)(?<!\$)$/],
  ['type', /^\/\*(\.[^*?\s]+)\$$/],
  ['ending', /^\/?\*([^*\s]+)\$$/],
  ['parameter', /^\/\*\?([^*&=\s]+)=$/],
  ['path-parameter', /^\/\*;([^*;,&?/=\s]+)=$/],
  ['parameter-family', /^\/\*\?([^*&=\s]+)(?<!\$)$/],
];

export function patternsFor({ kind, value }: Scope): string[] {
  return kind === 'everything' || kind === 'prefix' || kind === 'pattern' ? [value] : patternsOf({ kind, value });
}

function scopesStartingWith(pattern: string): Scope[] {
  return SHAPES.flatMap(([kind, shape]) => {
    const value = shape.exec(pattern)?.[1];
    return value !== undefined && patternsFor({ kind, value })[0] === pattern ? [{ kind, value }] : [];
  });
}

/** The pattern that makes one row with this one, as `/*&sort=` does with `/*?sort=`. */
export function twinOf(pattern: string): string | undefined {
  if (!pattern.startsWith('/*')) return undefined;
  return scopesStartingWith(pattern).flatMap((scope) => patternsFor(scope).slice(1))[0];
}

/** Reads one pattern, or one and its twin. `patternsFor` gives them back exactly. */
export function scopeOf(patterns: readonly string[]): Scope {
  const value = patterns[0]!;
  const found = scopesStartingWith(value).find((scope) => patternsFor(scope).length === patterns.length);
  return found ?? { kind: 'pattern', value };
}

export function describeScope({ kind, value }: Scope): Message {
  if (kind === 'everything') return 'the whole site';
  if (kind === 'pattern') return say`URLs that match ${code(value)}`;
  return kind === 'prefix' ? say`URLs that start with ${code(readablePath(value))}` : describeTarget({ kind, value });
}

/** Reads what was typed into a row. Whatever would make the rule mean something else than its kind is refused. */
export function readScope(kind: ScopeKind, typed: string, site: string | null = null): Scope {
  if (kind === 'everything') return EVERYTHING;
  const text = typed.trim();
  if (text === '') throw new InputError('Type what to allow or block.');
  if (/[\r\n]/.test(text)) throw new InputError('Give one at a time.');
  if (text.includes('#')) {
    throw new InputError('Crawlers never see the part of an address from `#` on, so a rule cannot hold it.');
  }
  refuseOtherSite(text, site);
  if (kind === 'pattern') return { kind, value: readPattern(text) };

  const scope = readLiteral(kind, text, site);
  if (scope.value.includes('*')) throw new InputError('To let `*` stand for any text, choose “Pattern”.');
  if (scope.value.endsWith('$') && (scope.kind === 'prefix' || scope.kind === 'parameter-family')) {
    throw new InputError('Crawlers take a final `$` to mean that the address ends there. Leave it out.');
  }
  if (scope.value === '/' && (kind === 'folder' || kind === 'prefix')) {
    throw new InputError('That is the whole site. If you mean that, choose “Everything”.');
  }
  return scope;
}

function readLiteral(kind: RowKind | 'prefix', text: string, site: string | null): Scope {
  if (kind === 'prefix') return { kind, value: readPath(text, site) };
  if (kind === 'type' && text.includes('/')) throw new InputError('Write a file type like `.pdf`.');
  const isFamily = kind === 'parameter-family';
  const [target, another] = readTargets(isFamily ? 'parameter' : kind, text, site);
  if (another) throw new InputError('Give one at a time.');
  return { kind: isFamily ? kind : (target!.kind as RowKind), value: target!.value };
}

function readPattern(text: string): string {
  if (/^[/*]/.test(text)) return encodeForRequest(text);
  throw new InputError('A pattern starts with `/`, as in `/*/print/`.');
}
