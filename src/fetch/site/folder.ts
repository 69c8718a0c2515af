import { pathOfFile, unescaped } from '../../url/escapes.ts';
import { withoutQuery } from '../../url/parameters.ts';

/** A built site's files, on a disk or as a browser's user chose them. Nothing but what `names` lists is ever read. */
export interface Folder {
  /** Each from the folder's top, with `/` between its parts, as in `blog/index.html`. */
  readonly names: ReadonlySet<string>;
  /** Gives no more than `maxBytes`. Throws an InputError if the file cannot be read. */
  readonly read: (name: string, maxBytes: number) => Promise<Uint8Array<ArrayBuffer>>;
}

const HTML = /\.(?:html?|xhtml)$/i;
const ERROR_PAGE = /(?:^|\/)(?:40[134]|50[03x]|_not-found)(?:\/index)?\.html$/;

/**
 * The file that a static host serves for a path below its home. `a` is also `a.html` or `a/index.html`: hosts differ on
 * whether they redirect to one spelling, so none is taken for a redirect.
 */
export function fileAt({ names }: Folder, path: string): string | undefined {
  const name = unescaped(withoutQuery(path));
  const endings =
    name === '' || name.endsWith('/') ? ['index.html', 'index.htm'] : ['', '.html', '/index.html', '/index.htm'];
  return endings.map((ending) => name + ending).find((file) => names.has(file));
}

export function pagesIn({ names }: Folder): string[] {
  return [...names].filter((name) => HTML.test(name)).sort();
}

/** Hosts serve these in place of other pages, with an error status. */
export function isErrorPage(name: string): boolean {
  return ERROR_PAGE.test(name);
}

/** The path, below the home, of a page that nothing links to. */
export function usualPathOf(name: string): string {
  return pathOfFile(name.replace(/(?<=^|\/)index\.html?$/, ''));
}

/** A file without an extension may be a page too. */
export function mayBeHtml(name: string): boolean {
  return HTML.test(name) || !/\.[^/]*$/.test(name);
}

/** Whether a file or folder of this name, wherever it lies, can be part of a site. */
export function isPublished(name: string): boolean {
  return name !== '.git' && name !== 'node_modules';
}
