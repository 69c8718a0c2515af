import { expect, test, vi } from 'vitest';
import { originOf } from '../../../url/site.ts';
import { setBaseline } from '../editing.ts';
import { pin } from '../pins.ts';
import { saveToDisk } from '../site/command-file.ts';
import { Browser, fileOf, listed } from '../testing/browser.ts';
import { reopen, takeTemplate } from './drafts.ts';
import { openEmpty } from './empty.ts';

const [A, B] = ['https://a.example', 'https://b.example'];
const A_TEXT = `${fileOf('a')}# edited`;
const B_TEXT = 'User-agent: *\nDisallow: /b';

const workOf = (draft) => ({
  name: draft.name,
  text: draft.text,
  site: originOf(draft.site),
  urls: draft.urls,
  pins: draft.expectations.map(({ url }) => url),
  list: listed(draft),
});
const OF_A = { name: 'A', text: A_TEXT, site: A, urls: '/typed', pins: ['/pinned'], list: ['/listed'] };
const OF_B = { name: undefined, text: B_TEXT, site: B, urls: '/', pins: [], list: [] };
const COPY_OF_A = { ...OF_A, name: 'A (earlier)' };

/** Site A, pasted and worked on. */
async function workOnA(address = A) {
  const tab = await new Browser().newTab();
  tab.paste(fileOf('a'));
  tab.typeSite(address);
  tab.typeUrls('/typed');
  pin(tab.model, 'Googlebot', '/pinned', true);
  await tab.import('/listed');
  tab.desk.change('', { name: 'A' });
  tab.type('# edited');
  return tab;
}

const inOrder = (drafts) => drafts.toSorted((a, b) => a.text.localeCompare(b.text));
const expectDrafts = (tab, ...drafts) =>
  expect.poll(async () => inOrder((await tab.drafts()).map(workOf))).toEqual(inOrder(drafts));

const BETWEEN = {
  nothing: [() => {}, {}],
  'a URL is added': [(tab) => tab.typeUrls('/typed\n/of-b'), { urls: '/of-b' }],
  'a pin is made': [(tab) => pin(tab.model, '*', '/of-b', true), { pins: ['/of-b'] }],
  'a list is imported': [(tab) => tab.import('/of-b'), { list: ['/of-b'] }],
};
const NEW_TEXTS = {
  'a paste': (tab) => tab.paste(B_TEXT),
  'Delete and a paste': async (tab) => (await tab.replaceAll(''), tab.paste(B_TEXT)),
  Open: (tab) => tab.open(B_TEXT),
  'a template': (tab) => takeTemplate(tab.model, B_TEXT),
};

test.each(Object.keys(BETWEEN).flatMap((between) => Object.keys(NEW_TEXTS).map((what) => [between, what])))(
  'with another site’s address typed, then %s, %s keeps each site’s work apart',
  async (between, what) => {
    const tab = await workOnA();
    const [act, gained] = BETWEEN[between];
    tab.typeSite('b.example');
    await act(tab);
    await NEW_TEXTS[what](tab);
    await expectDrafts(tab, OF_A, { ...OF_B, ...gained });

    const steps = tab.desk.history.steps.length;
    for (let step = 0; step < steps; step++) tab.desk.history.undo();
    for (let step = 0; step < steps; step++) tab.desk.history.redo();
    await expectDrafts(await tab.reload(), OF_A, { ...OF_B, ...gained });
  },
);

test('an address that was typed before a reload is still for the next site', async () => {
  const first = await workOnA();
  first.typeSite('b.example');
  const tab = await first.reload();
  tab.paste(B_TEXT);
  await expectDrafts(tab, OF_A, OF_B);
});

test('a draft that only its sitemap names is left alone too', async () => {
  const tab = await workOnA('');
  tab.typeSite('b.example');
  tab.paste(B_TEXT);
  await expectDrafts(tab, { ...OF_A, site: null }, OF_B);
});

test('work that was done for a site joins what its earlier draft had', async () => {
  const tab = await workOnA();
  tab.typeSite('b.example');
  await tab.open(B_TEXT);
  tab.typeSite('a.example');
  tab.typeUrls('/\n/later');
  await tab.open(A_TEXT);
  expect(workOf(tab.draft)).toEqual({ ...OF_A, urls: '/typed\n/later' });
});

test('an address that was only corrected stays, with a text that names the same sitemap', async () => {
  const tab = await workOnA();
  tab.typeSite('staging.example');
  tab.typeUrls('/since');
  tab.paste(fileOf('a', '/second'));
  await Promise.resolve();
  expect(workOf(tab.draft)).toMatchObject({ name: 'A', site: 'https://staging.example', pins: ['/pinned'] });
});

test('another site in a template’s own field gets a draft of its own', async () => {
  const tab = await workOnA();
  await takeTemplate(tab.model, B_TEXT, B);
  await expectDrafts(tab, OF_A, OF_B);
});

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

test('a site’s draft outlasts work under another address and a reload', async () => {
  const tab = await workOnA();
  tab.typeSite('b.example');
  await tab.import('/of-b');
  expect((await (await tab.reload()).drafts()).map(workOf)).toContainEqual(COPY_OF_A);
});

test('a new, empty file takes along the work that was done under another address', async () => {
  const tab = await workOnA();
  tab.typeSite('b.example');
  await tab.import('/of-b');
  await openEmpty(tab.model);
  await expectDrafts(tab, OF_A, { ...OF_B, text: '', list: ['/of-b'] });
});

const BRINGING = {
  Open: (tab) => tab.open(fileOf('b')),
  'a paste': (tab) => (tab.paste(fileOf('b')), tab.lastNotice.action.run()),
};

test.each(Object.keys(BRINGING))('a last edit under the next address leaves nothing to the file of %s', async (how) => {
  const tab = await workOnA();
  tab.typeSite('b.example');
  tab.type('!');
  await BRINGING[how](tab);
  const edited = { ...OF_A, text: `${A_TEXT}!`, site: null };
  await expectDrafts(tab, COPY_OF_A, edited, { ...OF_B, text: fileOf('b') });
});

test('nor does it leave anything to the file that is loaded from there', async () => {
  const tab = await workOnA();
  tab.browser.web.set(`${B}/robots.txt`, fileOf('b'));
  tab.typeSite('b.example');
  tab.type('!');
  await tab.load('b.example');
  expect([workOf(tab.draft), tab.lastNotice.action.label]).toEqual([
    { ...OF_B, text: fileOf('b') },
    'It is the same site',
  ]);
});

test('a file whose sitemap has moved to the draft’s address can be said to be the same site', async () => {
  const tab = await workOnA(B);
  await tab.open(fileOf('b'));
  tab.lastNotice.action.run();
  expect(workOf(tab.draft)).toEqual({ ...OF_A, name: undefined, text: fileOf('b'), site: B });
});

/** Site A's file, with its sitemap on this host. */
async function withSitemapOn(host) {
  const tab = await new Browser().newTab();
  tab.typeSite(A);
  tab.paste(fileOf(host));
  tab.typeUrls('/typed');
  return tab;
}

test('a version whose sitemap is still on a CDN is not taken for another site’s', async () => {
  const tab = await withSitemapOn('cdn');
  tab.paste(`${fileOf('cdn')}# pasted`);
  expect(tab.notices).toEqual([]);
  await tab.open(`${fileOf('cdn')}# opened`);
  tab.lastNotice.action.run();
  expect(workOf(tab.draft)).toMatchObject({ site: A, urls: '/typed' });
});

test('a version that corrects the host of its sitemap keeps the address and URLs', async () => {
  const tab = await withSitemapOn('mistyped');
  await tab.open(fileOf('a'));
  const kept = { ...OF_B, site: A, urls: '/typed' };
  await expectDrafts(tab, { ...kept, text: fileOf('mistyped') }, { ...kept, text: fileOf('a') });
});

test.each([
  [fileOf('a'), fileOf('b'), 1],
  [B_TEXT, fileOf('b'), 1],
  [B_TEXT, fileOf('a'), 0],
  [fileOf('cdn'), fileOf('cdn', '/second'), 0],
])('Save over %j with %j asks %d times', async (onDisk, text, questions) => {
  const tab = await withSitemapOn('a');
  const file = { text: onDisk, encoding: 'utf-8', hasBom: false, version: '1' };
  tab.desk.note({ disk: { path: 'robots.txt', version: '1' } });
  tab.paste(text);
  const write = vi.fn(async () => ({ saved: true, file }));
  await saveToDisk(tab.model, { kind: 'file', name: 'robots.txt', path: 'robots.txt', file }, write);
  expect([tab.questions.length, write.mock.calls.length]).toEqual([questions, 1 - questions]);
});

test.each(Object.keys(BRINGING))('a first address goes with the file of %s, whose sitemap names it', async (how) => {
  const tab = await new Browser().newTab();
  tab.paste('User-agent: *\nDisallow: /c');
  tab.typeUrls('/typed');
  tab.typeSite('b.example');
  await BRINGING[how](tab);
  const earlier = { ...OF_B, text: 'User-agent: *\nDisallow: /c', site: null, urls: '/typed' };
  await expectDrafts(tab, earlier, { ...OF_B, text: fileOf('b') });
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

test.each([
  ['a paste', (tab) => tab.paste(B_TEXT)],
  ['Delete', (tab) => tab.replaceAll('')],
])('an address that %s took for another site’s can be said to be the same site', async (_, replace) => {
  const tab = await workOnA();
  tab.typeSite('b.example');
  tab.typeUrls('/typed\n/since');
  replace(tab);
  await expect.poll(() => tab.lastNotice?.action?.label).toBe('It is the same site');
  tab.lastNotice.action.run();
  expect(workOf(tab.draft)).toMatchObject({ site: B, urls: '/typed\n/since', pins: ['/pinned'], list: ['/listed'] });
});

test('an address that the text’s sitemap names has only been corrected', async () => {
  const tab = await workOnA('staging.a.example');
  tab.typeSite('a.example');
  tab.paste(`${A_TEXT}\nDisallow: /more`);
  await Promise.resolve();
  expect(workOf(tab.draft)).toEqual({ ...OF_A, text: `${A_TEXT}\nDisallow: /more` });
});

test('the command’s draft stays with its file under any address', async () => {
  const tab = await workOnA();
  const disk = { path: 'robots.txt', version: '1' };
  tab.desk.note({ disk });
  tab.typeSite('b.example');
  tab.paste(B_TEXT);
  await expectDrafts(tab, { ...OF_A, site: B, text: B_TEXT }, COPY_OF_A);
  expect(tab.draft.disk).toEqual(disk);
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
