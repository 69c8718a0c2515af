import { InputError } from '../base/input-error.ts';
import { encodeForRequest } from '../url/escapes.ts';
import { readFolder, readPath, refuseOtherSite } from '../url/path.ts';
import { addressesIn } from '../url/unwrap.ts';
import type { PathTarget, TargetKind } from './path-target.ts';

/** What a form can ask for. */
export type TargetField = Exclude<TargetKind, 'parameter-family' | 'bare-parameter'>;

/** More would make a rule for each pair of them wherever existing rules compete. */
const MOST_TARGETS = 50;

const FILE_NAME = /^[^*]*\.(?:s?html?|php|aspx?|jsp|pdf|docx?|xlsx?|txt|xml|zip|jpe?g|png)$/i;

const readers: Readonly<Record<TargetField, (typed: string, site: string | null) => PathTarget[]>> = {
  page: (typed, site) => pathsIn(typed, site).map((text) => ({ kind: 'page', value: readPath(text, site) })),
  folder: (typed, site) => pathsIn(typed, site).map((text) => folderOrPage(text, site)),
  type: (typed) => itemsIn(typed).map((text) => ({ kind: 'type', value: encode(text.replace(/^\*?\.?(?=.)/, '.')) })),
  // `/*.pdf$` is how people who know the syntax say "ends with .pdf".
  ending: (typed) =>
    typed
      .split(/[,;]\s+|[,;\s]+(?=\*?\.)/)
      .map((text) => ({ kind: 'ending', value: encode(text.replace(/^\/?\*+|(?<=\.\w+)\$$/g, '')) })),
  parameter: (typed) => parameterNames(typed).map(parameterTarget),
  'path-parameter': (typed) => parameterNames(typed).map((name) => parameterTarget(name.replace(/^;?/, ';'))),
};

/** Reads a form's field, taking `drafts` for `/drafts/`, `?sort=price` for `sort`, and `sort, page` for two. */
export function readTargets(field: TargetField, typed: string, site: string | null = null): PathTarget[] {
  const targets = typed.trim() === '' ? [] : readers[field](typed.trim(), site);
  if (targets.length === 0 || targets.some(({ value }) => value === ''))
    throw new InputError('Type what to allow or block.');
  if (targets.length > MOST_TARGETS) throw new InputError(`Give up to ${MOST_TARGETS} at a time.`);
  return [...new Map(targets.map((target) => [target.kind + target.value, target])).values()];
}

/** A page's address is taken for that page, which the folder `/old.html/` would miss. */
function folderOrPage(text: string, site: string | null): PathTarget {
  const folder = readFolder(text, site);
  const isPage = FILE_NAME.test(text) && folder !== '/';
  return isPage ? { kind: 'page', value: folder.slice(0, -1) } : { kind: 'folder', value: folder };
}

function pathsIn(typed: string, site: string | null): string[] {
  const texts = addressesIn(typed).flatMap((text) => text.split(/[,;]\s+|[,;](?=\/)/));
  for (const text of texts) refuseOtherSite(text, site);
  return texts;
}

function itemsIn(typed: string): string[] {
  return typed.split(/[,;\s]+/).filter(Boolean);
}

/** In a pasted query, `colour=red,blue` is one parameter. */
function parameterNames(typed: string): string[] {
  const pairs = typed.split(/[\s&]+/).map((text) => text.slice(text.indexOf('?') + 1));
  return pairs.flatMap((pair) => pair.replace(/=.*/, '').split(',').flatMap(splitAtSemicolons));
}

/** A `;` parts two names, except in `;jsessionid`, which is a path's parameter, and in the `amp;` of a broken link. */
function splitAtSemicolons(text: string): string[] {
  const inPath = /^(?:\/.*|https?:.*)?(;[^;]+)$/.exec(text)?.[1];
  return inPath ? [inPath] : text.split(/(?<!\bamp);/).filter(Boolean);
}

function parameterTarget(name: string): PathTarget {
  if (name.startsWith(';')) return { kind: 'path-parameter', value: encode(name.slice(1)) };
  const start = /^(.+?)\*+$/.exec(name)?.[1];
  return { kind: start ? 'parameter-family' : 'parameter', value: encode(start ?? name) };
}

function encode(text: string): string {
  return encodeForRequest(text).replaceAll('#', '%23');
}
