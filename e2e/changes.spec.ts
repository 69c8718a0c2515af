import type { Route } from '@playwright/test';
import { logged } from '../src/lists/visitors/testing/logs.ts';
import { expect, test } from './support/app.ts';

const BASE = 'User-agent: *\nDisallow: /*.pdf\n';

test.beforeEach(async ({ app }) => {
  await app.openFile('robots.txt', BASE);
  await expect.poll(() => app.text()).toBe(BASE);
  await app.urls.fill('');
});

test('with no URLs at all, a change where two rules meet is found, with its line and the diff', async ({
  app,
  page,
}) => {
  await app.setText(`${BASE}Allow: /public/\n`);
  await expect(page.getByRole('tab', { name: /^Changes \d/ })).toBeVisible();
  await app.openTab('Changes');
  await expect(
    page.getByRole('heading', { name: /^Googlebot, bingbot and \d+ more gain access to some URLs/ }),
  ).toBeVisible();
  await expect(page.getByText('Allowed /public/page.pdf by line 3').first()).toBeVisible();
  await expect(page.getByRole('region', { name: 'Text changes' }).locator('ins')).toHaveText(['Allow: /public/']);
  await app.expectAccessible();
});

test('the verdicts do not wait for the changed lines @chromium-only', async ({ app, page }) => {
  const held = new Promise<Route>((resolve) => void page.route(/diff\.worker/, resolve));
  await app.setText(`${BASE}Allow: /public/\n`);
  await app.openTab('Changes');
  await expect(page.getByText('Allowed /public/page.pdf by line 3').first()).toBeVisible();
  await expect(page.getByRole('region', { name: 'Text changes' })).toBeHidden();
  await (await held).continue();
  await expect(page.getByRole('region', { name: 'Text changes' })).toBeVisible();
});

test('an edit that changes no verdict says so @chromium-only', async ({ app, page }) => {
  await app.setText(`# tidied\n${BASE}Disallow: /old/*.pdf\n`);
  await app.openTab('Changes');
  await expect(page.getByText("No crawler's access changes, for any URL.")).toBeVisible();
});

test('the baseline can be pinned, or be another file @chromium-only', async ({ app, page }) => {
  await app.setText('User-agent: GPTBot\nDisallow: /\n');
  await app.openTab('Changes');
  await page.getByRole('button', { name: 'Compare from now on' }).click();
  await expect(page.getByText('Nothing has changed yet')).toBeVisible();
  for (const text of ['URL,Clicks\n/a,1', '<!doctype html>\nUser-agent: *']) {
    const name = `${text.length}.txt`;
    await page.getByTestId('baseline-file').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
    await expect(app.notices).toContainText(`${name} is not a robots.txt`);
  }
  await page
    .getByTestId('baseline-file')
    .setInputFiles({ name: 'live.txt', mimeType: 'text/plain', buffer: Buffer.from('') });
  await expect(page.getByRole('heading', { name: 'GPTBot loses access to the whole site.' })).toBeVisible();
});

test('a second refusal takes the place of the first @chromium-only', async ({ app, page }) => {
  await app.openTab('Changes');
  for (const name of ['first.html', 'second.html']) {
    await page.getByTestId('baseline-file').setInputFiles({ name, mimeType: 'text/html', buffer: Buffer.from('<p>') });
    await expect(app.notices.getByRole('alert')).toHaveText([new RegExp(`^${name} is not a robots.txt`)]);
  }
});

test('a pinned verdict that breaks is an error and stops the download, and pins save and load', async ({
  app,
  page,
}) => {
  await app.urls.fill('/shop/');
  await expect(app.verdict).toContainText('/shop/');
  await app.verdict.getByRole('button', { name: 'More' }).click();
  await app.pick(page.getByRole('menuitem', { name: 'must stay allowed' }));
  await app.setText(`${BASE}Disallow: /shop/\n`);
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText(
    'You expect /shop/ to be allowed for Googlebot',
  );
  await page.getByRole('button', { name: 'Download robots.txt' }).click();
  await expect(page.getByRole('dialog')).toContainText('/shop/ must stay allowed for Googlebot, but line 3 blocks it.');
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Keep editing' }).click();

  await app.openTab('Changes');
  const { name, bytes } = await app.download('Save pins');
  await page.getByRole('button', { name: 'Unpin: /shop/ must stay allowed for Googlebot' }).click();
  await expect(page.getByText('Broken', { exact: true })).toBeHidden();
  await page.getByTestId('expectations-file').setInputFiles({ name, mimeType: 'text/plain', buffer: bytes });
  await expect(page.getByText('Broken', { exact: true })).toBeVisible();
});

test('a UTF-16 file had no rules for crawlers, so saving it properly is a change @chromium-only', async ({
  app,
  page,
}) => {
  await app.openFile('robots.txt', Buffer.from('\uFEFFUser-agent: *\nDisallow: /', 'utf16le'));
  await app.openTab('Changes');
  await expect(page.getByRole('heading', { name: /^Googlebot, .* lose access to the whole site/ })).toBeVisible();
});

test('an edit is replayed against the log, and a crawler that would not obey gets the server rule', async ({
  app,
  page,
}) => {
  await app.setText('');
  await page.keyboard.insertText('User-agent: GPTBot\nUser-agent: Bytespider\nDisallow: /');
  await page.getByRole('tab', { name: 'Changes' }).click();
  await page
    .getByTestId('baseline-file')
    .setInputFiles({ name: 'old.txt', mimeType: 'text/plain', buffer: Buffer.from('') });
  await expect(app.notices).toContainText('old.txt');
  await page.getByRole('tab', { name: 'Access' }).click();
  const log = logged('GPTBot', '/a').repeat(3) + logged('Bytespider', '/a').repeat(2) + logged('bingbot', '/a');
  await page
    .getByTestId('import-files')
    .setInputFiles({ name: 'access.log', mimeType: 'text/plain', buffer: Buffer.from(log) });
  await page.getByRole('tab', { name: 'Changes' }).click();
  await expect(page.getByRole('region', { name: 'Effect on your log' })).toContainText(
    /would have stopped 3 requests, 300 B, from GPTBot.*only your server can stop 2 requests/,
  );
  await app.click('Enforce on the server');
  await expect(page.getByRole('dialog').locator('pre')).toContainText('Bytespider');
});

test('the copy of a list that Changes counts in is let go when the tab is left @chromium-only', async ({
  app,
  page,
}) => {
  await page
    .getByTestId('import-files')
    .setInputFiles({ name: 'Pages.csv', mimeType: 'text/csv', buffer: Buffer.from('Page,Clicks\n/a,7\n') });
  await expect(app.table.getByRole('rowheader')).toHaveText(['/a']);
  await app.setText('User-agent: *\nDisallow: /a');
  await app.openTab('Changes');
  await expect(page.locator('.change-list')).toContainText('7 clicks');
  const counter = page.workers().find((worker) => worker.url().includes('report.worker'));
  await Promise.all([counter!.waitForEvent('close'), app.openTab('Access')]);
  await app.openTab('Changes');
  await expect(page.locator('.change-list')).toContainText('7 clicks');
});
