import { expect, test, vi } from 'vitest';
import { pin } from '../pins.ts';
import { saveToDisk } from '../site/command-file.ts';
import { Browser, fileOf } from '../testing/browser.ts';
import { A, A_TEXT, B, B_TEXT, COPY_OF_A, expectDrafts, OF_A, OF_B, workOf, workOnA } from '../testing/two-sites.ts';
import { takeTemplate } from './drafts.ts';
import { openEmpty } from './empty.ts';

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
