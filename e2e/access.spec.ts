import { expect, test } from './support/app.ts';

const file = (...lines: string[]) => lines.join('\n');

async function columnMenu(app, column: string, item: string) {
  await app.table.getByRole('button', { name: column, exact: true }).first().click();
  await app.pick(app.page.getByRole('menuitem', { name: item }));
}

test('the first visit explains itself, has no problems, and asks no other origin for anything', async ({
  app,
  page,
  baseURL,
}) => {
  // Firefox logs an error if the page is left while a font is on its way.
  await page.evaluate(async () => (await document.fonts.ready).status);
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await app.open();
  await expect(app.verdict).toContainText('Googlebot may crawl /');
  await expect(app.table.getByRole('columnheader')).toContainText([
    'URL',
    'Googlebot',
    'bingbot',
    'GPTBot',
    'ClaudeBot',
    'Other robots',
  ]);
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText('None');
  expect(requests.filter((url) => /^https?:/.test(url) && !url.startsWith(baseURL))).toEqual([]);
});

test('a folder rule spares a page of the same name, a prefix does not, and an empty rule allows all @chromium-only', async ({
  app,
}) => {
  await app.urls.fill('/secret.htm');
  await app.setText(file('User-agent: *', 'Disallow: /secret/'));
  await expect(app.verdict).toContainText('Googlebot may crawl /secret.htm');
  await app.page.keyboard.press('Backspace');
  await expect(app.verdict).toContainText('Googlebot may not crawl /secret.htm');
  await app.setText(file('User-agent: *', 'Disallow:'));
  await expect.poll(() => app.rows()).toEqual([['/secret.htm', ...Array(5).fill('Allowed')]]);
});

test('SpiderX obeys its own group today, but * as an old robot, and the page says why @chromium-only', async ({
  app,
}) => {
  await app.setText(file('User-agent: *', 'Disallow: /secret/', '', 'User-agent: SpiderX', 'Disallow: /'));
  await app.urls.fill('/page');
  await columnMenu(app, 'SpiderX', 'Add as an old robot');
  await expect(app.table.getByRole('columnheader', { name: 'SpiderX' })).toContainText([
    'own rules',
    'as an old robot',
  ]);
  await app.table.getByRole('gridcell', { name: 'Blocked' }).click();
  await expect(app.verdict).toContainText('SpiderX has rules of its own (line 4)');
  await app.page.keyboard.press('ArrowRight');
  await expect(app.verdict).toContainText('An old robot called SpiderX may crawl /page');
  await expect(app.verdict).toContainText('here those for all (line 1)');
});

test('the two-column table of the tutorials @chromium-only', async ({ app }) => {
  const folders = ['/images/', '/include/js/', '/include/css/'];
  await app.setText(
    file('User-agent: google', 'Disallow: /# comment', 'User-agent: *', ...folders.map((path) => `Disallow: ${path}`)),
  );
  await app.urls.fill(file('/robots.txt', '/', ...folders, '/text/'));
  for (const column of ['Googlebot', 'bingbot', 'GPTBot', 'ClaudeBot']) await columnMenu(app, column, 'Remove column');
  await expect
    .poll(() => app.rows())
    .toEqual([
      ['/robots.txt', 'Allowed', 'Allowed'],
      ['/', 'Blocked', 'Allowed'],
      ...folders.map((path) => [path, 'Blocked', 'Blocked']),
      ['/text/', 'Blocked', 'Allowed'],
    ]);
});

test('a verdict marks the match, names the rules that it beat, and lights up its line', async ({ app, page }) => {
  await app.setText(file('User-agent: *', 'Allow: /shoes', 'Disallow: /*?sort='));
  await app.urls.fill('https://example.com/shoes?sort=price');
  await expect(app.verdict.locator('mark')).toHaveText(['/', '?sort=']);
  await expect(app.verdict).toContainText('It beats line 2, Allow: /shoes, which is shorter');
  await expect(app.verdict).toContainText('can still be listed in search');
  await expect(page.locator('.cm-line.cm-blocks')).toHaveText('Disallow: /*?sort=');
  await app.verdict.getByRole('button', { name: 'Line 3' }).click();
  await expect(app.editor).toBeFocused();
});

test('a pasted User-Agent header becomes a column, flagged if it ignores the file @chromium-only', async ({
  app,
  page,
}) => {
  await page.getByRole('button', { name: 'Add crawler' }).click();
  await page.getByLabel('Name or User-Agent header').fill('Mozilla/5.0 (compatible; Bytespider; feedback@example.com)');
  await app.expectAccessible();
  await page.keyboard.press('Enter');
  await expect(app.table.getByRole('columnheader', { name: 'Bytespider' })).toContainText('may ignore the file');
});

test('several names become a column each, in one step', async ({ app, page }) => {
  await app.click('Add crawler');
  await page.getByLabel('Name or User-Agent header').fill('PetalBot, Amazonbot');
  await app.click('Add 2 columns');
  const added = app.table.getByRole('columnheader', { name: /PetalBot|Amazonbot/ });
  await expect(added).toHaveCount(2);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(added).toHaveCount(0);
});

test('a product is added as its crawlers @chromium-only', async ({ app, page }) => {
  await app.click('Add crawler');
  await page.getByLabel('Name or User-Agent header').fill('perplexity');
  await app.click('Add 2 columns');
  await expect(app.table.getByRole('button', { name: /perplexity/i })).toHaveText(['PerplexityBot', 'Perplexity-User']);
});

test('filters keep the blocked rows, or those where crawlers differ @chromium-only', async ({ app, page }) => {
  await app.setText(file('User-agent: *', 'Disallow: /a', 'User-agent: GPTBot', 'Disallow: /a', 'Disallow: /b'));
  await app.urls.fill(file('/a', '/b', ...Array.from({ length: 9 }, (_, index) => `/c${index}`)));
  await page.getByRole('radio', { name: 'Blocked' }).check();
  await expect(app.table.getByRole('rowheader')).toHaveText(['/a', '/b']);
  await page.getByRole('radio', { name: 'Crawlers differ' }).check();
  await expect(app.table.getByRole('rowheader')).toHaveText(['/b']);
  // The card explains a row that the filter has kept.
  await expect(app.verdict).toContainText('/b');
});

test('on a narrow screen the keyboard reaches every cell and heading, and what is chosen stays in view', async ({
  app,
  page,
}) => {
  await app.resize({ width: 390, height: 844 });
  await app.openTab('Access');
  await app.click('Add crawler');
  await page.getByLabel('Name or User-Agent header').fill('CCBot');
  await page.keyboard.press('Enter');
  const selected = app.table.getByRole('gridcell', { selected: true });
  await expect(selected).toBeInViewport({ ratio: 0.9 });
  await expect(app.verdict).toContainText('CCBot');
  await expect(app.table.locator('[tabindex="0"]')).toHaveCount(1);

  await selected.press('Home');
  const url = await app.table.getByRole('rowheader').first().boundingBox();
  expect(url.x).toBeGreaterThanOrEqual(0);
  expect((await selected.boundingBox()).x).toBeGreaterThan(url.x + url.width - 1);
  await page.keyboard.press('PageDown');
  await expect(app.verdict.getByText('Googlebot may not crawl /admin/orders')).toBeInViewport();

  for (const key of ['PageUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await page.getByRole('menuitem', { name: 'Remove column' }).press('Enter');
  await app.click('Show 1 removed crawler again');
  await expect(app.table.getByRole('columnheader', { name: 'Googlebot' })).toBeVisible();
  await app.expectAccessible();
});

test('odd lines are marked in place, and the others still answer @chromium-only', async ({ app, page }) => {
  await page.getByRole('banner').getByRole('textbox').fill('https://example.com');
  await app.urls.fill(file('not a url', 'example.com/admin/', 'secret.htm', 'http://example.com/admin/'));
  const firstCells = async () => (await app.rows()).map((cells) => cells.slice(0, 2));
  await expect.poll(firstCells).toEqual([
    ['not a url', 'Not a URL or a path'],
    ['example.com/admin/ read as host example.com, path /admin/', 'Blocked'],
    ['secret.htm read as path /secret.htm', 'Allowed'],
    ['http://example.com/admin/', 'This URL is not covered by this file: see http://example.com/robots.txt'],
  ]);
});

test('markup in a rule, a URL or a name stays text', async ({ app, page }) => {
  await app.setText(file('User-agent: <img src=x>', 'User-agent: *', 'Disallow: /<b>'));
  await app.urls.fill('/<b><img src=x>');
  await expect(app.verdict).toContainText('Disallow: /<b>');
  await expect(app.table.getByRole('columnheader', { name: '<img src=x>' })).toBeVisible();
  await expect(page.locator('img[src=x], main b')).toHaveCount(0);
});

test('on a phone, the card leaves a long table’s rows in view, and the tapped one', async ({ app, page }) => {
  await app.resize({ width: 390, height: 844 });
  await app.openTab('Access');
  const buffer = Buffer.from(file(...Array.from({ length: 30 }, (_, index) => `/p/${index}`)));
  await page.getByTestId('import-files').setInputFiles({ name: 'urls.txt', mimeType: 'text/plain', buffer });
  await expect(page.getByText('30 imported URLs')).toBeVisible();
  const cell = app.table.locator('tbody tr').nth(3).getByRole('gridcell').first();
  const isOnTop = () =>
    cell.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
  await expect.poll(isOnTop).toBe(true);
  await cell.click();
  await expect(app.verdict.getByText('/p/3')).toBeInViewport();
  await expect.poll(isOnTop).toBe(true);
});
