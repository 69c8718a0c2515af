import { expect, test, vi } from 'vitest';
import { textOf } from '../../../base/message.ts';
import { linksTo, page, robotsTag, robotsWith, SITE, sitemap } from '../../../fetch/testing/sites.ts';
import { lint } from '../../../lint/lint.ts';
import { urlsIn } from '../../../lists/url-list.ts';
import { selectList, selectRobots, selectSite, selectSiteFacts } from '../derived.ts';
import { isExample } from '../example.ts';
import { writeFragment } from '../links/link-format.ts';
import { addLists, changeColumn, importLists, recipeOf } from '../lists/import-lists.ts';
import { openEmpty } from '../opening/empty.ts';
import { Browser, listed } from '../testing/browser.ts';
import { notAskedFor } from './join.ts';
import { checkFolder, checkSite, forgetCheck, foundOtherFile, openFound } from './check-pages.ts';

const shop = {
  'robots.txt': robotsWith('Disallow: /cart'),
  'sitemap.xml': sitemap('/', '/boots', '/thanks'),
  'index.html': linksTo('/cart', '/old'),
  'boots.html': page(),
  'thanks.html': page(robotsTag()),
  'old.html': page(),
  'cart.html': page(),
};

const picked = (files) =>
  Object.entries(files).map(([name, text]) =>
    Object.assign(new File([text], name), { webkitRelativePath: `dist/${name}` }),
  );

/** A tab on the live shop, with this text of the user's own. */
async function atShop(text: string | null = shop['robots.txt']) {
  const browser = new Browser();
  for (const [name, content] of Object.entries(shop))
    browser.web.set(`${SITE}/${name.replace(/(?:index)?\.html/, '')}`, content);
  const tab = await browser.newTab();
  if (text !== null) tab.paste(text);
  tab.typeSite(SITE);
  return { tab, web: browser.web, check: () => checkSite(tab.model) };
}

function codes({ desk: { state } }) {
  const context = { urls: [selectList(state)], site: selectSite(state), siteFacts: selectSiteFacts(state) };
  return lint(selectRobots(state), context).flatMap(({ code, severity }) => (severity === 'note' ? [] : code));
}

const factsOf = ({ desk }, path) => [...urlsIn(selectList(desk.state))].find((url) => url.path === path);

test('the live robots.txt decides what is fetched, and the editor’s text what is found', async () => {
  const mine = robotsWith('Disallow: /boots');
  const { tab, check } = await atShop(mine);
  await check();
  expect([factsOf(tab, '/cart').isRead, factsOf(tab, '/boots').isRead]).toEqual([undefined, true]);
  expect(codes(tab)).toEqual(['blocks-sitemap', 'sitemap-noindex']);
  expect([tab.draft.text, foundOtherFile(tab.draft, tab.draft.list.check)]).toEqual([mine, true]);

  await openFound(tab.model, tab.draft.list.check);
  expect(codes(tab)).toEqual(['sitemap-noindex']);
  tab.type('# an edit');
  expect(foundOtherFile(tab.draft, tab.draft.list.check)).toBe(false);
  expect((await tab.drafts()).map(({ text }) => text)).toContain(mine);
});

test.each([
  ['its file', shop['robots.txt']],
  ['an empty file, if it has none', ''],
])('the example gives way to %s, in the same step', async (_, text) => {
  const { tab, web, check } = await atShop(null);
  if (!text) web.delete(`${SITE}/robots.txt`);
  await check();
  expect(tab.draft).toMatchObject({ text, baseline: { text }, urls: '' });
  tab.desk.history.undo();
  expect([isExample(tab.draft), tab.draft.list]).toEqual([true, null]);
});

test('a second check leaves nothing of the first, and the imported files whole, after a reload too', async () => {
  const { tab: first, web, check } = await atShop();
  await importLists(first.model, [
    new File([shop['sitemap.xml']], 'sitemap.xml'),
    new File(['Page,Clicks\n/boots,7\n/sale,2'], 'Pages.csv'),
    new File([`1.2.3.4 - - [01/Jan/2027:00:00:00 +0000] "GET /old HTTP/1.1" 200 5 "-" "GPTBot/1.2"`], 'access.log'),
  ]);
  const imported = first.draft.list;
  await check();
  expect(codes(first)).toEqual(['sitemap-noindex']);
  await first.model.autosave.flush();
  const tab = await first.reload();
  expect(tab.draft.list).toEqual(first.draft.list);

  web.set(`${SITE}/sitemap.xml`, sitemap('/', '/boots'));
  web.set(`${SITE}/`, linksTo('/thanks'));
  await checkSite(tab.model);
  expect(codes(tab)).toEqual([]);
  expect(factsOf(tab, '/old').isCrawled).toBeUndefined();
  expect(factsOf(tab, '/cart')).toBeUndefined();
  expect(factsOf(tab, '/boots')).toMatchObject({ clicks: 7, status: 200, inSitemap: true });

  await forgetCheck(tab.model);
  expect(tab.draft.list).toEqual({ ...imported, id: expect.any(String) });
});

test('the check outranks an export in any spelling, but not a sitemap that it did not read', async () => {
  const { tab, check } = await atShop();
  await importLists(tab.model, [
    new File([sitemap('/boots', '/extra')], 'extra.xml'),
    new File(['Address,Status Code,Meta Robots 1\n/boots,200,noindex'], 'crawl.csv'),
  ]);
  expect(codes(tab)).toEqual(['sitemap-noindex']);
  await check();
  expect([factsOf(tab, '/boots').noindex, factsOf(tab, '/extra').inSitemap]).toEqual([false, true]);
});

test('files that are added or read again keep the check, and outlast the next', async () => {
  const { tab, check } = await atShop();
  await check();
  await addLists(tab.model, [new File(['Source,Target\n/from,/to'], 'links.csv')]);
  await changeColumn(tab.model, recipeOf(tab.draft.list).files[0], 'Source');
  expect(codes(tab)).toEqual(['sitemap-noindex']);
  await check();
  expect(listed(tab.draft).filter((path) => ['/from', '/to'].includes(path))).toEqual(['/from']);
});

test('another list replaces the files and keeps the check, unless that is of another site', async () => {
  const { tab, check } = await atShop();
  await importLists(tab.model, [new File(['/first'], 'a.txt')]);
  await check();
  await importLists(tab.model, [new File(['/second'], 'b.txt')]);
  expect([codes(tab), factsOf(tab, '/first')]).toEqual([['sitemap-noindex'], undefined]);
  await forgetCheck(tab.model);
  expect(listed(tab.draft)).toEqual(['/second']);

  await check();
  tab.typeSite('https://other.org');
  await importLists(tab.model, [new File(['/third'], 'c.txt')]);
  expect(listed(tab.draft)).toEqual(['/third']);
});

test.each([
  ['a live site', checkSite],
  ['a folder', (model, files) => checkFolder(model, picked(files))],
])('%s: an unedited copy gives way to a changed robots.txt, and an edited one stays', async (_, check) => {
  const { tab, web } = await atShop(null);
  async function checkWith(robots) {
    web.set(`${SITE}/robots.txt`, robots);
    await check(tab.model, { ...shop, 'robots.txt': robots });
  }
  await checkWith(shop['robots.txt']);
  await checkWith(robotsWith('Disallow: /boots'));
  expect(codes(tab)).toEqual(['blocks-sitemap', 'sitemap-noindex']);
  expect((await tab.drafts()).map(({ text }) => text)).toContain(shop['robots.txt']);

  tab.type('# mine');
  await checkWith(robotsWith('Disallow: /old'));
  expect(tab.draft.text).toContain('# mine');
});

test('the sitemaps of the editor’s text are read too', async () => {
  const { tab, web, check } = await atShop(`${shop['robots.txt']}\nSitemap: ${SITE}/news.xml\n`);
  await check();
  expect(codes(tab)).toContain('sitemap-unreachable');
  const typedSince = ['/news.xml', `${SITE}/new.xml`, 'https://cdn.example.net/a.xml'];
  expect(notAskedFor(tab.draft.list.check, typedSince)).toEqual([`${SITE}/new.xml`]);
  web.set(`${SITE}/news.xml`, sitemap('/old'));
  await check();
  expect([codes(tab), factsOf(tab, '/old').inSitemap]).toEqual([['sitemap-noindex'], true]);
});

test.each([
  [{}, true],
  [{ 'index.html': page(), 'package.json': '{}' }, true],
  [{ 'index.html': page() }, false],
  [{ 'robots.txt': '' }, false],
])('a built site one level down, beside %o: refused is %s', async (beside, isRefused) => {
  const { tab } = await atShop();
  await checkFolder(tab.model, picked({ ...beside, 'out/index.html': page(), 'out/robots.txt': '' }));
  expect(textOf(tab.desk.state.passing.checkRefusal ?? '').includes('Choose `out`')).toBe(isRefused);
});

test('a shared link holds nothing of a check', async () => {
  const { tab, check } = await atShop();
  tab.desk.change('typing', { urls: '/mine' });
  const before = await writeFragment(tab.draft);
  await check();
  expect([tab.draft.list.check.reading.read, await writeFragment(tab.draft)]).toEqual([4, before]);
});

test('an import that runs beside the check loses neither', async () => {
  const { tab, check } = await atShop();
  vi.useRealTimers();
  const slow = new File(['/mine'], 'list.txt');
  const bytes = slow.arrayBuffer();
  slow.slice = () => ({ arrayBuffer: () => new Promise((resolve) => setTimeout(resolve, 100, bytes)) });
  await Promise.all([check(), importLists(tab.model, [slow])]);
  expect(listed(tab.draft)).toEqual(expect.arrayContaining(['/mine', '/boots']));
});

test.each([
  ['Cancel', async ({ jobs }) => jobs.check.cancel()],
  ['another draft', openEmpty],
])('%s halfway keeps nothing', async (_, stop) => {
  const { tab, check } = await atShop();
  const { fetchPage } = tab.model;
  vi.spyOn(tab.model, 'fetchPage').mockImplementation(async (url) => {
    if (url.endsWith('/boots')) await stop(tab.model);
    return fetchPage(url);
  });
  await check();
  expect([tab.draft, ...(await tab.drafts())].filter(({ list }) => list)).toEqual([]);
});

test('a missing sitemap is reported until its line goes, and not for another site', async () => {
  const { tab, web, check } = await atShop();
  web.delete(`${SITE}/sitemap.xml`);
  await check();
  expect(codes(tab)).toEqual(['sitemap-unreachable']);
  tab.typeSite('https://other.org');
  expect(selectSiteFacts(tab.desk.state)).toBeUndefined();
  tab.typeSite(SITE);
  tab.desk.change('an edit', {}, [{ from: tab.draft.text.indexOf('Sitemap'), to: tab.draft.text.length, insert: '' }]);
  expect(codes(tab)).toEqual([]);
});

test('a preview answers for the site, up to the limit, from the page that was typed', async () => {
  const { tab, web } = await atShop();
  const choices = { preview: 'http://localhost:3000', maxPages: 2, includeBlocked: false };
  web.set('http://localhost:3000/docs/', linksTo('a', 'b', 'c'));
  tab.typeSite(`${SITE}/docs/`);
  await checkSite(tab.model, choices);
  expect(factsOf(tab, '/docs/')).toMatchObject({ origin: SITE, status: 200 });
  expect(tab.lastNotice.words).toContain('left 3 more unchecked');
  await tab.model.autosave.flush();
  expect((await tab.reload()).draft.list.check.choices).toEqual(choices);
});

test('a folder needs no site, and a check that reads nothing says why and changes nothing', async () => {
  const { tab, web, check } = await atShop();
  tab.typeSite('');
  await checkFolder(tab.model, picked({ ...shop, 'node_modules/a/index.html': page() }));
  const { list } = tab.draft;
  expect([codes(tab), list.check.reading.read]).toEqual([['sitemap-noindex'], 5]);

  await checkFolder(tab.model, picked({ 'notes.md': '' }));
  expect(textOf(tab.desk.state.passing.checkRefusal)).toContain('`dist` has no HTML pages');
  web.set(`${SITE}/robots.txt`, 'unreachable');
  tab.typeSite(SITE);
  await check();
  expect(textOf(tab.desk.state.passing.checkRefusal)).toContain('cannot tell which pages');
  expect(tab.draft.list).toBe(list);
});
