import { answer, cleanUp, startSite } from '../src/cli/testing/loopback.ts';
import { expect, test, type App } from './support/app.ts';
import { loadFrom, report } from './support/site.ts';

test.afterEach(cleanUp);

const file = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const address = (app: App) => app.page.getByRole('textbox', { name: 'Site address' });
const list = (app: App) => app.page.getByRole('region', { name: 'Imported list' });

async function load(app: App, name: string) {
  const text = `User-agent: *\nDisallow: /${name}`;
  const { origin } = await startSite({ '/robots.txt': answer(200, text, { 'access-control-allow-origin': '*' }) });
  await loadFrom(app.page, origin);
  await expect.poll(() => app.text()).toBe(text);
  await app.page.getByTestId('import-files').setInputFiles(file(`${name}.txt`, `${origin}/${name}/listed`));
  await expect(list(app)).toContainText(`${name}.txt`);
  await app.expectSaved();
  return origin;
}

test('each site keeps its own address, list, report and filter', async ({ app, page }) => {
  const a = await load(app, 'a');
  await page.getByRole('radio', { name: 'Blocked' }).check();
  await load(app, 'b');
  await expect(page.getByRole('radio', { name: 'All', exact: true })).toBeChecked();
  await page.reload();
  await app.click('Recent drafts');
  await page.getByRole('menuitem', { name: new URL(a).host }).click();
  await expect(address(app)).toHaveValue(a);
  await expect(report(page)).toContainText(a);
  await expect(page.getByRole('radio', { name: 'Blocked' })).toBeChecked();
  await expect(app.table.getByRole('row', { name: '/a/listed' })).toContainText('Blocked');
});

test('answers that follow another site’s address are for that site, and Undo leads back', async ({ app, page }) => {
  const a = await load(app, 'a');
  await address(app).selectText();
  await address(app).pressSequentially('b.example');
  await app.click('Templates');
  await app.pick(page.getByRole('menuitem', { name: 'Answer a few questions' }));
  await page.getByRole('combobox').selectOption('WordPress');
  await expect(page.getByRole('dialog')).toContainText('starts a draft for b.example');
  await app.click('Create my file');
  await expect.poll(() => app.text()).toContain('Sitemap: https://b.example/');
  await expect(list(app)).toBeHidden();
  await app.undo();
  await expect(address(app)).toHaveValue(a);
  await expect(list(app)).toContainText('a.txt');
});

test('the next site’s address, a URL, Delete and a paste leave the first draft as it was', async ({ app, page }) => {
  const a = await load(app, 'a');
  await address(app).fill('b.example');
  await app.urls.fill('/of-b');
  await app.setText('');
  await expect(app.notices).toContainText('Started a draft for b.example');
  await app.setText('User-agent: *\nDisallow: /of-b');
  await expect(app.verdict).toContainText('may not crawl /of-b');
  await expect(list(app)).toBeHidden();
  await app.expectSaved();
  await page.reload();
  await app.click('Recent drafts');
  await page.getByRole('menuitem', { name: new URL(a).host }).click();
  await expect.poll(() => app.text()).toBe('User-agent: *\nDisallow: /a');
  await expect(app.urls).toHaveValue('/');
  await expect(list(app)).toContainText('a.txt');
});

test('a text that is typed over is in Recent after a reload', async ({ app, page }) => {
  await app.setText('# first');
  await app.editor.pressSequentially(' and edited');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('# second');
  await expect.poll(() => app.text()).toBe('# second');
  await app.expectSaved();
  await page.reload();
  await app.click('Recent drafts');
  await page.getByRole('menuitem', { name: 'and edited' }).click();
  await expect.poll(() => app.text()).toBe('# first and edited');
});

test('the questions start afresh for another site @chromium-only', async ({ app, page }) => {
  async function ask(site) {
    await address(app).fill(site);
    await app.click('Templates');
    await app.pick(page.getByRole('menuitem', { name: 'Answer a few questions' }));
  }
  await ask('a.example');
  await page.getByRole('combobox').selectOption('WordPress');
  await app.click('Create my file');
  await expect.poll(() => app.text()).toContain('wp-admin');
  await ask('b.example');
  await expect(page.getByRole('combobox')).not.toHaveValue('WordPress');
});

test("a full URL leads from the example to its site's file, and on to where the site has moved", async ({ app }) => {
  const open = { 'access-control-allow-origin': '*' };
  const home = await startSite({ '/robots.txt': answer(200, 'User-agent: *\nDisallow: /cart', open) });
  const old = await startSite({ '/robots.txt': answer(301, '', { ...open, location: `${home.origin}/robots.txt` }) });
  await app.urls.fill(`${old.origin}/cart`);
  await expect(app.verdict).toContainText('This is what the example says');
  await app.click(`Load the file of ${new URL(old.origin).host}`);
  await expect(app.verdict).toContainText('may not crawl /cart');
  await app.click(`Work on ${home.origin}`);
  await expect(address(app)).toHaveValue(home.origin);
  await expect(report(app.page)).not.toContainText('redirected');
});

test('Recent shows what each draft takes up, and deletes one', async ({ app, page }) => {
  const a = await load(app, 'a');
  await load(app, 'b');
  await app.click('Recent drafts');
  await page.getByRole('menuitem', { name: 'All drafts and storage' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(/2 drafts, taking about \d/);
  await expect(dialog.getByRole('listitem').last()).toContainText('1 imported URL');
  await app.expectAccessible();
  await dialog.getByRole('button', { name: `Delete ${new URL(a).host}` }).click();
  await expect(dialog).toContainText('1 draft,');
  await app.click('Bring it back');
  await expect(dialog).toContainText('2 drafts,');
});

test('a draft can be named by keyboard alone', async ({ app, page }) => {
  const recent = page.getByRole('button', { name: 'Recent drafts' });
  await recent.press('ArrowDown');
  await page.getByRole('menuitem', { name: 'Name this draft' }).press('Enter');
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toBeFocused();
  await app.expectAccessible();
  await page.keyboard.type('Spring sale');
  await page.keyboard.press('Enter');
  await expect(recent).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('menuitem', { name: 'Rename this draft' })).toContainText('Spring sale');
});

test('a password is in no link and no export @chromium-only', async ({ app, page }) => {
  await app.urls.fill('http://stage:secret@example.com/a');
  expect((await app.download('Export CSV')).bytes.toString()).toContain('\nhttp://example.com/a,');
  await app.openTab('Meta tags');
  await page.getByRole('textbox', { name: 'The page’s URL' }).fill('http://stage:secret@example.com/b');
  await page.evaluate(
    () => (navigator.clipboard.writeText = async (text) => void (location.hash = new URL(text).hash)),
  );
  await app.click('Share');
  await expect(page.getByRole('textbox', { name: 'The page’s URL' })).toHaveValue('http://example.com/b');
  await app.openTab('Access');
  await expect(app.urls).toHaveValue('http://example.com/a');
});

test('Copy asks too when an expectation is broken, and a file of them loads whole @chromium-only', async ({
  app,
  page,
}) => {
  await app.openTab('Changes');
  const pins = 'allowed * https://a.example/admin/\nallowed * https://b.example/admin/\nblocked * /admin/';
  await page.getByTestId('expectations-file').setInputFiles(file('pins.txt', pins));
  await expect(app.notices).toContainText('Loaded 3 pins. /admin/ is expected to be both allowed and blocked');
  await page.evaluate(() => (navigator.clipboard.writeText = async (text) => void (window.copied = text)));
  await app.click('Copy');
  await expect(page.getByRole('dialog')).toContainText('breaks 2 pins');
  expect(await page.evaluate(() => window.copied)).toBeUndefined();
  await app.click('Copy anyway');
  await expect.poll(() => page.evaluate(() => window.copied)).toContain('Disallow: /admin/');
});

test('a file opens in a browser that lacks Blob.bytes @chromium-only', async ({ app, page }) => {
  await page.evaluate(() => delete Blob.prototype.bytes);
  await app.openFile('robots.txt', '# opened');
  await expect.poll(() => app.text()).toBe('# opened');
});

test('the card explains the URL under the cursor, also where it repeats an earlier one', async ({ app }) => {
  await app.urls.fill('/products/a\n/about\n/products/');
  await app.urls.press('a');
  await expect(app.verdict).toContainText('may crawl /products/a');
});

test("a browser's header is not added as a crawler @chromium-only", async ({ app, page }) => {
  await app.click('Add crawler');
  await page
    .getByLabel('Name or User-Agent header')
    .fill('Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0');
  await expect(page.getByRole('dialog')).toContainText('Browsers are not crawlers');
  await expect(page.getByRole('button', { name: 'Add column' })).toBeDisabled();
});
