import { setImmediate as nextEvent } from 'node:timers/promises';
import { createStore, del, get, keys, set } from 'idb-keyval';
import { expect, test } from 'vitest';
import { addLists, clearList } from '../lists/import-lists.ts';
import { openDraft } from '../opening/drafts.ts';
import { Browser, listed } from '../testing/browser.ts';

const drafts = () => createStore('robotsmith-drafts', 'drafts');
const listKeys = async () => (await keys(drafts())).filter((key) => key[0] === 'list');
const storedLists = async () => new Set((await listKeys()).map((key) => key[1])).size;
/** Long enough to be stored in pieces. */
const pathsOf = (name) => Array.from({ length: 550 }, (_, at) => `/${name}/${at}/${'x'.repeat(2000)}`);
const LISTS = { old: pathsOf('old'), new: pathsOf('new'), both: [...pathsOf('old'), ...pathsOf('new')], none: [] };
const nameOfList = ({ draft }) => Object.keys(LISTS).find((name) => LISTS[name].join() === listed(draft).join());
const importNew = (tab) => tab.import(LISTS.new.join('\n'));
const copyDraft = (tab) => openDraft(tab.model, 'the copy', { ...tab.draft, text: '# copy' });

async function withOldList() {
  const browser = new Browser();
  const tab = await browser.newTab();
  tab.paste('# mine');
  await tab.import(LISTS.old.join('\n'));
  await tab.model.autosave.flush();
  return { browser, tab };
}

/** Acts, and reloads after each of the database's events in turn, until the save has had the time to end. */
async function* reloadsDuring(act, { inSecondTab = false, isKilled = false } = {}) {
  for (let events = 0, hasEnded = false; !hasEnded; events++) {
    const { browser, tab: first } = await withOldList();
    const tab = inSecondTab ? await browser.newTab() : first;
    await act(tab);
    void tab.model.autosave.flush().then(() => (hasEnded = true));
    for (let event = 0; event < events; event++) await nextEvent();
    yield await tab.reloadAtOnce({ isKilled });
  }
}

test.each([
  ['replacing', importNew, 'new', {}],
  ['adding', (tab) => addLists(tab.model, [new File([LISTS.new.join('\n')], 'more.txt')]), 'both', {}],
  ['in a second tab', importNew, 'new', { inSecondTab: true }],
])(
  'a reload during an import keeps the text and one whole list (%s)',
  async (_, act, later, where) => {
    const seen = new Set();
    const typeAndAct = (tab) => act(tab).then(() => tab.type(' too'));
    for await (const tab of reloadsDuring(typeAndAct, where)) {
      const name = nameOfList(tab);
      seen.add(name);
      expect(tab.notices.some(({ words }) => words.includes('as it was before'))).toBe(name === 'old');
      const again = await tab.reload();
      expect([again.draft.text, nameOfList(again), again.notices]).toEqual(['# mine too', name, []]);
    }
    expect([...seen]).toEqual(['old', later]);
  },
  30_000,
);

test('a page that is killed during an import keeps one whole list, and nothing of the other', async () => {
  const seen = new Set();
  for await (const tab of reloadsDuring(importNew, { isKilled: true })) {
    seen.add(nameOfList(tab));
    expect(await storedLists()).toBe(1);
  }
  expect([...seen]).toEqual(['old', 'new']);
}, 30_000);

test.each([
  ['a new draft takes over', copyDraft, '# copy', {}],
  ['the copy in a second tab takes over', (tab) => tab.type(' too'), '# mine too', { inSecondTab: true }],
])(
  'a reload never costs the list that %s',
  async (_, act, text, where) => {
    for await (const tab of reloadsDuring(act, where))
      expect([tab.draft.text, nameOfList(tab), await storedLists()]).toEqual([text, 'old', 1]);
  },
  30_000,
);

test.each([false, true])('a list that does not fit leaves the earlier one (second tab: %s)', async (inSecondTab) => {
  const { browser, tab: first } = await withOldList();
  const tab = inSecondTab ? await browser.newTab() : first;
  browser.fillStorage((value) => typeof value === 'string');
  await importNew(tab);
  tab.type(' too');
  tab.desk.catchUp();
  await tab.model.autosave.flush();
  expect([nameOfList(tab), tab.model.autosave.status.getState()]).toEqual(['new', { draft: 'saved', list: 'failed' }]);
  const again = await tab.reload();
  expect([again.draft.text, nameOfList(again)]).toEqual(['# mine too', 'old']);
});

test('a stored list is not given up to make room for rescued text', async () => {
  const { browser, tab } = await withOldList();
  tab.type(' too');
  const makeRoom = browser.fillStorage(({ draft }) => Boolean(draft?.list));
  const full = await tab.reloadAtOnce();
  makeRoom();
  const again = await full.reload();
  expect([again.draft.text, nameOfList(again)]).toEqual(['# mine too', 'old']);
});

test('a list that two drafts have stays until both have let it go', async () => {
  const { tab } = await withOldList();
  const { id } = tab.desk.state.slot;
  await copyDraft(tab);
  await tab.model.autosave.flush();
  await tab.model.shelf.remove(id);
  const again = await tab.reload();
  expect(nameOfList(again)).toBe('old');
  clearList(again.model);
  await again.model.autosave.flush();
  expect(await listKeys()).toEqual([]);
});

test('a list that was stored under its draft’s id opens, outlasts an edit, and goes when it is replaced', async () => {
  const { tab } = await withOldList();
  for (const key of await listKeys()) {
    await set(key.with(1, tab.desk.state.slot.id), await get(key, drafts()), drafts());
    await del(key, drafts());
  }
  tab.type(' too');
  const again = await (await tab.reload()).reload();
  expect(nameOfList(again)).toBe('old');
  await importNew(again);
  expect([nameOfList(await again.reload()), await storedLists()]).toEqual(['new', 1]);
});
