import { expect, test } from 'vitest';
import { Browser, fileOf } from '../../model/testing/browser.ts';
import { detailOf, titleOf } from './describe-draft.ts';

async function shop() {
  const browser = new Browser();
  browser.web.set('https://shop.example/robots.txt', fileOf('shop'));
  const tab = await browser.newTab();
  await tab.load('shop.example');
  return tab;
}

const titles = async ({ model }) => (await model.shelf.list()).map(({ draft }) => titleOf(draft)).sort();
const details = async ({ model }) => (await model.shelf.list()).map((shelved, _, all) => detailOf(shelved, all));

test('a name can be undone, outlasts a reload, and stays with its own version of the site', async () => {
  const tab = await shop();
  tab.desk.change('the name', { name: 'Spring sale' });
  tab.desk.history.undo();
  expect(await titles(tab)).toEqual(['shop.example']);
  tab.desk.history.redo();
  tab.type('Disallow: /sale');
  const again = await tab.reload();
  await again.load('shop.example');
  expect(await titles(again)).toEqual(['Spring sale', 'shop.example']);
});

test.each([
  [{ from: 14, to: 14, insert: '\nAllow: /new\n' }, / · added Allow: \/new$/],
  [{ from: 14, to: 31, insert: '' }, / · removed Disallow: \/first$/],
  [{ from: 14, to: 14, insert: '\n' }, / · edited$/],
])('after %j, a draft is told by its edit', async (edit, detail) => {
  const tab = await shop();
  tab.desk.change('the edit', {}, [edit]);
  expect((await details(tab))[0]).toMatch(detail);
});

test('versions that were pasted one after another are each told by their own edit', async () => {
  const tab = await shop();
  for (const path of ['/a', '/b', '/c']) tab.paste(`${tab.desk.draft.text}\nDisallow: ${path}`);
  expect((await details(tab)).map((detail) => detail.split(' · ').at(-1)).sort()).toEqual([
    'added Disallow: /a',
    'added Disallow: /b',
    'added Disallow: /c',
  ]);
});

test('an unedited draft is told by its list and its last line', async () => {
  const tab = await shop();
  await tab.import('/a\n/b\nhttps://shop.example/a');
  expect((await details(tab))[0]).toContain('2 imported URLs · Sitemap: https://shop');
});

test.each([
  ['robots.txt', 'Sitemap: https://www.shop.example/s.xml', 'shop.example'],
  ['staging.txt', 'Sitemap: https://shop.example/s.xml', 'staging.txt'],
  ['robots.txt', 'Sitemap: /s.xml', 'robots.txt'],
])('without an address, %s with %j is known as %s', async (name, line, title) => {
  const tab = await new Browser().newTab();
  await tab.open(`User-agent: *\n${line}`, name);
  expect(await titles(tab)).toEqual([title]);
});
