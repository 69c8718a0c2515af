import { readFileSync } from 'node:fs';
import { App, expect, test } from './support/app.ts';

const fixture = JSON.parse(readFileSync('src/app/model/saving/fixtures/saved-1.json', 'utf8'));

function store(page, value) {
  return page.evaluate(async (record) => {
    const request = indexedDB.open('robotsmith-drafts');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction('drafts', 'readwrite');
    transaction.objectStore('drafts').put(record, 'planted');
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, value);
}

async function newTab(app: App) {
  const other = new App(await app.page.context().newPage());
  await other.open();
  return other;
}

test('text, URLs and choices survive a reload straight after the last keystroke', async ({ app, page }) => {
  const urls = Array.from({ length: 11 }, (_, index) => `/mine/${index}`).join('\n');
  await app.urls.fill(urls);
  await page.getByRole('radio', { name: 'Blocked' }).check();
  await app.setText('User-agent: *\nDisallow: /mine');
  await page.reload();
  await expect(app.urls).toHaveValue(urls);
  await expect(page.getByRole('radio', { name: 'Blocked' })).toBeChecked();
  await expect.poll(() => app.text()).toBe('User-agent: *\nDisallow: /mine');
});

test('work survives a closed tab', async ({ app, page }) => {
  await app.setText('# kept');
  await app.expectSaved();
  const spare = await page.context().newPage();
  await page.close();
  const next = new App(spare);
  await next.open();
  await expect.poll(() => next.text()).toBe('# kept');
});

test('work saved in format 1 opens @chromium-only', async ({ app, page }) => {
  await store(page, fixture);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Compared with robots.txt as it was opened' })).toBeVisible();
  await expect.poll(() => app.text()).toBe(fixture.draft.text);
});

test('damaged work gives up its text, and says so @chromium-only', async ({ app, page }) => {
  await store(page, { version: 1, savedAt: 5, draft: { text: '# recovered', columns: 7 } });
  await page.reload();
  await expect(app.notices).toContainText('damaged');
  await expect.poll(() => app.text()).toBe('# recovered');
});

test('the offer of a draft of its own outlasts typing, but not Undo of the paste @chromium-only', async ({
  app,
  page,
}) => {
  const fileOf = (site: string) => `User-agent: *\nDisallow: /${site}/\nSitemap: https://${site}.example/sitemap.xml\n`;
  const offer = page.getByRole('button', { name: 'Give it its own draft' });
  await app.setText(fileOf('shop'));
  await app.setText(fileOf('law'));
  await page.keyboard.type('# mine');
  await expect(offer).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => app.text()).toBe(fileOf('law'));
  await expect(offer).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(offer).toBeHidden();
});

test('two tabs editing one draft keep both versions', async ({ app }) => {
  await app.setText('# shared');
  await app.expectSaved();
  const other = await newTab(app);
  await other.setText('# second tab');
  await expect(other.notices).toContainText('Both versions are kept');
  await other.expectSaved();
  await app.page.bringToFront();
  await app.setText('# first tab');
  await app.expectSaved();
  for (const [tab, text] of [
    [app, '# first tab'],
    [other, '# second tab'],
  ] as const) {
    await tab.page.reload();
    await expect.poll(() => tab.text()).toBe(text);
  }
});

test('full storage is reported, and the last changes still survive a reload', async ({ app, page }) => {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await app.setText('# unsaved');
  await expect(app.notices).toContainText('Your work is not saved');
  await page.reload();
  await expect.poll(() => app.text()).toBe('# unsaved');
});

test('with all storage blocked the page works, and says that nothing is saved', async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('blocked', 'SecurityError');
        },
      });
    }
  });
  await app.open();
  await app.setText('User-agent: *\nDisallow:');
  await expect(app.verdict).toContainText('Googlebot may crawl');
  await expect(page.getByText('Not saved', { exact: true })).toBeVisible();
});

async function openRecent(app: App, name: string) {
  await app.expectSaved();
  await app.page.getByRole('button', { name: 'Recent drafts' }).click();
  await app.page.getByRole('menuitem', { name }).click();
  await expect.poll(() => app.text()).toBe(name);
}

test('undoing the return to a draft does not overwrite it @chromium-only', async ({ app }) => {
  await app.setText('# mine');
  await app.openFile('robots.txt', '# theirs');
  await expect.poll(() => app.text()).toBe('# theirs');
  await openRecent(app, '# mine');
  await app.undo();
  await expect.poll(() => app.text()).toBe('# theirs');
  await openRecent(app, '# mine');
});

test('files that were only looked at never push edited work out of Recent @chromium-only', async ({ app, page }) => {
  await app.setText('# min');
  await page.keyboard.type('e');
  for (let number = 0; number < 14; number++) {
    await app.openFile('robots.txt', `# site ${number}`);
    await expect.poll(() => app.text()).toBe(`# site ${number}`);
  }
  await openRecent(app, '# mine');
});

test('a list that is saved in pieces comes back whole, in the copy of a second tab too', async ({ app, page }) => {
  const paths = Array.from({ length: 5000 }, (_, index) => `/${index}/${'x'.repeat(1000)}`);
  const list = { name: 'list.txt', mimeType: 'text/plain', buffer: Buffer.from([...paths, '/last'].join('\n')) };
  await page.getByTestId('import-files').setInputFiles(list);
  await expect(page.getByRole('region', { name: 'Imported list' })).toContainText('saved in this browser');
  const other = await newTab(app);
  await other.setText('# second tab');
  await expect(other.notices).toContainText('Both versions are kept');
  await other.expectSaved();
  for (const tab of [other, app]) {
    await tab.page.bringToFront();
    await tab.page.reload();
    await tab.page.getByRole('searchbox', { name: 'Find a URL' }).fill('last');
    await expect(tab.table.getByRole('rowheader')).toHaveText(['/last']);
  }
  await app.click('Recent drafts');
  await page.getByRole('menuitem', { name: 'All drafts and storage' }).click();
  await expect(page.getByRole('dialog')).toContainText('2 drafts, taking about 4.9 MiB');
  await expect(page.getByText('Another draft has its list too')).toHaveCount(2);
});

test('a reload while a new list is being saved brings back the earlier list', async ({ app, page }) => {
  const importList = (last: string) => {
    const paths = Array.from({ length: 5000 }, (_, index) => `/${index}/${'x'.repeat(1000)}`);
    const buffer = Buffer.from([...paths, last].join('\n'));
    return page.getByTestId('import-files').setInputFiles({ name: 'list.txt', mimeType: 'text/plain', buffer });
  };
  await importList('/last/old');
  await expect(page.getByRole('region', { name: 'Imported list' })).toContainText('saved in this browser');
  // Requests that never end keep the transaction open, as a slow disk would.
  await page.evaluate(() => {
    // oxlint-disable-next-line typescript/unbound-method -- it is called with its store
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      const stall = () => (this.count('none').onsuccess = stall);
      stall();
      document.body.dataset.stalled = '';
      return put.call(this, value, key);
    };
  });
  await importList('/last/new');
  await expect(page.getByRole('region', { name: 'Imported list' })).toContainText('being saved');
  await expect(page.locator('body[data-stalled]')).toBeAttached();
  await app.setText('# typed since');
  page.on('dialog', (dialog) => void dialog.accept());
  await page.reload();
  await expect(app.notices).toContainText('as it was before');
  await expect.poll(() => app.text()).toBe('# typed since');
  await page.getByRole('searchbox', { name: 'Find a URL' }).fill('last');
  await expect(app.table.getByRole('rowheader')).toHaveText(['/last/old']);
});
