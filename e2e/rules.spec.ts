import type { Page } from '@playwright/test';
import { expect, test, type App } from './support/app.ts';

const viewOf = (page: Page) => page.getByRole('region', { name: 'Rules', exact: true });
const button = (page: Page, name: string) => viewOf(page).getByRole('button', { name, exact: true });
const rowOf = (page: Page, name: string) =>
  viewOf(page)
    .getByRole('listitem')
    .filter({ has: page.getByRole('button', { name: `Delete ${name}`, exact: true }) });
const show = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).click();

async function expectText(app: App, lines: string[]) {
  await show(app.page, 'Text');
  await expect.poll(() => app.text()).toBe(lines.join('\n'));
  await show(app.page, 'Rules');
}

test('a value that is being typed outlasts a reload @chromium-only', async ({ app, page }) => {
  await app.setText('User-agent: *\nDisallow: /cart/');
  await show(page, 'Rules');
  await rowOf(page, '/cart/').getByRole('textbox').fill('/basket/');
  await page.reload();
  await expectText(app, ['User-agent: *', 'Disallow: /basket/']);
});

test('on a phone, a file is built, changed and emptied without its text', async ({ app, page }) => {
  await app.resize({ width: 390, height: 800 });
  await app.setText('');
  await show(page, 'Rules');
  await button(page, 'Add a rule').click();
  await button(page, 'Add').click();
  await expect(viewOf(page)).toContainText('Type what to allow or block.');
  await page.getByLabel('Value of the new rule').fill('private');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Add a rule')).toBeFocused();
  await button(page, 'Slow crawlers down').click();
  await page.keyboard.type('5\n');
  await button(page, 'State AI preferences').click();
  await viewOf(page).getByRole('combobox', { name: 'AI training' }).selectOption('No');
  await button(page, 'Add').click();
  await button(page, 'Add a sitemap').click();
  await page.keyboard.type('example.com/map.xml\n');
  await button(page, 'Rules for a particular crawler').click();
  await page.getByRole('combobox', { name: 'Crawler', exact: true }).selectOption('GPTBot');
  await expect(viewOf(page)).toContainText('starting with a copy');
  await page.getByLabel('Block it everywhere').check();
  await expect(viewOf(page)).toContainText('GPTBot will be blocked from the whole site.');
  await app.expectAccessible();
  await button(page, 'Add').click();
  await expect(button(page, 'Add a rule').last()).toBeFocused();

  await page.getByLabel('Value of /private/').fill('/staff/');
  await page.keyboard.press('Tab');
  await page.getByLabel('Kind of /staff/').selectOption('Everything');
  await expect(viewOf(page)).toContainText('This will block the whole site.');
  await button(page, 'Cancel').click();
  await page.getByLabel('Allow or block /', { exact: true }).selectOption('Allow');
  const settings = ['Content-Signal: ai-train=no', 'Crawl-delay: 5'];
  const sitemap = 'Sitemap: https://example.com/map.xml';
  const whole = ['User-agent: *', 'Disallow: /staff/', ...settings, '', 'User-agent: GPTBot', 'Allow: /', '', sitemap];
  await expectText(app, [...whole, '']);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await button(page, 'Delete /staff/').click();
  await expect(viewOf(page).locator(':focus')).toHaveCount(1);
  await page.keyboard.press('ControlOrMeta+z');
  await button(page, 'Delete /staff/').click();
  await button(page, 'Remove GPTBot').click();
  await app.click('Delete it');
  await expect(viewOf(page).locator(':focus')).toHaveCount(1);
  await expectText(app, ['User-agent: *', 'Disallow:', ...settings, '', sitemap, '']);
});

test('rows act on the example, and show verdicts, counts, problems and links', async ({ app, page }) => {
  await show(page, 'Rules');
  await app.table.getByRole('row', { name: '/admin/orders' }).getByText('Blocked').first().click();
  await expect(rowOf(page, '/admin/')).toHaveAttribute('aria-current', 'true');
  await button(page, 'Delete /admin/').focus();
  await page.keyboard.down('Enter');
  await expect(button(page, 'Delete /admin/help')).toBeFocused();
  // The key is still down, so this one repeats.
  await page.keyboard.press('Enter');
  await button(page, 'Delete /search?').click();
  await expect(button(page, 'Delete /admin/help')).toBeVisible();

  const filler = Array.from({ length: 2000 }, (_, index) => `Disallow: /old-${index}/`);
  const rules = ['Disallow: /*?sort=', 'Disallow: /*&sort=', ...filler, 'Disalow: /cart'];
  await app.openFile('robots.txt', ['User-agent: *', ...rules].join('\n'));
  await expect(rowOf(page, 'sort')).toBeVisible();
  await app.urls.fill('/a?sort=1\n/a?b&sort=1\n/b');
  await button(page, '2 URLs').click();
  await expect.poll(async () => (await app.rows()).length).toBe(2);

  await page.getByRole('button', { name: /Line 2004$/ }).click();
  await expect(rowOf(page, '/cart')).toBeFocused();
  await rowOf(page, '/cart').getByRole('button', { name: 'Write Disallow' }).click();
  await expect(rowOf(page, '/cart')).not.toContainText('Warning');
  await page.getByRole('searchbox', { name: 'Find a rule or crawler' }).fill('old-777');
  await button(page, 'Delete /old-777/').click();
  await expect(viewOf(page)).toContainText('Nothing in the file holds that.');
  await app.table.getByText('Blocked').first().click();
  await expect(rowOf(page, 'sort')).toHaveAttribute('aria-current', 'true');
  await app.expectSaved();
  await page.reload();
  await expect(rowOf(page, 'sort')).toBeVisible();

  await app.resize({ width: 390, height: 800 });
  await app.openTab('Access');
  await app.verdict.getByRole('button', { name: 'Line 2', exact: true }).click();
  await expect(rowOf(page, 'sort')).toBeFocused();
  await show(page, 'Text');
  await app.openTab('Access');
  await app.verdict.getByRole('button', { name: 'Line 2', exact: true }).click();
  await expect(page.locator('.cm-marked')).toHaveText('Disallow: /*?sort=');
});

test('a name that is found among many is shown with those that share its rules @chromium-only', async ({
  app,
  page,
}) => {
  const names = Array.from({ length: 200 }, (_, index) => `User-agent: Bot-${index}`);
  await app.setText([...names, 'Disallow: /'].join('\n'));
  await show(page, 'Rules');
  await page.getByRole('searchbox', { name: 'Find a rule or crawler' }).fill('bot-150');
  await expect(button(page, 'Remove Bot-150')).toBeVisible();
  await expect(button(page, '194 more')).toBeVisible();
});

test('a change that blocks imported URLs shows that first', async ({ app, page }) => {
  await app.setText('User-agent: *\nDisallow: /admin/\n');
  const buffer = Buffer.from('URL,Clicks\nhttps://example.com/shop/a,40\nhttps://example.com/b,1\n');
  await page.getByTestId('import-files').setInputFiles({ name: 'urls.csv', mimeType: 'text/csv', buffer });
  await expect(app.table).toContainText('/shop/a');
  await show(page, 'Rules');
  await page.getByLabel('Value of /admin/').fill('/staff/');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Value of /staff/')).toBeFocused();
  await page.getByLabel('Value of /staff/').fill('/shop/');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'This blocks URLs in your list' })).toContainText('40 clicks');
  await app.click('Cancel');
  await expect(page.getByLabel('Value of /staff/')).toHaveValue('/staff/');
  await page.getByLabel('Value of /staff/').fill('/shop/');
  await page.keyboard.press('Enter');
  await app.click('Block anyway');
  await expect(rowOf(page, '/shop/')).toContainText('1 URL');
});
