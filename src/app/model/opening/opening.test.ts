import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { originOf } from '../../../url/site.ts';
import { selectSiteAnswer } from '../derived.ts';
import { exampleDraft } from '../example.ts';
import { writeFragment } from '../links/link-format.ts';
import { openLink } from '../links/open-link.ts';
import { pin } from '../pins.ts';
import { Browser, fileOf, listed } from '../testing/browser.ts';
import { reopen, takeTemplate } from './drafts.ts';
import { openEmpty } from './empty.ts';

const A = 'https://a.example';
const B = 'https://b.example';

/** Site A, loaded and worked on. */
async function workOnA() {
  const browser = new Browser();
  browser.web.set(`${A}/robots.txt`, fileOf('a')).set(`${B}/robots.txt`, fileOf('b'));
  const tab = await browser.newTab();
  await tab.load('a.example');
  tab.type('# edited');
  tab.typeUrls('/typed');
  pin(tab.model, 'Googlebot', '/pinned', true);
  await tab.import('/listed');
  return { browser, tab, id: tab.desk.state.slot.id };
}

const contextOf = (draft) => [draft.site, draft.urls, draft.expectations.map(({ url }) => url), listed(draft)];
const OF_A = [A, '/typed', ['/pinned'], ['/listed']];

test.each([
  ['loaded', (tab) => tab.load('b.example'), B],
  ['opened', (tab) => tab.open(fileOf('b')), ''],
  ['opened, with nothing to tell its site by', (tab) => tab.open('User-agent: *\nDisallow: /b'), ''],
])("another site's file starts clean when it is %s, and the first keeps its own", async (_, open, site) => {
  const { tab, id } = await workOnA();
  await open(tab);
  expect(contextOf(tab.draft)).toEqual([site, '/', [], []]);
  const later = await tab.reload();
  await reopen(later.model, id);
  expect([...contextOf(later.draft), later.draft.text]).toEqual([...OF_A, `${fileOf('a')}# edited`]);
});

test('an address stays with its draft even if work was done after another was typed', async () => {
  const { tab } = await workOnA();
  tab.typeSite('b.example');
  tab.type('!');
  await tab.load('b.example');
  tab.desk.history.undo();
  expect(contextOf(tab.draft)).toEqual(OF_A);
});

test('a site that does not answer leaves the draft its own, and the next work brings its address back', async () => {
  const { browser, tab } = await workOnA();
  browser.web.set('https://c.example/robots.txt', 'unreachable');
  await tab.load('c.example');
  expect(selectSiteAnswer(tab.desk.state).origin).toBe('https://c.example');
  tab.type('!');
  expect(tab.desk.state.passing.otherAddress).toBeNull();
  expect(contextOf((await tab.reload()).draft)).toEqual(OF_A);
});

test('a file that is pasted after its site did not answer is that site’s', async () => {
  const { browser, tab } = await workOnA();
  browser.web.set('https://c.example/robots.txt', 'unreachable');
  await tab.load('c.example');
  tab.paste('# of c');
  await expect.poll(() => contextOf(tab.draft)).toEqual(['https://c.example', '/', [], []]);
  expect(new Set((await tab.drafts()).map(({ text }) => text))).toEqual(new Set(['# of c', `${fileOf('a')}# edited`]));
});

test('another site that has no file gets a draft of its own, the same one each time', async () => {
  const { tab } = await workOnA();
  await tab.load('c.example');
  expect([tab.draft.text, ...contextOf(tab.draft)]).toEqual(['', 'https://c.example', '/', [], []]);
  tab.type('# for c');
  await tab.load('a.example');
  expect(contextOf(tab.draft)).toEqual(OF_A);
  await tab.load('c.example');
  expect(tab.draft.text).toBe('# for c');
});

test.each([
  ['Open', (tab) => tab.open('# of b')],
  ['a new file', (tab) => openEmpty(tab.model)],
])('an address typed just before %s is for the next draft', async (_, leave) => {
  const { tab, id } = await workOnA();
  tab.typeSite('b.example');
  await leave(tab);
  expect(tab.draft.site).toBe('b.example');
  await reopen(tab.model, id);
  expect(contextOf(tab.draft)).toEqual(OF_A);
});

test('an address that was the last thing typed stays when another site is loaded', async () => {
  const { tab } = await workOnA();
  await tab.open('# a file');
  tab.typeSite('c.example');
  await tab.load('b.example');
  expect((await tab.drafts()).find(({ text }) => text === '# a file').site).toBe('c.example');
});

test('the same text does not make two sites one', async () => {
  const tab = await new Browser().newTab();
  await tab.open('User-agent: *');
  tab.typeSite('a.example');
  pin(tab.model, '*', '/a', true);
  await tab.open('User-agent: *');
  expect(contextOf(tab.draft)).toEqual(['', '/', [], []]);
});

test('a pin that was tried out on the example does not follow the user to a real site', async () => {
  const tab = await new Browser().newTab();
  pin(tab.model, 'Googlebot', '/admin/orders', false);
  pin(tab.model, 'Googlebot', '/mine', true);
  await tab.open(fileOf('a'));
  expect(tab.draft.expectations.map(({ url }) => url)).toEqual(['/mine']);
});

test('each time a site is loaded again, the user is told where their edits are', async () => {
  const { tab } = await workOnA();
  for (const before of [async () => {}, async () => {}, async () => openEmpty(tab.model)]) {
    await before();
    await tab.load('a.example');
    expect([contextOf(tab.draft), tab.lastNotice.action.label]).toEqual([OF_A, 'Go to my edits']);
  }
});

test.each([
  ['loaded', (tab) => tab.load('a.example')],
  ['opened', (tab) => tab.open(fileOf('a', '/second'))],
  ['loaded after another site', (tab) => tab.load('b.example').then(() => tab.load('a.example'))],
])('a new version keeps the address, URLs and pins when it is %s, and the edits stay in Recent', async (_, open) => {
  const { browser, tab } = await workOnA();
  browser.web.set(`${A}/robots.txt`, fileOf('a', '/second'));
  await open(tab);
  expect([...contextOf(tab.draft), tab.draft.text]).toEqual([...OF_A, fileOf('a', '/second')]);
  tab.lastNotice.action.run();
  await expect.poll(() => tab.draft.text).toContain('# edited');
});

test('where a file does not show its site, the user says whether it is the same', async () => {
  const { tab } = await workOnA();
  await tab.open('User-agent: *\nDisallow: /second');
  tab.typeUrls('/since');
  tab.lastNotice.action.run();
  expect(contextOf(tab.draft)).toEqual(OF_A.with(1, '/typed\n/since'));
});

test('URLs typed beside the example are for the file that follows, and stay when its opening is undone', async () => {
  const tab = await new Browser().newTab();
  tab.typeUrls('/before');
  await tab.open(fileOf('a'));
  expect(tab.draft.urls).toBe('/before');
  tab.typeUrls('/since');
  tab.lastNotice.action.run();
  expect(tab.draft).toEqual({ ...exampleDraft, urls: '/since' });
});

test("the site's report, the line filter and the file's name go with their text", async () => {
  const { tab } = await workOnA();
  const facts = () => [selectSiteAnswer(tab.desk.state)?.origin, tab.desk.state.view.line, tab.draft.file?.name];
  tab.desk.look({ line: 2 });
  await tab.open(fileOf('b'), 'Robots.TXT');
  expect(facts()).toEqual([undefined, null, 'Robots.TXT']);
  tab.desk.history.undo();
  expect(facts()).toEqual([A, 2, 'robots.txt']);
  tab.paste(tab.draft.text.replace('first', 'other'));
  expect(facts()).toEqual([undefined, null, undefined]);
});

test('an import that is under way never lands in the next draft', async () => {
  const { tab } = await workOnA();
  await tab.open(fileOf('b'));
  const importing = tab.import('/for-b');
  tab.desk.history.undo();
  await importing;
  expect([contextOf(tab.draft), tab.lastNotice.words]).toEqual([OF_A, expect.stringContaining('import was stopped')]);
});

test('a link opened again and again is one draft', async () => {
  const { tab } = await workOnA();
  const link = await writeFragment(tab.draft);
  for (let time = 0; time < 3; time++) await openLink(tab.model, link);
  expect(await tab.drafts()).toHaveLength(2);
  expect(listed(tab.draft)).toEqual([]);
});

test('a template keeps the edits that it replaces in Recent', async () => {
  const { tab } = await workOnA();
  await takeTemplate(tab.model, '# template');
  expect(contextOf(tab.draft)).toEqual(OF_A);
  expect((await tab.drafts()).map(({ text }) => text).sort()).toEqual(['# template', `${fileOf('a')}# edited`]);
});

test("another site's file that is pasted over a draft can be given its own, and the first is whole again", async () => {
  const { tab, id } = await workOnA();
  const before = tab.draft;
  tab.paste(fileOf('b'));
  tab.lastNotice.action.run();
  await expect.poll(() => [tab.draft.text, ...contextOf(tab.draft)]).toEqual([fileOf('b'), '', '/', [], []]);
  await reopen(tab.model, id);
  expect([tab.draft.text, ...contextOf(tab.draft)]).toEqual([before.text, ...OF_A]);
});

test('opening the same text again keeps a version that was pinned to compare with', async () => {
  const { tab } = await workOnA();
  const baseline = { text: '# pinned', source: { kind: 'pinned', at: 0 } };
  tab.desk.change('', { baseline });
  await tab.open(tab.draft.text);
  expect([tab.draft.baseline, (await tab.drafts()).length]).toEqual([baseline, 1]);
});

const NAMING_B = {
  typed: (tab) => tab.typeSite('b.example'),
  'tried in vain': (tab, browser) => (browser.web.set(`${B}/robots.txt`, 'unreachable'), tab.load('b.example')),
};
const NEW_TEXTS = {
  'a paste': (tab) => tab.paste('# of b'),
  'a template': (tab) => takeTemplate(tab.model, '# of b'),
};

test.each(Object.keys(NAMING_B).flatMap((how) => Object.keys(NEW_TEXTS).map((what) => [how, what])))(
  'after another site’s address was %s, %s starts a clean draft for it, and the first is whole',
  async (how, what) => {
    const { browser, tab, id } = await workOnA();
    const before = tab.draft;
    await NAMING_B[how](tab, browser);
    await NEW_TEXTS[what](tab);
    await expect.poll(() => tab.desk.state.slot.id).not.toBe(id);
    expect([tab.draft.text, originOf(tab.draft.site), ...contextOf(tab.draft).slice(1)]).toEqual([
      '# of b',
      B,
      '/',
      [],
      [],
    ]);
    expect(tab.desk.state.passing.otherAddress).toBeNull();
    const later = await tab.reload();
    await reopen(later.model, id);
    expect([later.draft.text, later.draft.baseline, ...contextOf(later.draft)]).toEqual([
      before.text,
      before.baseline,
      ...OF_A,
    ]);
  },
);

test.each(Object.keys(NEW_TEXTS))('%s stays with the example, whose address was only corrected', async (what) => {
  const tab = await new Browser().newTab();
  tab.typeUrls('/typed');
  for (const site of ['b.exampel', 'b.example']) tab.typeSite(site);
  await NEW_TEXTS[what](tab);
  expect(await tab.drafts()).toMatchObject([{ text: '# of b', site: 'b.example', urls: '/typed' }]);
});

test('a pasted file that gets a draft of its own takes its address along', async () => {
  const { tab, id } = await workOnA();
  tab.typeSite('b.example');
  tab.type('!');
  tab.paste(fileOf('b'));
  tab.lastNotice.action.run();
  await expect.poll(() => [tab.draft.text, ...contextOf(tab.draft)]).toEqual([fileOf('b'), 'b.example', '/', [], []]);
  await reopen(tab.model, id);
  expect(contextOf(tab.draft)).toEqual(OF_A);
});

test.each([
  ['sitemap.xml', `<urlset><url><loc>${A}/new</loc></url></urlset>`],
  ['export.csv', `Page,Clicks\r\n${A}/new,1\r\n`],
  ['blocked by robots.csv', `URL\n${A}/new\n`],
  ['urls.txt', `${A}/new\n${A}/new\n`],
  ['access', '1.2.3.4 - - [01/Dec/2026:10:00:00 +0000] "GET /new HTTP/1.1" 200 5 "-" "Googlebot/2.1"\n'],
  ['sitemap.xml.gz', gzipSync(`<urlset><url><loc>${A}/new</loc></url></urlset>`)],
])('%s is not opened as a robots.txt, and its import is offered', async (name, content) => {
  const { tab } = await workOnA();
  const before = tab.draft;
  await tab.open(content, name);
  expect(tab.draft).toBe(before);
  tab.lastNotice.action.run();
  await vi.waitFor(() => expect(listed(tab.draft)).toEqual(['/new']));
  expect(tab.draft.text).toBe(before.text);
});

test.each([
  ['robots.txt', `<urlset><url><loc>${A}/new</loc></url></urlset>`],
  ['rules.csv', 'User-agent: *\nDisallow: /x'],
  ['notes.txt', '/admin/\n/cart/'],
])('%s opens, though its name or its text could be a list’s', async (name, text) => {
  const { tab } = await workOnA();
  await tab.open(text, name);
  expect(tab.draft.text).toBe(text);
});
