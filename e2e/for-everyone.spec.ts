import { App, expect, test } from './support/app.ts';

const TABS = ['Access', 'Crawlers', 'Changes', 'Meta tags'];
const FAULTY =
  'User-agent: *\nDisallow: /admin/ # staff\nDisallow: cart\nAllow: /*.css$\nDisalow: /x\n\nUser-agent: bingbot\nAllow: /\n';

const DESKTOP = { width: 1440, height: 820 };
const PHONE = { width: 390, height: 800 };

// The colours do not depend on the size, so each browser sees each size and each scheme, but not each pair.
for (const [name, viewport, colorScheme, tag] of [
  ['a desktop', DESKTOP, 'light', []],
  ['a desktop', DESKTOP, 'dark', '@chromium-only'],
  ['a phone', PHONE, 'dark', []],
  ['a phone', PHONE, 'light', '@chromium-only'],
  ['200% zoom', { width: 640, height: 400 }, 'light', []],
] as const) {
  test(`on ${name}, ${colorScheme}, each tab fits and has no axe violation`, { tag }, async ({ app, page }) => {
    await app.resize(viewport);
    if (colorScheme === 'dark') await page.emulateMedia({ colorScheme });
    expect(await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches)).toBe(colorScheme === 'dark');
    await app.setText(FAULTY);
    await expect(page.getByRole('region', { name: 'Problems' })).toContainText('cart');
    await app.expectAccessible({ inFirefoxToo: true });
    for (const tab of TABS) {
      await app.openTab(tab);
      const panel = page.getByRole('tabpanel', { name: tab });
      await expect(panel.getByRole('heading').first()).toBeVisible();
      await expect(page.getByText('Comparing…')).toBeHidden();
      await app.expectAccessible({ inFirefoxToo: true });
      expect(await panel.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
    }
  });
}

test('a blocked URL can be found and allowed by keyboard alone, and the verdict is announced', async ({
  app,
  page,
}) => {
  await app.tabTo(app.urls);
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('/admin/report');
  await expect(app.verdict).toHaveAttribute('aria-live', 'polite');
  await app.tabTo(app.verdict.getByRole('button', { name: 'Allow this URL' }));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(app.verdict).toContainText('Googlebot may crawl /admin/report');
});

test('on a phone, a link to a line brings up the editor @chromium-only', async ({ app }) => {
  await app.resize({ width: 390, height: 800 });
  await app.openTab('Access');
  await expect(app.editor).toBeHidden();
  await app.urls.fill('/admin/orders');
  await app.verdict.getByRole('button', { name: 'Line 3' }).click();
  await expect(app.editor).toBeFocused();
});

test('a tab whose code fails to load says so, and the editor carries on', async ({ page }) => {
  const app = new App(page);
  await app.open();
  await page.route('**/CrawlersPanel-*', (route) => route.abort());
  await app.openTab('Crawlers');
  await expect(page.getByRole('alert')).toContainText('The Crawlers tab could not be shown');
  await app.setText('User-agent: *\nDisallow:');
  await app.openTab('Access');
  await expect(app.verdict).toContainText('Googlebot may crawl');
});

test('the summary and its pins need no code that could fail to load later', async ({ page }) => {
  const app = new App(page);
  await app.open();
  const summary = page.getByRole('region', { name: 'Summary' });
  await expect(summary).toContainText('Allowed');
  await page.route('**/assets/*', (route) => route.abort());
  await app.setText('User-agent: *\nDisallow:');
  await expect(summary.getByRole('button', { name: /^Pin:/ })).toHaveCount(3);
});

test('on a narrow phone, Publish takes no row of its own @chromium-only', async ({ app, page }) => {
  const topOf = async (name: string) => (await page.getByRole('button', { name }).boundingBox())!.y;
  for (const width of [360, 375, 390]) {
    await app.resize({ width, height: 740 });
    expect(await topOf('Publish')).toBe(await topOf('Download'));
  }
});

test('the focus stays in the panel when the focused button goes', async ({ app, page }) => {
  await app.table.getByRole('button', { name: 'bingbot' }).press('Enter');
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await page.getByRole('menuitem', { name: 'Remove column' }).press('Enter');
  await expect(page.getByRole('tabpanel', { name: 'Access' })).toBeFocused();
});
