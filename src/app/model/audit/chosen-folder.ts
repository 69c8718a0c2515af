import { InputError } from '../../../base/input-error.ts';
import { code, say } from '../../../base/message.ts';
import { isPublished, type Folder } from '../../../fetch/site/folder.ts';
import { bytesOf } from '../lists/file-bytes.ts';

/** Gives a file of the chosen folder, by its name from the folder's top. */
export type FileFinder = (name: string) => Promise<Blob>;

/** What a worker is told of a folder: its handle or, where the browser gives only files, their names. */
export type FolderSource = { readonly handle: FileSystemDirectoryHandle } | Pick<Folder, 'names'>;

interface FolderFiles extends Pick<Folder, 'names'> {
  readonly name: string;
  readonly fileNamed: FileFinder;
}

/** A file input gives each file a path, which starts with the folder's name. */
export function sortFiles(chosen: readonly File[]): FolderFiles {
  const top = chosen[0]!.webkitRelativePath.split('/', 1).join('');
  const files = new Map<string, File>();
  for (const file of chosen) {
    const name = file.webkitRelativePath.slice(top.length + 1);
    if (name.split('/').every(isPublished)) files.set(name, file);
  }
  return { name: top, names: new Set(files.keys()), fileNamed: async (name) => files.get(name)! };
}

export interface ChosenFolder extends Folder {
  /** Throws if a file that was sought may only be hidden by the browser, since it would be reported as missing. */
  readonly refuseIfHidden?: () => Promise<void>;
}

/** `fromPage` gives the files that a source only names. */
export async function openFolder(source: FolderSource, fromPage: FileFinder): Promise<ChosenFolder> {
  return 'handle' in source ? walk(source.handle) : { names: source.names, read: readerOf(fromPage) };
}

function readerOf(fileNamed: FileFinder): Folder['read'] {
  return async (name, maxBytes) => bytesOf((await fileNamed(name)).slice(0, maxBytes));
}

async function walk(top: FileSystemDirectoryHandle): Promise<ChosenFolder> {
  const files = new Map<string, FileSystemFileHandle>();
  const folders = new Set<string>();
  async function list(folder: FileSystemDirectoryHandle, path: string): Promise<void> {
    folders.add(path);
    const inner: FileSystemDirectoryHandle[] = [];
    for await (const entry of folder.values()) {
      if (!isPublished(entry.name)) continue;
      if (entry.kind === 'file') files.set(path + entry.name, entry);
      else inner.push(entry);
    }
    await Promise.all(inner.map((each) => list(each, `${path}${each.name}/`)));
  }
  await list(top, '').catch(unreadable);

  /** Of each name that was not found, the first part that is no folder. */
  const sought = new Set<string>();
  return {
    names: new Set(files.keys()),
    read: readerOf((name) => files.get(name)!.getFile().catch(unreadable)),
    onMissing(name) {
      let path = '';
      const missing = name.split('/').find((part) => !folders.has((path += `${part}/`)));
      if (missing) sought.add(missing);
    },
    async refuseIfHidden() {
      await Promise.all(Array.from(sought, (name) => refuseIfForbidden(top, name)));
    },
  };
}

/** Chromium does not list a file whose name it finds unsafe, and will only say which names those are. */
async function refuseIfForbidden(folder: FileSystemDirectoryHandle, name: string): Promise<void> {
  const isForbidden = await folder.getFileHandle(name).then(
    () => false,
    (error: unknown) => error instanceof TypeError,
  );
  if (isForbidden)
    throw new InputError(
      say`The site refers to ${code(name)}, a name that this browser hides. Open “Check the pages” again, and choose “Include them”.`,
    );
}

function unreadable(cause: unknown): never {
  throw new InputError('Part of the folder cannot be read, or has changed since it was chosen. Choose it again.', {
    cause,
  });
}
