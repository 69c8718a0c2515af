import { expect, test } from './support/app.ts';

test('the form hides a folder from the * group and each named one', async ({ app, page }) => {
  await app.setText('User-agent: *\nDisallow:\n\nUser-agent: bingbot\nDisallow: /a\n');
  await app.openTab('Crawlers');
  await page.getByRole('button', { name: 'Block or allow a path' }).click();
  await expect(page.getByRole('textbox', { name: 'Folder' })).toBeFocused();
  await page.keyboard.type('drafts');
  await expect(page.getByRole('region', { name: 'Changes to the text' })).toHaveText(
    /For every crawler not named.*\/drafts\/For bingbotDisallow: \/drafts\/$/,
  );
  await app.expectAccessible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect
    .poll(() => app.text())
    .toBe('User-agent: *\nDisallow: /drafts/\n\nUser-agent: bingbot\nDisallow: /a\nDisallow: /drafts/\n');
});

test('the form gives the reason when no rule can do it @chromium-only', async ({ app, page }) => {
  await app.openTab('Crawlers');
  await page.getByRole('button', { name: 'Block or allow a path' }).click();
  await page.getByRole('radio', { name: 'Exact page' }).check();
  await page.getByRole('textbox', { name: 'Page' }).pressSequentially('/a*b');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('wildcard');
  await expect(page.getByRole('button', { name: 'Block', exact: true })).toBeDisabled();
});

test('a verdict offers its folder, and the needless rule is removed', async ({ app, page }) => {
  await app.setText('User-agent: *\nDisallow: /a/\nDisallow: /b/\n');
  await app.urls.press('ControlOrMeta+a');
  await page.keyboard.type('/a/x.pdf');
  await app.verdict.getByRole('button', { name: 'Allow this URL' }).click();
  const forAll = page.getByRole('group', { name: 'For all crawlers' });
  await expect(forAll.getByRole('menuitem')).toHaveText([
    'Allow the URL /a/x.pdf',
    'Allow everything under /a/',
    'Allow all .pdf files',
  ]);
  await forAll.getByRole('menuitem', { name: 'everything under' }).click();
  await expect.poll(() => app.text()).toBe('User-agent: *\nDisallow: /b/\n');
  await expect(app.verdict.getByRole('button', { name: 'Block this URL' })).toBeVisible();
});

test('the menu outlasts the turning of its verdict, also while it is open', async ({ app, page }) => {
  await app.setText('User-agent: *\nDisallow: /a/\nDisallow: /b/\n');
  await app.urls.fill('/a/');
  for (const name of ['Allow this URL', 'Block this URL', 'Allow this URL']) {
    await app.click(name);
    await app.pick(page.getByRole('menuitem').first());
  }
  await app.click('Block this URL');
  await expect(page.getByRole('menuitem').first()).toContainText('Block');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByRole('menuitem').first()).toContainText('Allow');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('menu')).toBeHidden();
  await expect(app.verdict.getByRole('alert')).toHaveCount(0);
});

test('the first item edits the * group, and leaves out a crawler that is blocked by name @chromium-only', async ({
  app,
  page,
}) => {
  const shutOut = '\nUser-agent: GPTBot\nDisallow: /';
  await app.setText(`User-agent: *\nDisallow: /p\n${shutOut}`);
  await app.urls.fill('/products');
  await app.verdict.getByRole('button', { name: 'Allow this URL' }).click();
  await page.getByRole('menuitem').first().click();
  await expect.poll(() => app.text()).toBe(`User-agent: *\nDisallow: /p\nAllow: /products$\n${shutOut}`);
});

test('the first item works where only Google reads the rule @chromium-only', async ({ app, page }) => {
  await app.setText('User-agent: *\nDisallow: /a\nDisalow: /p\n\nUser-agent: GPTBot\nDisallow: /');
  await app.urls.fill('/products');
  await app.verdict.getByRole('button', { name: 'Allow this URL' }).click();
  await page.getByRole('menuitem').first().click();
  await expect(app.verdict).toContainText('Googlebot may crawl');
});

test('the cost of a block is shown before it can be confirmed, and is not asked about again', async ({ app, page }) => {
  const text = 'User-agent: *\nDisallow: /old/\n';
  await app.setText(text);
  const buffer = Buffer.from('Page,Clicks\n/shop/hat,9600\n/shop/cap,0\n/about,3\n');
  await page.getByTestId('import-files').setInputFiles({ name: 'Pages.csv', mimeType: 'text/csv', buffer });
  await expect(app.table).toContainText('/shop/cap');
  await app.click('Block or allow a path');
  const [folder, block] = [
    page.getByRole('textbox', { name: 'Folder' }),
    page.getByRole('button', { name: 'Block', exact: true }),
  ];
  await folder.pressSequentially('shop\n');
  const cost = page.getByRole('region', { name: 'Effect on your URLs' });
  await expect(cost).toContainText('could no longer crawl 2 of your URLs. At stake: 9,600 clicks.');
  await expect(block).toBeFocused();
  // Nor does Enter in the field confirm a cost that has already arrived.
  await folder.press('Enter');
  await expect(block).toBeFocused();
  await cost.getByText('Show the 2 newly blocked URLs').click();
  await expect(cost).toContainText('/shop/hat 9,600 clicks');
  await expect.poll(() => app.text()).toBe(text);
  await app.click('Block');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect.poll(() => app.text()).toBe(`${text}Disallow: /shop/\n`);
});
