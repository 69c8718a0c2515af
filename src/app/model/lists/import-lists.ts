import { proxy, wrap } from 'comlink';
import { create } from 'zustand';
import { messageOf } from '../../../base/input-error.ts';
import type { FileResult } from '../../../lists/read-files.ts';
import { exampleDraft } from '../example.ts';
import { notify } from '../../ui/notices.ts';
import { updateDraft, useStore } from '../store.ts';
import type { ChosenFile, Progress, Read } from './read.worker.ts';
import { loadList, storeList, type ImportedList } from './stored-list.ts';

/** How a list was made, so that it can be made again with another column. Files do not outlast the page. */
interface Recipe {
  /** The list from before a reload, if the files were added to it. */
  readonly earlier: ImportedList | null;
  readonly files: readonly ChosenFile[];
}

export interface Imported extends ImportedList {
  readonly recipe: Recipe;
}

interface ImportState {
  readonly imported: Imported | null;
  readonly progress: Progress | null;
  /** Why the last import changed nothing. */
  readonly refusal: readonly FileResult[] | null;
  readonly saving: 'saving' | 'saved' | 'failed';
}

export const useImport = create<ImportState>(() => ({
  imported: null,
  progress: null,
  refusal: null,
  saving: 'saved',
}));

let stopReading = (): void => {};

/** Replaces the imported list with the URLs in these files. Progress, report and failure show in the Access tab. */
export async function importLists(files: readonly File[], { isSitemap = false } = {}): Promise<void> {
  const before = useImport.getState().imported;
  const isDone = await follow({ earlier: null, files: files.map((file) => ({ file, isSitemap })) });
  if (!isDone) return;
  // The example's URLs are not the site's, and would count in its totals.
  if (useStore.getState().draft.urls === exampleDraft.urls) updateDraft({ urls: '' });
  if (before) offerUndo('The new URLs replace the earlier list.', before);
}

export function importText(text: string): void {
  void importLists([new File([text], 'Pasted text')]);
}

export async function addLists(files: readonly File[]): Promise<void> {
  const recipe = useImport.getState().imported?.recipe ?? { earlier: null, files: [] };
  await follow({ ...recipe, files: [...recipe.files, ...files.map((file) => ({ file }))] });
}

export async function changeColumn(chosen: ChosenFile, column: string): Promise<void> {
  const { recipe } = useImport.getState().imported!;
  await follow({ ...recipe, files: recipe.files.map((other) => (other === chosen ? { ...chosen, column } : other)) });
}

export function cancelImport(): void {
  stopReading();
  useImport.setState({ progress: null, refusal: null });
}

export function clearList(): void {
  const before = useImport.getState().imported;
  keep(null);
  offerUndo('The imported list is cleared.', before);
}

export async function restoreList(): Promise<void> {
  const stored = await loadList();
  if (stored === 'unreadable') {
    notify({
      tone: 'warning',
      message: 'The URL list saved in this browser is damaged, or comes from a later release. Import it again.',
    });
  } else if (stored && !useImport.getState().imported) show({ ...stored, recipe: { earlier: stored, files: [] } });
}

function offerUndo(message: string, before: Imported | null): void {
  notify({ tone: 'done', message, action: { label: 'Undo', run: () => keep(before) } });
}

function show(imported: Imported | null): void {
  useImport.setState({ imported });
  useStore.setState({ list: imported?.list ?? null });
}

function keep(imported: Imported | null): void {
  cancelImport();
  show(imported);
  useImport.setState({ saving: 'saving' });
  const finish = (saving: 'saved' | 'failed') => () =>
    useImport.getState().imported === imported && useImport.setState({ saving });
  storeList(imported).then(finish('saved'), finish('failed'));
}

/** Returns whether it gave a new list. Anything less leaves the list as it was. */
async function follow(recipe: Recipe): Promise<boolean> {
  stopReading();
  useImport.setState({ progress: { share: 0, urls: 0 }, refusal: null });
  let refusal: readonly FileResult[];
  try {
    const read = await readInWorker(recipe);
    if (!read) return false;
    if (read.list.size > 0) {
      keep({ list: read.list, results: [...(recipe.earlier?.results ?? []), ...read.results], recipe });
      return true;
    }
    refusal = read.results;
  } catch (error) {
    refusal = [{ leftOut: messageOf(error) }];
  }
  useImport.setState({ progress: null, refusal });
  return false;
}

/** Null if it was stopped. Each import has a worker of its own, whose end frees all that reading took. */
function readInWorker({ files, earlier }: Recipe): Promise<ImportedList | null> {
  const worker = new Worker(new URL('./read.worker.ts', import.meta.url), { type: 'module' });
  let isRunning = true;
  const onProgress = (progress: Progress): void => {
    if (isRunning) useImport.setState({ progress });
  };
  return new Promise<ImportedList | null>((resolve, reject) => {
    stopReading = () => resolve(null);
    worker.addEventListener('error', () =>
      reject(new Error('The reader could not start. Reload the page and try again.')),
    );
    wrap<Read>(worker)(files, earlier?.list ?? null, proxy(onProgress)).then(resolve, reject);
  }).finally(() => {
    isRunning = false;
    worker.terminate();
  });
}
