import { expect, test } from 'vitest';
import { setBaseline } from '../editing.ts';
import { Browser, fileOf } from '../testing/browser.ts';
import { A, A_TEXT, B_TEXT, COPY_OF_A, expectDrafts, OF_A, OF_B, workOf, workOnA } from '../testing/two-sites.ts';
import { reopen, takeTemplate } from './drafts.ts';

test.each([
  ['a paste', (tab) => tab.paste(B_TEXT), B_TEXT],
  ['Delete', (tab) => tab.replaceAll(''), ''],
  ['a key', (tab) => tab.replaceAll('U'), 'U'],
  ['a template', (tab) => takeTemplate(tab.model, B_TEXT, A), B_TEXT],
])('the text that %s overwrites is in Recent until that is undone', async (_, overwrite, text) => {
  const tab = await workOnA();
  await tab.model.autosave.flush();
  tab.desk.history.clear();
  await overwrite(tab);
  await expectDrafts(tab, { ...OF_A, text }, COPY_OF_A);
  tab.desk.history.undo();
  await expectDrafts(tab, OF_A);
  tab.desk.history.redo();
  await expectDrafts(await tab.reloadAtOnce(), { ...OF_A, text }, COPY_OF_A);
});

test('a text that is typed over keeps its own address, though another was typed', async () => {
  const tab = await workOnA();
  tab.typeSite('b.example');
  tab.replaceAll('U');
  expect((await tab.drafts()).map(workOf)).toContainEqual(COPY_OF_A);
});

test('a copy that has been worked on outlasts the Undo of what it was made for', async () => {
  const tab = await workOnA();
  tab.paste(B_TEXT);
  const copy = (await tab.drafts()).find(({ text }) => text === A_TEXT);
  const other = await tab.browser.newTab();
  await reopen(other.model, copy.id);
  await tab.model.autosave.flush();
  other.type('!');
  await other.model.autosave.flush();
  tab.desk.history.undo();
  expect((await tab.drafts()).map(({ text }) => text)).toContain(`${A_TEXT}!`);
});

test.each([
  ['names its sitemap', fileOf('b'), () => {}],
  ['names no site', B_TEXT, () => {}],
  ['follows Delete', B_TEXT, (tab) => tab.replaceAll('')],
])('a paste that %s can be given its own draft, with the address that was typed since', async (_, text, before) => {
  const tab = await workOnA();
  tab.desk.history.clear();
  before(tab);
  tab.paste(text);
  const offer = tab.lastNotice.action;
  tab.typeSite('b.example');
  offer.run();
  await expectDrafts(tab, OF_A, { ...OF_B, text });
});

test('nothing is copied or offered for a new version of an unedited file', async () => {
  const tab = await new Browser().newTab();
  tab.paste(fileOf('a'));
  tab.typeUrls('/typed');
  tab.paste(fileOf('a', '/second'));
  expect([(await tab.drafts()).length, tab.notices]).toEqual([1, []]);
});

test('a pasted file takes the edits that were made to it into its own draft', async () => {
  const tab = await workOnA();
  tab.paste(fileOf('b'));
  tab.type('# mended');
  tab.lastNotice.action.run();
  await expectDrafts(tab, OF_A, { ...OF_B, text: `${fileOf('b')}# mended`, site: null });
  expect(tab.draft.baseline.text).toBe(fileOf('b'));
});

test('a file that is pasted over an unrelated one can start afresh, and the first is kept', async () => {
  const tab = await new Browser().newTab();
  tab.paste(B_TEXT);
  tab.paste(fileOf('a'));
  expect((await tab.drafts()).map(({ text }) => text)).toContain(B_TEXT);
  tab.lastNotice.action.run();
  await expect.poll(() => tab.draft.baseline.text).toBe(fileOf('a'));
});

test.each([
  ['a paste', (tab) => tab.paste(fileOf('a', '/second'))],
  ['Delete', (tab) => tab.replaceAll('')],
  ['a template', (tab) => takeTemplate(tab.model, B_TEXT)],
])('edits that are being compared with are kept too when %s overwrites them', async (_, overwrite) => {
  const tab = await workOnA();
  setBaseline(tab.model, { text: A_TEXT, source: { kind: 'pinned', at: 0 } });
  await overwrite(tab);
  expect((await tab.drafts()).map(workOf)).toContainEqual(COPY_OF_A);
});

test('the example’s URLs leave with its text', async () => {
  const tab = await new Browser().newTab();
  tab.paste(B_TEXT);
  expect(tab.draft.urls).toBe('/');
});

test('to cut the text and paste it back leaves nothing behind', async () => {
  const tab = await workOnA();
  tab.replaceAll('', 'command');
  tab.paste(A_TEXT);
  await expectDrafts(tab, OF_A);
  tab.desk.history.undo();
  await expectDrafts(tab, { ...OF_A, text: '' }, COPY_OF_A);
});

test('a paste that holds most of the text is taken for a version of it', async () => {
  const tab = await workOnA();
  const notices = tab.notices.length;
  tab.paste(A_TEXT.replace(/Sitemap.*\n/, ''));
  expect(tab.notices).toHaveLength(notices);
});

test('a placeholder’s sitemap shows no other site', async () => {
  const tab = await new Browser().newTab();
  tab.paste(fileOf('a'));
  tab.paste(fileOf('a').replace('a.example', 'yourdomain.com'));
  expect(tab.notices.filter(({ words }) => words.includes('sitemap'))).toEqual([]);
});

test('templates that were only tried are not kept', async () => {
  const tab = await workOnA();
  for (const text of ['# one', '# two', B_TEXT]) await takeTemplate(tab.model, text);
  await expectDrafts(tab, { ...OF_A, text: B_TEXT }, COPY_OF_A);
});

test('after two versions of another site’s file, the offer gives the draft its own text back', async () => {
  const tab = await workOnA();
  tab.paste(fileOf('b'));
  tab.paste(fileOf('b', '/second'));
  tab.lastNotice.action.run();
  await expectDrafts(tab, OF_A, { ...OF_B, text: fileOf('b', '/second'), site: null });
});
