import { pathAt } from './url-list.ts';
import type { ListVerdicts } from './verdicts.ts';

export interface Folder {
  /** With its final slash. */
  readonly path: string;
  urls: number;
  blocked: number;
  hasFolders: boolean;
  /** Filled only for an open folder. */
  children: Folder[];
  /** How many children were left out, as too many to show. */
  omitted: number;
}

const MOST_CHILDREN = 100;

/** The site as a tree, counted for one crawler and only as deep as the `open` folders. */
export function folderTree(checkedLists: readonly ListVerdicts[], column: number, open: ReadonlySet<string>): Folder {
  const root = newFolder('/');
  const folders = new Map([[root.path, root]]);
  for (const { list, columns, isCovered } of checkedLists) {
    const verdicts = columns[column]!;
    for (let index = 0; index < list.size; index++) {
      if (!isCovered(index)) continue;
      const path = pathAt(list, index);
      const query = path.indexOf('?');
      for (let folder = root; ;) {
        folder.urls++;
        if (verdicts[index]! < 0) folder.blocked++;
        const slash = path.indexOf('/', folder.path.length);
        if (slash < 0 || (query >= 0 && slash > query)) break;
        folder.hasFolders = true;
        if (!open.has(folder.path)) break;
        const childPath = path.slice(0, slash + 1);
        let child = folders.get(childPath);
        if (!child) {
          folders.set(childPath, (child = newFolder(childPath)));
          folder.children.push(child);
        }
        folder = child;
      }
    }
  }
  for (const path of open) trimChildren(folders.get(path));
  return root;
}

function newFolder(path: string): Folder {
  return { path, urls: 0, blocked: 0, hasFolders: false, children: [], omitted: 0 };
}

/** Where not all can be shown, the blocked ones stay. What stays is listed by size. */
function trimChildren(folder: Folder | undefined): void {
  if (!folder) return;
  const kept = folder.children.sort((a, b) => b.blocked - a.blocked || b.urls - a.urls).slice(0, MOST_CHILDREN);
  folder.omitted = folder.children.length - kept.length;
  folder.children = kept.sort((a, b) => b.urls - a.urls || (a.path < b.path ? -1 : 1));
}
