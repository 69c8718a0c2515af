import { createStore, del, keys, set } from 'idb-keyval';
import { expect, test, vi } from 'vitest';
import { selectList } from '../derived.ts';
import { clearList } from '../lists/import-lists.ts';
import { MOST_AT_ONCE } from '../lists/site-pages.ts';
import { Browser } from '../testing/browser.ts';

const drafts = () => createStore('robotsmith-drafts', 'drafts');
const pieceKeys = async () => (await keys(drafts())).filter((key) => Array.isArray(key) && key.length === 3);
const longList = (name, urls) => Array.from({ length: urls }, (_, at) => `/${name}/${at}/${'x'.repeat(1000)}`);
const [FIRST, SECOND] = [longList('first', 9000), longList('second', 5000)];
const holds = ({ draft }, paths) => String(draft.list?.urls.paths) === paths.join('');

async function savedWith(paths) {
  const browser = new Browser();
  const tab = await browser.newTab();
  tab.paste('# mine');
  await tab.import(paths.join('\n'));
  await tab.model.autosave.flush();
  return { browser, tab };
}

test('a long list is saved in pieces, and leaves none behind when it is replaced, cleared or deleted', async () => {
  let { tab } = await savedWith(FIRST);
  tab = await tab.reload();
  expect([holds(tab, FIRST), (await pieceKeys()).length]).toEqual([true, 3]);
  await tab.import(SECOND.join('\n'));
  tab = await tab.reload();
  expect([holds(tab, SECOND), (await pieceKeys()).length]).toEqual([true, 2]);
  clearList(tab.model);
  await tab.model.autosave.flush();
  expect(await pieceKeys()).toEqual([]);
  tab.desk.history.undo();
  tab = await tab.reload();
  expect(holds(tab, SECOND)).toBe(true);
  await tab.model.shelf.remove(tab.desk.state.slot.id);
  expect(await pieceKeys()).toEqual([]);
});

test('a write that fails between two pieces leaves the stored draft and its list as they were', async () => {
  const { browser, tab } = await savedWith(FIRST);
  let puts = 0;
  const makeRoom = browser.fillStorage(() => ++puts > 1);
  await tab.import(SECOND.join('\n'));
  await tab.model.autosave.flush();
  expect(tab.model.autosave.status.getState().list).toBe('failed');
  makeRoom();
  expect(holds(await browser.newTab(), FIRST)).toBe(true);
});

test.each([
  ['a piece is missing', (id) => del(['list', id, 1], drafts())],
  ['its frame is damaged', (id) => set(['list', id], 'junk', drafts())],
])('the text still opens, and the loss of the list is told, where %s', async (_, damage) => {
  const { tab } = await savedWith(FIRST);
  await damage(tab.draft.list.id);
  const again = await tab.reload();
  expect([again.draft.text, again.draft.list]).toEqual(['# mine', null]);
  expect(again.lastNotice.words).toContain('Import it again');
});

test('a long list’s pages follow the latest address, and Undo', async () => {
  const pages = MOST_AT_ONCE / 2 + 1;
  const { tab } = await savedWith(Array.from({ length: pages }, (_, at) => `https://a.example/${at}\n/${at}`));
  const seen = [selectList(tab.desk.state).size];
  tab.desk.store.subscribe((state) => seen.push(selectList(state).size));
  tab.typeSite('a.example');
  tab.typeSite('b.example');
  await vi.waitFor(() => expect([seen[0], seen.at(-1)]).toEqual([pages, 2 * pages]));
  tab.desk.history.undo();
  await vi.waitFor(() => expect(seen.at(-1)).toBe(pages));
});
