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

export const FIRST_FOLDERS = 100;

/** The folders that are open, each with how many of its own it is to show. */
export type OpenFolders = ReadonlyMap<string, number>;

/** The site as a tree, counted for one crawler and only as deep as the `open` folders. */
export function folderTree(checkedLists: readonly ListVerdicts[], column: number, open: OpenFolders): Folder {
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
  for (const [path, room] of open) trimChildren(folders.get(path), room);
  return root;
}

function newFolder(path: string): Folder {
  return { path, urls: 0, blocked: 0, hasFolders: false, children: [], omitted: 0 };
}

/** Where not all can be shown, the largest stay, and so do those with the most blocked. They are listed by size. */
function trimChildren(folder: Folder | undefined, room: number): void {
  if (!folder) return;
  const bySize = folder.children.sort((a, b) => b.urls - a.urls || (a.path < b.path ? -1 : 1));
  const withBlocked = bySize.filter(({ blocked }) => blocked > 0).sort((a, b) => b.blocked - a.blocked);
  const mostBlocked = new Set(withBlocked.slice(0, room));
  folder.children = bySize.filter((child, place) => place < room || mostBlocked.has(child));
  folder.omitted = bySize.length - folder.children.length;
}
