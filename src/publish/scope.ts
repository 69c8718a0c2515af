import { InputError } from '../base/input-error.ts';
import { code, say } from '../base/message.ts';
import { decodeUnreserved, readablePath } from '../url/escapes.ts';
import { readFolder } from '../url/path.ts';
import { anyOf, literal } from './pattern.ts';

/** Which responses get the header. A folder starts and ends with a slash, and is not percent-encoded. */
export type Scope =
  | { readonly kind: 'site' }
  | { readonly kind: 'folder'; readonly folder: string }
  | { readonly kind: 'types'; readonly types: readonly string[] };

const MOST_CHARACTERS = 200;
/** Anything else is syntax in some host's patterns. */
const NOT_IN_FOLDER = /[^\p{L}\p{M}\p{N} /_.~+@()-]/u;

/** Checks what was typed. Throws an InputError that can be shown beside the field. */
export function readScope(typed: { kind: Scope['kind']; folder: string; types: string }): Scope {
  if (typed.kind === 'site') return { kind: 'site' };
  const text = typed[typed.kind].trim();
  if (text.length > MOST_CHARACTERS) throw new InputError(`Keep this within ${MOST_CHARACTERS} characters.`);
  return typed.kind === 'folder'
    ? { kind: 'folder', folder: readServerFolder(text) }
    : { kind: 'types', types: readTypes(text) };
}

function readServerFolder(text: string): string {
  const folder = readablePath(decodeUnreserved(readFolder(text || '/')))
    .replaceAll('%20', ' ')
    .replace(/\/+/g, '/');
  if (NOT_IN_FOLDER.test(folder)) {
    throw new InputError(
      say`A folder can hold letters, digits, spaces and ${code('- _ . ~ + @ ( )')} here, nothing else.`,
    );
  }
  if (folder === '/') throw new InputError('Name a folder, such as `/drafts/`.');
  return folder;
}

function readTypes(text: string): string[] {
  const types = text
    .toLowerCase()
    .split(/[ ,]+/)
    .filter(Boolean)
    .map((type) => type.replace(/^\*?\./, ''));
  if (types.length === 0 || !types.every((type) => /^[a-z\d]+(?:\.[a-z\d]+)?$/.test(type))) {
    throw new InputError('List file endings with commas between them, such as `pdf, docx`.');
  }
  return [...new Set(types)];
}

/**
 * Matches the scope from the start of the address as it was requested. Unlike the path that a server ends up with, that
 * is not changed by a rewrite to `index.php`.
 */
export function requestPattern(scope: Exclude<Scope, { kind: 'site' }>): string {
  if (scope.kind === 'types') return String.raw`[^? ]*\.(?i:${anyOf(scope.types)})(?:[? ]|$)`;
  // Clients write escapes in either case.
  return literal(encodeURI(scope.folder)).replace(/(?:%[0-9A-F]{2})+/g, '(?i:$&)');
}

/** A name for the scope's variable or matcher, so that the rules for several scopes can stand in one file. */
export function scopeName(scope: Exclude<Scope, { kind: 'site' }>): string {
  const text = scope.kind === 'types' ? scope.types.join('_') : scope.folder;
  if (/^(?:[a-z\d_]{1,24}|\/[a-z\d]{1,24}\/)$/.test(text)) return `robots_${scope.kind}_${text.replaceAll('/', '')}`;
  const hash = Array.from(text).reduce((sum, character) => (sum * 31 + character.codePointAt(0)!) >>> 0, 0);
  return `robots_${hash.toString(36)}`;
}
