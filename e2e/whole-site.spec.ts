import { expect, test } from './support/app.ts';

const FOLDERS = ['blog', 'shop', 'shop/old'];
const EXPORT = [
  'Top pages,Clicks',
  ...Array.from({ length: 30_000 }, (_, index) => `https://example.com/${FOLDERS[index % 3]}/page-${index},${index}`),
].join('\n');

test.beforeEach(async ({ app, page }) => {
  await app.openFile('robots.txt', 'User-agent: *\nDisallow: /shop/old/\n');
  await app.urls.fill('');
  await page
    .getByTestId('import-files')
    .setInputFiles({ name: 'Pages.csv', mimeType: 'text/csv', buffer: Buffer.from(EXPORT) });
  await expect(app.table.getByRole('columnheader', { name: 'Googlebot' })).toContainText('may not crawl 10,000 URLs');
});

test('every row can be reached, found and sorted, and the editor counts them', async ({ app, page }) => {
  const urls = app.table.getByRole('rowheader');
  await expect(page.locator('[data-hint="10,000 URLs"]')).toHaveText('Disallow: /shop/old/');
  await expect(urls.nth(7)).toBeInViewport();
  await urls.last().scrollIntoViewIfNeeded();
  await expect(app.table.getByRole('columnheader', { name: 'Googlebot' })).toBeInViewport();
  const pageBox = page.getByRole('spinbutton', { name: 'Page' });
  await pageBox.press('Backspace');
  await pageBox.press('5');
  await expect(urls.first()).toHaveText('/shop/old/page-200');
  await expect(urls.first()).toBeInViewport();
  await pageBox.fill('600');
  await expect(urls.last()).toContainText('/page-29999');
  await page.getByRole('searchbox', { name: 'Find a URL' }).fill('PAGE-1234');
  await page.getByRole('radio', { name: 'Blocked' }).check();
  await app.table.getByRole('button', { name: 'Clicks' }).click();
  await expect(urls).toHaveText([/12347$/, /12344$/, /12341$/]);
  await app.expectAccessible();
});

test('the usual five crawlers fit beside the clicks on a small laptop', async ({ app }) => {
  await app.resize({ width: 1280, height: 800 });
  await expect(app.table.getByRole('button', { name: 'Other robots', exact: true })).toBeInViewport({ ratio: 1 });
});

test('a notice covers neither the rows nor the card, and is in sight in a low window', async ({ app, page }) => {
  await app.resize({ width: 1280, height: 800 });
  await app.openFile('photo.jpg', Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)));
  const refusal = app.notices.getByRole('alert');
  await expect(refusal).toBeInViewport({ ratio: 1 });
  const [panel, notices] = await Promise.all([page.getByRole('tabpanel').boundingBox(), app.notices.boundingBox()]);
  expect(Math.floor(panel!.y + panel!.height)).toBeLessThanOrEqual(notices!.y);
  await expect(app.verdict).toBeInViewport({ ratio: 1 });

  await app.resize({ width: 740, height: 360 });
  await expect(refusal).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('tab', { name: 'Access' })).toBeInViewport({ ratio: 0.9 });
});

test('the filtered table exports with verdicts and rules, and no formula @chromium-only', async ({ app, page }) => {
  await app.urls.fill('=HYPERLINK("page-29999")');
  await page.getByRole('searchbox', { name: 'Find a URL' }).fill('page-29999');
  await expect(app.table.getByRole('rowheader')).toHaveCount(2);
  const [header, typed, imported] = (await app.download('Export CSV')).bytes.toString().split('\r\n');
  expect(header).toMatch(/^URL,Clicks,Googlebot,Googlebot rule,bingbot,/);
  expect(typed).toMatch(/^"'=HYPERLINK/);
  expect(imported).toMatch(
    /^https:\/\/example.com\/shop\/old\/page-29999,29999,Blocked,Line 2: Disallow: \/shop\/old\/,/,
  );
});

test('the map follows the text, zooms in and out, and shows what a block costs first', async ({ app, page }) => {
  await page.getByRole('radio', { name: 'Folders' }).check();
  const map = page.getByRole('figure', { name: 'Map of the site' });
  const folders = page.getByRole('table', { name: 'Folders' });
  await map.getByRole('button', { name: '/shop/: 20,000 URLs · 50% blocked' }).click();
  await expect(page.getByRole('button', { name: 'Block this folder' })).toBeVisible();
  await app.expectAccessible();
  await app.click('Allow /shop/old/');
  await expect(page.getByRole('dialog')).toContainText('10,000');
  await page.getByRole('dialog').getByRole('button', { name: 'Allow', exact: true }).click();
  await expect(map.getByRole('button', { name: '/shop/old/: 10,000 URLs', exact: true })).toBeVisible();

  await app.click('Whole site');
  await page.getByRole('radio', { name: 'Clicks' }).check();
  await folders.getByRole('button', { name: '/blog/', exact: true }).press('Enter');
  await page.getByRole('button', { name: 'Block this folder' }).click();
  await expect(page.getByRole('dialog')).toContainText(/10,000.*149,985,000 clicks/);
  await page.keyboard.press('Escape');
  await app.setText('User-agent: *\nDisallow: /blog/');
  await expect(map.getByRole('button', { name: '/blog/: 149,985,000 clicks · 100% on blocked URLs' })).toBeVisible();
});

test('a count leads to the rows that it counted, whatever was filtered before @chromium-only', async ({
  app,
  page,
}) => {
  await app.setText('User-agent: *\nDisallow: /shop/old/\nUser-agent: GPTBot\nDisallow: /');
  await app.urls.fill('/shop/old/page-2');
  await page.getByRole('searchbox', { name: 'Find a URL' }).fill('blog');
  await page.getByRole('radio', { name: 'Folders' }).check();
  await page.getByRole('row', { name: '/shop/' }).getByRole('button', { name: '10,000 blocked' }).click();
  const pager = page.getByRole('navigation', { name: 'Table pages' });
  await expect(pager).toContainText('10,000 URLs');
  await page.getByRole('combobox', { name: 'Blocked for' }).selectOption('');
  await expect(pager).toContainText('20,000 URLs');
  await app.click('may not crawl 30,000 URLs');
  await expect(pager).toContainText('30,000 URLs');
});

test('every URL that a change affects can be seen and exported @chromium-only', async ({ app, page }) => {
  await app.setText('User-agent: *\nDisallow: /shop/');
  await app.openTab('Changes');
  await app.click('Show 100 of 9,997 more');
  await expect(page.getByText('/shop/page-29698', { exact: true })).toBeVisible();
  const lines = (await app.download('Export these')).bytes.toString().trim().split('\r\n');
  expect([lines.length, lines[1]]).toEqual([10_001, 'https://example.com/shop/page-29998,29998,Blocked']);
});

test('when the worker is killed, no old total is shown, and the check can be tried again', async ({ app, page }) => {
  await page.evaluate(() => {
    // oxlint-disable-next-line typescript/unbound-method -- it is put back as it was
    const { postMessage } = Worker.prototype;
    const started = new WeakMap();
    const killing = new Promise((resolve) => (window.kill = resolve));
    // Every run is held back until then. A worker's death can be noticed once it has answered its first message.
    Worker.prototype.postMessage = function (this: Worker, message, transfer) {
      if (message.path?.[0] === 'run')
        return void Promise.all([started.get(this), killing]).then(() => this.terminate());
      started.set(this, new Promise((resolve) => this.addEventListener('message', resolve)));
      postMessage.call(this, message, transfer);
    };
    window.revive = () => (Worker.prototype.postMessage = postMessage);
  });
  await app.setText('User-agent: *\nDisallow: /shop/');
  const heading = app.table.getByRole('columnheader', { name: 'Googlebot' });
  await expect(heading).toContainText('counting…');
  await expect.poll(async () => (await app.rows())[1]).toContain('Blocked');
  await page.evaluate(() => window.kill());
  const failure = page.getByRole('tabpanel').getByRole('alert');
  await expect(failure).toContainText('stopped unexpectedly');
  await page.evaluate(() => void window.revive());
  await failure.getByRole('button', { name: 'Try again' }).click();
  await expect(heading).toContainText('may not crawl 20,000 URLs');
});

test('a long check shows that it is at work, and can be cancelled @chromium-only', async ({ app, page }) => {
  await page.evaluate(() => {
    // oxlint-disable-next-line typescript/unbound-method -- it is put back as it was
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = () => {};
    window.revive = () => (Worker.prototype.postMessage = postMessage);
  });
  await app.setText('User-agent: *\nDisallow: /shop/');
  const panel = page.getByRole('tabpanel');
  await expect(panel.getByRole('progressbar', { name: 'Checking the URLs' })).toBeVisible();
  await app.expectAccessible({ whileBusy: true });
  await panel.getByRole('button', { name: 'Cancel' }).click();
  await expect(panel.getByRole('alert')).toContainText('Cancelled');
  await expect(app.table.getByRole('columnheader', { name: 'Googlebot' })).toContainText('not counted');
  await page.evaluate(() => void window.revive());
  await panel.getByRole('button', { name: 'Try again' }).click();
  await expect(app.table.getByRole('columnheader', { name: 'Googlebot' })).toContainText('may not crawl 20,000 URLs');
});

test('a download that waits for a long check says so, and can be cancelled @chromium-only', async ({ app, page }) => {
  await app.setText('User-agent: *\nDisallow: /nothing/');
  await page.route('**/harms.worker-*', () => {}, { times: 1 });
  await app.click('Download robots.txt');
  await expect(app.notices).toContainText('Checking the file');
  await app.notices.getByRole('button', { name: 'Cancel' }).click();
  await expect(app.notices).not.toContainText('Checking the file');
  expect((await app.download()).bytes.toString()).toContain('/nothing/');
});
