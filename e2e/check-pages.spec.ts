import { serve } from '../src/cli/testing/command.ts';
import { answer, cleanUp, folderWith, redirect, startSite } from '../src/cli/testing/loopback.ts';
import { canonical, linksTo, page as html, robotsTag, robotsWith, sitemap } from '../src/fetch/testing/sites.ts';
import { App, expect, test } from './support/app.ts';

test.afterEach(cleanUp);

const served = (body: string, headers = {}) => answer(200, body, { 'content-type': 'text/html', ...headers });

test('a live site: Cancel, findings that follow the typing, the table and its CSV', async ({ page }) => {
  const pages = {
    '/': served(`${linksTo('/cart')}<script src="/app.js"></script>`),
    '/boots': () => {},
    '/thanks': served(html(), { 'x-robots-tag': 'noindex' }),
    '/old': redirect('/boots'),
  };
  const site = await startSite(pages);
  const robots = `User-agent: *\nDisallow: /cart\nSitemap: ${site.origin}/sitemap.xml\n`;
  const listed = ['/', '/boots', '/thanks', '/old', '/gone'].map((path) => site.origin + path);
  Object.assign(pages, { '/robots.txt': robots, '/sitemap.xml': sitemap(...listed) });
  const app = new App(page);
  const problems = page.getByRole('region', { name: 'Problems' });
  const check = () => app.click('Check the pages').then(() => app.click('Check the site'));
  await app.open(await serve(folderWith({}), site.origin));

  await check();
  await expect(page.getByText('Checked 4 of 5 URLs')).toBeVisible();
  await app.click('Cancel');
  await expect(page.getByRole('region', { name: 'Imported list' })).toBeHidden();

  pages['/boots'] = served(html());
  await check();
  await expect(problems.getByRole('listitem')).toHaveText([/X-Robots-Tag/, /not there/, /redirects to/]);
  await expect(problems).not.toContainText('Line 1');
  await expect(app.editor.locator('.cm-lintRange')).toHaveCount(0);
  await problems.getByRole('button', { name: 'Show the URLs' }).first().click();
  await expect(page.getByRole('dialog').getByRole('link')).toHaveText([`${site.origin}/thanks`]);
  await app.expectAccessible();
  await app.click('Close');

  const { connections } = site;
  await app.setText(robots.replace('/cart', '/thanks\nDisallow: /app.js'));
  await expect(problems).toContainText('keeps Googlebot from seeing the noindex');
  await page.getByRole('radio', { name: 'Cannot be listed' }).check();
  await expect
    .poll(async () => (await app.rows()).map(([, listing]) => listing))
    .toEqual(['No blocked', 'No redirected', 'No missing']);
  const csv = String((await app.download('Export CSV')).bytes);
  expect(csv).toContain('Can be listed by Googlebot,Why not,Points to');
  expect(csv).toContain(`,No,redirected,${site.origin}/boots,`);
  expect(csv).toMatch(/\/gone,404,.*,No,missing,/);
  expect(site.connections, 'an edit does not fetch the site again').toBe(connections);
});

test('a folder on a static host takes the example’s place, and outlasts a reload', async ({
  app,
  page,
  browserName,
}) => {
  test.skip(browserName === 'firefox', 'Playwright cannot give Firefox a folder');
  const files = {
    'robots.txt': robotsWith('Disallow: /cart'),
    'sitemap.xml': sitemap('/', '/a', '/b'),
    'index.html': html(),
    'a.html': html(robotsTag('noindex', 'bingbot')),
    'b.html': html(canonical('/a')),
  };
  await expect(page.getByRole('button', { name: 'Check the pages' })).toBeHidden();
  await page.getByRole('textbox', { name: 'Site address' }).fill('shop.example.org');
  await app.click('Check the pages');
  await expect(page.getByRole('dialog')).toContainText('still holds the example');
  await app.expectAccessible();
  await page.getByTestId('check-folder').setInputFiles(folderWith(files));
  await expect(page.getByText('The list is saved in this browser')).toBeVisible();
  await app.expectSaved();

  await page.reload();
  await expect(page.getByRole('region', { name: 'Imported list' })).toContainText('headers not known');
  await expect.poll(() => app.text()).toBe(files['robots.txt']);
  const listings = async () => (await app.rows()).map(([, listing]) => listing);
  await expect.poll(listings).toEqual(['Yes', 'Yes', 'No canonical elsewhere']);
  await page.getByRole('radio', { name: 'Cannot be listed' }).check();
  await page.getByRole('combobox', { name: 'Not listed by' }).selectOption({ index: 1 });
  await expect.poll(listings).toEqual(['No noindex tag', 'No canonical elsewhere']);
  await page.getByRole('radio', { name: 'Rules', exact: true }).check();
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText('as its canonical');
  await app.expectAccessible();

  await app.resize({ width: 390, height: 740 });
  await app.openTab('Access');
  await app.click('See Problems');
  await expect(page.getByRole('region', { name: 'Problems' })).toBeInViewport();
  await app.resize({ width: 1440, height: 820 });

  await app.click('Clear list');
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText('None');
  await expect(app.table).not.toContainText('Can be listed');
});

test('an empty folder is refused, not passed over', async ({ app, page }) => {
  await app.setText('User-agent: *\nDisallow: /cart');
  await app.click('Check the pages');
  // This is all that a browser tells of one.
  await page.getByTestId('check-folder').dispatchEvent('change');
  await expect(page.getByRole('alert')).toContainText('That folder is empty');
});
