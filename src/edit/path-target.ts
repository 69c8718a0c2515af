import { InputError } from '../base/input-error.ts';
import { code } from '../base/wording.ts';
import { encodeForRequest, readablePath } from '../url/escapes.ts';
import { normalisePath, requestPath } from '../url/request-path.ts';

export type TargetKind = 'page' | 'folder' | 'type' | 'ending' | 'parameter';

/** Some URLs to allow or block. `value` is literal text, encoded as in a request: `/a/`, `.pdf`, `sort`. */
export interface PathTarget {
  readonly kind: TargetKind;
  readonly value: string;
}

interface Kind {
  /** Makes a value of what the user typed. */
  readonly read: (typed: string) => string;
  readonly patterns: (literal: string) => string[];
  readonly describe: (quoted: string) => string;
}

const kinds: Readonly<Record<TargetKind, Kind>> = {
  page: { read: requestPath, patterns: (page) => [`${page}$`], describe: (page) => `the URL ${page}` },
  folder: { read: folderPath, patterns: (folder) => [folder], describe: (folder) => `everything under ${folder}` },
  type: {
    read: (typed) => encode(typed.replace(/^\*?\.?(?=.)/, '.')),
    patterns: (type) => [`/*${type}$`, `/*${type}?`],
    describe: (type) => `all ${type} files`,
  },
  ending: {
    // `/*.pdf$` is how people who know the syntax say "ends with .pdf".
    read: (typed) => encode(typed.replace(/^\/?\*+|(?<=\.\w+)\$$/g, '')),
    patterns: (ending) => [`${ending.startsWith('/') ? '' : '/'}*${ending}$`],
    describe: (ending) => `URLs that end with ${ending}`,
  },
  parameter: {
    read: (typed) => encode(typed.replace(/^[?&]|=.*/g, '')),
    patterns: (name) => [`/*?${name}=`, `/*&${name}=`],
    describe: (name) => `URLs with the parameter ${name}`,
  },
};

/** A typed folder with a slash at each end. `example.com/docs` starts with a host, but `v1.2/docs` and `my.docs/` do not. */
export function folderPath(typed: string): string {
  const hasHost = /^(?:https?:\/\/|[^/]+\.[a-z]{2,}(?::\d+)?\/.)/i.test(typed);
  return (hasHost ? requestPath(typed) : normalisePath(typed)).replace(/(?<=\/)\*$|\?.*/, '').replace(/\/?$/, '/');
}

function encode(text: string): string {
  return encodeForRequest(text).replaceAll('#', '%23');
}

/** Reads a form's field, taking `drafts` for `/drafts/` and `?sort=price` for `sort`. */
export function readTarget(kind: TargetKind, typed: string): PathTarget {
  const value = typed.trim() && kinds[kind].read(typed.trim());
  if (value === '') throw new InputError('Type what to allow or block.');
  return { kind, value };
}

/** What can be allowed or blocked starting from a requested path: itself, its folders, its type and its parameters. */
export function targetsOf(path: string): PathTarget[] {
  const [, file = '', query = ''] = /^([^?]*)\??(.*)/s.exec(path) ?? [];
  const nearest = file.slice(0, file.lastIndexOf('/') + 1);
  const top = file.slice(0, file.indexOf('/', 1) + 1);
  const names = query.split('&').map((pair) => /^[^=]+(?==)/.exec(pair)?.[0]);
  const some = (kind: TargetKind, values: (string | undefined)[]): PathTarget[] =>
    [...new Set(values)].flatMap((value) => (value ? [{ kind, value }] : []));
  return [
    { kind: 'page', value: path },
    ...some('folder', nearest === '/' ? [] : [nearest, top]),
    ...some('type', [/\.[a-z][a-z\d]{0,7}$/i.exec(file)?.[0]]),
    ...some('parameter', names),
  ];
}

/**
 * The patterns that match the target and nothing else. A `$` is special only at the very end, where no value puts it.
 * It stays as it is because Google does not take `%24` for it.
 */
export function patternsOf({ kind, value }: PathTarget): string[] {
  return kinds[kind].patterns(value.replaceAll('*', '%2A'));
}

export function describeTarget({ kind, value }: PathTarget): string {
  if (kind === 'folder' && value === '/') return 'the whole site';
  return kinds[kind].describe(code(readablePath(value)));
}
