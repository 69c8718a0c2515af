import { messageOf } from '../../../base/input-error.ts';
import { selectSite } from '../derived.ts';
import { newId, type ImportedList } from '../draft.ts';
import { exampleDraft } from '../example.ts';
import type { Model } from '../model.ts';
import type { ChosenFile } from './read-chosen.ts';

/** How a list was made, so that it can be made again with another column. Files do not outlast the page. */
interface Recipe {
  /** The list from before a reload, if the files were added to it. */
  readonly earlier: ImportedList | null;
  readonly files: readonly ChosenFile[];
}

const recipes = new WeakMap<ImportedList, Recipe>();

export function recipeOf(list: ImportedList | null): Recipe {
  return (list && recipes.get(list)) ?? { earlier: list, files: [] };
}

/** Replaces the draft's list with the URLs in these files. */
export async function importLists(model: Model, files: readonly File[], { isSitemap = false } = {}): Promise<void> {
  const hadList = model.desk.draft.list !== null;
  const isDone = await follow(model, { earlier: null, files: files.map((file) => ({ file, isSitemap })) });
  if (isDone && hadList)
    model.notify({ tone: 'done', message: 'The new URLs replace the earlier list. Undo brings it back.' });
}

export function importText(model: Model, text: string): void {
  void importLists(model, [new File([text], 'Pasted text')]);
}

export async function addLists(model: Model, files: readonly File[]): Promise<void> {
  const { list } = model.desk.draft;
  const recipe = recipeOf(list);
  const added = files.map((file) => ({ file }));
  // The earlier files may have grown or moved since, so the list itself is added to.
  await follow(model, { ...recipe, files: [...recipe.files, ...added] }, { earlier: list, files: added });
}

export async function changeColumn(model: Model, chosen: ChosenFile, column: string): Promise<void> {
  const recipe = recipeOf(model.desk.draft.list);
  await follow(model, {
    ...recipe,
    files: recipe.files.map((other) => (other === chosen ? { ...chosen, column } : other)),
  });
}

export function clearList({ desk, jobs, notify }: Model): void {
  jobs.import.cancel();
  desk.change('clearing the list', { list: null });
  notify({ tone: 'done', message: 'The imported list is cleared. Undo brings it back.' });
}

/** Makes the list of `recipe` by reading `step`. Returns whether it did: anything less leaves the list as it was. */
async function follow({ desk, jobs, readLists }: Model, recipe: Recipe, step = recipe): Promise<boolean> {
  desk.pass({ importRefusal: null });
  const ending = await jobs.import.run((run) =>
    readLists({ files: step.files, earlier: step.earlier?.urls ?? null, site: selectSite(desk.state) }, run),
  );
  if (ending.status === 'failed') desk.pass({ importRefusal: { error: messageOf(ending.error) } });
  if (ending.status !== 'done') return false;
  const { list: urls, results } = ending.result;
  if (!results.some((result) => 'reports' in result) || urls.size === 0) {
    desk.pass({ importRefusal: { results } });
    return false;
  }
  const list = { id: newId(), urls, results: [...(step.earlier?.results ?? []), ...results] };
  recipes.set(list, recipe);
  // The example's URLs are not the site's, and would count in its totals.
  desk.change('the import', { list, ...(desk.draft.urls === exampleDraft.urls && { urls: '' }) });
  return true;
}
