import type { Folder } from './folder.ts';
import { USUAL_SITEMAPS } from './read-sitemaps.ts';

/** The folders directly inside that hold a built site, if this one does not. Read as a site, it would seem faultless. */
export function builtInside(names: Folder['names']): string[] | undefined {
  const isBuilt = (folder: string): boolean =>
    ['robots.txt', ...USUAL_SITEMAPS].some((name) => names.has(folder + name));
  if (isBuilt('') || (names.has('index.html') && !names.has('package.json'))) return undefined;
  const inside = [...names]
    .flatMap((name) => /^[^/]+(?=\/index\.html$)/.exec(name) ?? [])
    .filter((folder) => isBuilt(`${folder}/`));
  return inside.length > 0 ? inside : undefined;
}
