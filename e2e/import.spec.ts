import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { run } from '../src/cli/testing/command.ts';
import { cleanUp, folderWith } from '../src/cli/testing/loopback.ts';
import { workbook } from '../src/formats/testing/archives.ts';
import { expect, test, type App } from './support/app.ts';

const FIXTURES = 'src/formats/testing/fixtures';
const SAMPLES = readdirSync(FIXTURES).filter((name) => !name.startsWith('.'));

const file = (name: string, content: string | Buffer) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(content),
});
const picker = (app: App) => app.page.getByTestId('import-files');
const summary = (app: App) => app.page.getByRole('region', { name: 'Imported list' });
const paths = async (app: App) => (await app.rows()).map(([url]) => url).join(' ');
const button = (app: App, name: string) => app.page.getByRole('button', { name, exact: true });

test.afterEach(cleanUp);

test('each sample gives the five pages', async ({ app }) => {
  await app.urls.fill('');
  for (const name of SAMPLES) {
    await picker(app).setInputFiles(`${FIXTURES}/${name}`);
    await expect(summary(app)).toContainText(name);
    await expect(summary(app)).toContainText('5 imported URLs');
    await expect.poll(() => paths(app)).toMatch(/café\/menu.*shoes\?sort=price&size=9.*admin\/help.*blog\/a,b/);
  }
});

test('several files fold into one list, without those that hold no URLs @chromium-only', async ({ app }) => {
  await picker(app).setInputFiles([...SAMPLES.map((name) => `${FIXTURES}/${name}`), 'LICENSE']);
  await expect(summary(app)).toContainText('5 imported URLs');
  await expect(app.page.getByText('LICENSE: No URLs were found')).toBeVisible();
  await expect(summary(app)).toContainText('from 10 files: 1 file left out');
  await expect(summary(app)).toContainText('Not a URL or a path: 1 row, such as (not set)');
  await app.expectAccessible();
});

test("an import clears the example's URLs, but not the user's @chromium-only", async ({ app }) => {
  await picker(app).setInputFiles(file('one.txt', '/one'));
  await expect(app.urls).toHaveValue('');
  await app.urls.fill('/mine');
  await picker(app).setInputFiles(file('two.txt', '/two'));
  await expect(summary(app)).toContainText('two.txt');
  await expect(app.urls).toHaveValue('/mine');
});

test('the column can be changed', async ({ app }) => {
  await picker(app).setInputFiles(`${FIXTURES}/backlinks-utf16.csv`);
  const column = app.page.getByRole('combobox', { name: 'URL column' });
  await expect(column).toHaveValue('Target URL');
  await column.selectOption('Referring page URL');
  await expect.poll(() => paths(app)).toContain('/post');
  await expect(column).toHaveValue('Referring page URL');
  await app.expectAccessible();
});

test('the list survives a reload, takes more files, and can be cleared', async ({ app, page }) => {
  await picker(app).setInputFiles(file('a.csv', 'Page,Clicks\n/kept,4\n/kept,1\nTotal,5'));
  await expect(summary(app)).toContainText('saved in this browser');
  await page.reload();
  await expect(summary(app)).toContainText(
    'a.csv: 3 rows read, 1 URL, 1 repeat counted once, 1 skipped. Also read: clicks.',
  );
  await page.getByTestId('add-files').setInputFiles(file('b.txt', '/added'));
  await expect.poll(() => paths(app)).toMatch(/kept.*added/);

  await button(app, 'Clear list').click();
  await expect(summary(app)).toBeHidden();
  await expect(button(app, 'Import a sitemap, crawl or log')).toBeFocused();
  await button(app, 'Undo').click();
  await expect(summary(app)).toContainText('2 imported URLs');
});

test('a refusal, an index, or an import cut short by Cancel or a reload leaves the earlier list', async ({
  app,
  page,
}) => {
  await picker(app).setInputFiles(file('a.txt', '/kept'));
  await expect(summary(app)).toContainText('saved in this browser');

  await picker(app).setInputFiles(file('report.pdf', '%PDF-1.7\n'));
  await expect(page.getByRole('alert')).toContainText('report.pdf: This is a PDF');

  await picker(app).setInputFiles(
    file('index.xml', '<sitemapindex><sitemap><loc>https://example.com/posts.xml</loc></sitemap></sitemapindex>'),
  );
  await expect(page.getByRole('alert')).toContainText('lists 1 sitemap, not pages');
  await expect(page.getByRole('link', { name: 'https://example.com/posts.xml' })).toBeVisible();
  await app.expectAccessible();

  // 120 million lines, so that no machine is through with them before the next click.
  const long = file('long.gz', Buffer.concat(Array(30).fill(gzipSync('/a\n'.repeat(4 * 1024 * 1024)))));
  await picker(app).setInputFiles(long);
  await expect(page.getByText('1 URL so far')).toBeVisible();
  await button(app, 'Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(summary(app)).toContainText('a.txt');
  await expect.poll(() => paths(app)).toContain('/kept');

  await picker(app).setInputFiles(long);
  await expect(page.getByText('1 URL so far')).toBeVisible();
  await page.reload();
  await expect(summary(app)).toContainText('a.txt');
  await expect.poll(() => paths(app)).toContain('/kept');
});

test('the page and the command give the same rows for the same files, with and without a site', async ({
  app,
  page,
}) => {
  const logged = (host, path) =>
    `${host}:443 192.0.2.1 - - [01/Dec/2026:10:00:00 +0000] "GET ${path} HTTP/1.1" 200 5\n`;
  const robots = 'User-agent: *\nDisallow: /cart\n';
  const files = {
    'sitemap.xml': '<urlset><url><loc>https://a.com/cart</loc></url><url><loc>https://a.com/</loc></url></urlset>',
    'access.log.gz': gzipSync(logged('a.com', '/cart') + logged('b.com', '/cart') + logged('a.com', '/cart/2')),
    // A sheet this large is more than the workbook's reader unpacks without a worker of its own.
    'pages.xlsx': workbook({
      Pages: [
        ['Page', 'Title'],
        ['/cart', ''],
        ['/new', ''],
        ...Array.from({ length: 9000 }, (_, at) => ['/', `${Math.sin(at)}`]),
      ],
    }),
  };
  const folder = folderWith({ ...files, 'robots.txt': robots });
  const lists = Object.keys(files)
    .map((name) => `--urls ${name}`)
    .join(' ');
  const table = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
  async function expectSameRows(option, size) {
    const { out } = await run(folder, `check robots.txt ${lists} --format csv ${option}`);
    const shown = table((await app.download('Export CSV')).bytes.toString()).filter((row) =>
      /^(?:Allowed|Blocked)$/.test(row.Googlebot),
    );
    expect(shown.map((row) => [row.URL, String(row.Googlebot === 'Allowed')])).toEqual(
      table(out).map(({ url, allowed }) => [url, allowed]),
    );
    expect(shown).toHaveLength(size);
  }

  await app.openFile('robots.txt', robots);
  await app.urls.fill('');
  await picker(app).setInputFiles(Object.keys(files).map((name) => join(folder, name)));
  const question = page.getByRole('region', { name: 'Which site' });
  await expect(question).toContainText('on 2 sites');
  await app.expectAccessible();
  await expectSameRows('', 5);
  await question.getByRole('button', { name: 'https://a.com' }).click();
  await expect(question).toContainText('1 of your 5 URLs');
  await expectSameRows('--site a.com', 4);
});

test('files can be added after an earlier one has changed', async ({ app, page }) => {
  const log = join(folderWith({ 'a.txt': '/first' }), 'a.txt');
  await picker(app).setInputFiles(log);
  await expect(summary(app)).toContainText('1 imported URL');
  appendFileSync(log, '\n/grown');
  await page.getByTestId('add-files').setInputFiles(file('b.txt', '/added'));
  await expect.poll(() => paths(app)).toBe('/first /added');
});

test('takes pasted cells', async ({ app, page }) => {
  await button(app, 'Paste a list').click();
  await page.getByRole('dialog').getByRole('textbox').fill('Title\tAddress\nHome\thttps://example.com/pasted');
  await app.expectAccessible();
  await button(app, 'Import').click();
  await expect.poll(() => paths(app)).toContain('/pasted');
});

test('takes dropped files', async ({ app, page }) => {
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['URL,n\n/dropped,1'], 'crawl.csv'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await expect.poll(() => paths(app)).toContain('/dropped');
});

test('says so when the list cannot be stored, and keeps the one before @chromium-only', async ({ app, page }) => {
  await picker(app).setInputFiles(file('old.txt', '/old'));
  await expect(summary(app)).toContainText('saved in this browser');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await picker(app).setInputFiles(file('new.txt', '/new'));
  await expect(summary(app)).toContainText('will be gone after a reload');
  await expect.poll(() => paths(app)).toContain('/new');
  await page.reload();
  await expect(summary(app)).toContainText('from old.txt');
  expect(await paths(app)).toContain('/old');
  expect(await paths(app)).not.toContain('/new');
});

async function plantList(app: App, version: number) {
  await app.page.evaluate(async (version) => {
    const list = {
      size: 2,
      paths: '/one/two',
      pathEnds: Uint32Array.of(4, 8),
      origins: [''],
      originIndexes: Uint32Array.of(0, 0),
      clicks: Float64Array.of(3, 0),
      statuses: Uint16Array.of(200, 0),
      flags: Uint8Array.of(1, 2),
    };
    const report = { name: 'first.csv', format: 'table', rows: 2, added: 2, folded: 0, skipped: [], warnings: [] };
    const opening = indexedDB.open('robotsmith-lists');
    opening.onupgradeneeded = () => opening.result.createObjectStore('lists');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction('lists', 'readwrite');
    transaction.objectStore('lists').put({ version, list, results: [{ reports: [report] }] }, 'list');
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, version);
  await app.page.reload();
}

test('opens a list stored as version 1, and says when one cannot be read', async ({ app }) => {
  await plantList(app, 1);
  await expect.poll(() => paths(app)).toMatch(/one.*two/);
  await plantList(app, 99);
  await expect(app.notices).toContainText('Import it again');
});
