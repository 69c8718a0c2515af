import { expect, test, vi } from 'vitest';
import { setBaseline } from '../editing.ts';
import { typeAddress } from '../opening/address.ts';
import { reopen } from '../opening/drafts.ts';
import { loadExpectations } from '../load-expectations.ts';
import { Browser, fileOf, listed } from '../testing/browser.ts';
import { Database } from './database.ts';

const storedTexts = async () => (await new Database().all()).map(([, { draft }]) => draft.text);
const statusOf = (tab) => tab.model.autosave.status.getState();

test('no draft is ever deleted unasked, and the browser is asked to keep them', async () => {
  const browser = new Browser();
  const tab = await browser.newTab();
  for (let number = 0; number < 60; number++) {
    await tab.open(fileOf(`site${number}`));
    tab.type('# edited');
    setBaseline(tab.model, { text: tab.draft.text, source: { kind: 'pinned', at: 0 } });
  }
  expect(await (await tab.reload()).drafts()).toHaveLength(60);
  expect(browser.asksToKeep).toBeGreaterThan(0);
});

test('the browser is not asked to keep the example, whatever is typed beside it', async () => {
  const browser = new Browser();
  const tab = await browser.newTab();
  typeAddress(tab.model, 'shop.example');
  await tab.model.autosave.flush();
  expect([(await storedTexts()).length, browser.asksToKeep]).toEqual([1, 0]);
  tab.type('# mine');
  tab.desk.catchUp();
  await tab.model.autosave.flush();
  expect(browser.asksToKeep).toBe(1);
});

test('the untouched example is not a draft', async () => {
  const tab = await new Browser().newTab();
  tab.desk.look({ tab: 'meta' });
  expect(await (await tab.reload()).drafts()).toEqual([]);
});

test('steady typing is saved as it goes', async () => {
  const tab = await new Browser().newTab();
  tab.paste('#');
  for (let key = 0; key < 50; key++) {
    tab.type('a');
    await vi.advanceTimersByTimeAsync(100);
    await tab.model.autosave.inTurn(async () => {});
    const [saved = '#'] = await storedTexts();
    expect(tab.desk.doc.length - saved.length).toBeLessThan(20);
  }
});

test('a reload at any moment leaves one draft, with its list and its filters', async () => {
  let tab = await new Browser().newTab();
  await tab.import('/listed');
  await tab.model.autosave.flush();
  let { text } = tab.draft;
  for (const typed of ['# one', '# two']) {
    tab.type(typed);
    text += typed;
    tab.desk.look({ search: text });
    tab = await tab.reload();
    expect([await storedTexts(), listed(tab.draft), tab.desk.state.view.search]).toEqual([[text], ['/listed'], text]);
  }
});

test('a tab that has not changed its draft catches up with another, and one that has keeps its own', async () => {
  const browser = new Browser();
  const first = await browser.newTab();
  await first.open(fileOf('a'));
  await first.model.autosave.flush();
  const [idle, busy] = [await browser.newTab(), await browser.newTab()];
  first.type('# first');
  await first.model.autosave.flush();
  await first.close();
  busy.type('# busy');
  for (const tab of [idle, busy, idle]) await tab.model.shelf.catchUp();
  expect(idle.notices).toHaveLength(1);
  idle.type(' and more');
  await idle.model.autosave.flush();
  expect(new Set(await storedTexts())).toEqual(new Set([`${fileOf('a')}# busy`, `${fileOf('a')}# first and more`]));
});

test("a second tab never changes the first one's draft", async () => {
  const browser = new Browser();
  const first = await browser.newTab();
  await first.import('/first');
  await first.model.autosave.flush();
  const second = await browser.newTab();
  second.desk.look({ tab: 'meta' });
  expect(await second.drafts()).toHaveLength(1);
  await second.import('/second');
  await second.model.autosave.flush();
  expect(second.lastNotice.words).toContain('Both versions are kept');
  expect([listed((await first.reload()).draft), listed((await second.reload()).draft)]).toEqual([
    ['/first'],
    ['/second'],
  ]);
});

test('with storage full, earlier work is still in Recent, survives a reload, and is saved once there is room', async () => {
  const browser = new Browser();
  let tab = await browser.newTab();
  const makeRoom = browser.fillStorage();
  tab.paste('# mine');
  await tab.open('# theirs');
  tab = await tab.reload();
  expect([tab.draft.text, statusOf(tab).draft]).toEqual(['# theirs', 'failed']);
  await reopen(tab.model, (await tab.drafts()).find(({ text }) => text === '# mine').id);
  expect(tab.draft.text).toBe('# mine');
  makeRoom();
  await tab.model.autosave.flush();
  expect([new Set(await storedTexts()), browser.shared.length]).toEqual([new Set(['# mine', '# theirs']), 0]);
});

test('with no room anywhere, the page asks before it closes on a draft that was left', async () => {
  const browser = new Browser();
  const tab = await browser.newTab();
  browser.fillStorage(({ draft }) => draft?.text === '# mine');
  vi.spyOn(browser.shared, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  tab.paste('# mine');
  await tab.open('# theirs');
  await tab.model.autosave.flush();
  expect([statusOf(tab).draft, await tab.close()]).toEqual(['saved', false]);
});

test('a list that does not fit does not keep the text from being saved', async () => {
  const browser = new Browser();
  const tab = await browser.newTab();
  browser.fillStorage((value) => 'results' in value);
  tab.paste('# mine');
  await tab.import('/listed');
  await tab.model.autosave.flush();
  expect([await storedTexts(), statusOf(tab)]).toEqual([['# mine'], { draft: 'saved', list: 'failed' }]);
});

test('a list that does not fit outlasts a switch of drafts, and is saved once a deletion makes room', async () => {
  const browser = new Browser();
  const tab = await browser.newTab();
  tab.paste('# mine');
  await tab.import('/earlier');
  await tab.model.autosave.flush();
  const { id } = tab.desk.state.slot;
  const makeRoom = browser.fillStorage((value) => 'results' in value);
  await tab.import('/listed');
  await tab.open('# other');
  const other = tab.desk.state.slot.id;
  await tab.model.autosave.flush();
  expect(tab.model.autosave.rescue()).toBe(false);
  await reopen(tab.model, id);
  await tab.model.autosave.flush();
  expect([listed(tab.draft), statusOf(tab)]).toEqual([['/listed'], { draft: 'saved', list: 'failed' }]);
  makeRoom();
  await tab.model.shelf.remove(other);
  expect(listed((await tab.reload()).draft)).toEqual(['/listed']);
});

test.each([true, false])('a draft is deleted with its list, and Undo brings it back (open: %s)', async (isOpen) => {
  const tab = await new Browser().newTab();
  tab.paste('# mine');
  await tab.import('/listed');
  const { id } = tab.desk.state.slot;
  if (!isOpen) await tab.open('# other');
  await tab.model.shelf.list();
  await tab.model.shelf.remove(id);
  expect(await new Database().read(id)).toEqual({});
  expect(tab.draft.text).not.toBe('# mine');
  tab.desk.history.undo();
  const drafts = await (await tab.reload()).drafts();
  expect(drafts.filter(({ text }) => text === '# mine').map(listed)).toEqual([['/listed']]);
});

test('no password is stored', async () => {
  const browser = new Browser();
  const tab = await browser.newTab();
  const url = 'https://stage:secret@a.example/';
  await tab.import(`${url}\nftp://stage:secret@a.example/`);
  tab.typeSite(url);
  tab.typeUrls(`/a\n${url}`);
  tab.desk.change('', { meta: { ...tab.draft.meta, pageUrl: url } });
  tab.desk.look({ search: url });
  tab.desk.look({ answers: { host: '', blocked: [], typed: `/a/,${url}drafts/` } });
  loadExpectations(tab.model, 'pins.txt', `allowed * ${url}`);
  tab.model.autosave.rescue();
  const rescued = browser.shared.getItem(browser.shared.key(0));
  await tab.model.autosave.flush();
  for (const stored of [rescued, JSON.stringify(await new Database().read(tab.desk.state.slot.id))]) {
    expect(stored).toContain('https://a.example/');
    expect(stored).not.toContain('secret');
  }
});

test('a draft that another tab has open is not deleted', async () => {
  const browser = new Browser();
  const first = await browser.newTab();
  first.paste('# mine');
  await first.model.autosave.flush();
  const second = await browser.newTab();
  expect([await second.model.shelf.remove(first.desk.state.slot.id), await storedTexts()]).toEqual([null, ['# mine']]);
});

test('the empty page that follows a deletion is no draft until it is changed', async () => {
  const tab = await new Browser().newTab();
  tab.paste('# mine');
  await tab.model.shelf.remove(tab.desk.state.slot.id);
  expect(await storedTexts()).toEqual([]);
  tab.desk.history.undo();
  await tab.model.autosave.flush();
  expect(await storedTexts()).toEqual(['# mine']);
  tab.desk.history.redo();
  tab.type('# next');
  await tab.model.autosave.flush();
  expect(await storedTexts()).toEqual(['# next']);
});

test('a deleted draft is brought back without undoing an import that has ended since', async () => {
  const tab = await new Browser().newTab();
  tab.paste('# mine');
  const { id } = tab.desk.state.slot;
  await tab.open('# other');
  const { bringBack } = await tab.model.shelf.remove(id);
  await tab.import('/listed');
  const lists = async () => Object.fromEntries((await tab.drafts()).map((draft) => [draft.text, listed(draft)]));
  bringBack();
  expect(await lists()).toEqual({ '# mine': [], '# other': ['/listed'] });
  tab.desk.history.undo();
  expect(await lists()).toEqual({ '# other': ['/listed'] });
});
