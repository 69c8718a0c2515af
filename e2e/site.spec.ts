import { answer, cleanUp, startSite } from '../src/cli/testing/loopback.ts';
import { sitemap } from '../src/fetch/testing/sites.ts';
import { App, expect, test } from './support/app.ts';
import { loadFrom, report } from './support/site.ts';

test.afterEach(cleanUp);

const robots = 'User-agent: *\nDisallow: /cart';
const OPEN_TO_ALL = { 'access-control-allow-origin': '*', 'content-type': 'text/plain' };

test('on a static host the page asks for no server @chromium-only', async ({ app, page }) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await app.open();
  await app.setText(robots);
  expect(requests.length).toBeGreaterThan(0);
  expect(requests.filter((url) => url.includes('/api/'))).toEqual([]);
  await expect(page.getByRole('button', { name: 'Save', exact: true })).toBeHidden();
});

test('a site that permits it is read directly', async ({ app, page }) => {
  const { origin } = await startSite({ '/robots.txt': answer(200, robots, OPEN_TO_ALL) });
  await loadFrom(page, `${origin}/blog/robots.txt`);
  await expect(report(page)).toContainText("right after the site's name");
  await expect.poll(() => app.text()).toBe(robots);
});

test('a site’s sitemaps can be imported after its report is closed, and again later', async ({ app, page }) => {
  const pages = {};
  const { origin } = await startSite(pages);
  const list = (path: string) => (pages['/sitemap.xml'] = answer(200, sitemap(origin + path), OPEN_TO_ALL));
  pages['/robots.txt'] = answer(200, `${robots}\nSitemap: ${origin}/sitemap.xml`, OPEN_TO_ALL);
  await loadFrom(page, origin);
  await app.click('Close the report');
  for (const path of ['/first', '/second']) {
    list(path);
    await app.click('Import URLs from 1 sitemap');
    await expect(app.table).toContainText(path);
  }
});

test('where the browser is refused, the file can be opened and pasted', async ({ page }) => {
  // Firefox logs its refusal as an error of the page, which the `app` fixture would fail on.
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => message.includes('Same Origin Policy') || errors.push(message));
  const app = new App(page);
  await app.open();
  const { origin } = await startSite({ '/robots.txt': robots });
  const before = await app.text();
  await loadFrom(page, origin);
  await expect(report(page).getByRole('link')).toHaveAttribute('href', `${origin}/robots.txt`);
  await expect.poll(() => app.text()).toBe(before);
  await app.expectAccessible();

  await page.getByRole('button', { name: 'Paste the file' }).click();
  await expect(page.getByRole('textbox', { name: "Paste the site's file" })).toBeFocused();
  await page.keyboard.insertText(robots);
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Use this file' }).click();
  await expect.poll(() => app.text()).toBe(robots);
  expect(errors).toEqual([]);
});

test('text that is no address is refused @chromium-only', async ({ app, page }) => {
  await loadFrom(page, 'my site');
  await expect(app.notices).toContainText('my site is not a web address');
});
