import { expect, test, type Page } from '@playwright/test';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { run, serve, start } from '../src/cli/testing/command.ts';
import { answer, cleanUp, folderWith, redirect, startSite } from '../src/cli/testing/loopback.ts';
import { logged } from '../src/lists/visitors/testing/logs.ts';
import { App } from './support/app.ts';
import { loadFrom, report } from './support/site.ts';

test.afterEach(cleanUp);

const robots = 'User-agent: *\nDisallow: /cart\n';
const [mine, theirs] = [`${robots}# mine`, `${robots}# theirs`];
const click = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function open(page: Page, argument = '', input = '', folder = folderWith({})) {
  const app = new App(page);
  await app.open(await serve(folder, argument, input));
  return app;
}

async function openFile(page: Page, content: string | Buffer) {
  const folder = folderWith({ 'robots.txt': content });
  const path = join(folder, 'robots.txt');
  const app = await open(page, 'robots.txt', '', folder);
  await expect.poll(() => app.text()).toBe(robots);
  return { app, path, onDisk: () => readFileSync(path, 'utf8') };
}

test.describe('with a FILE', () => {
  // The offline copy must never stand between the page and the file on disk.
  test.use({ serviceWorkers: 'allow' });

  test('Save writes back with its line ends, and a reload keeps unsaved edits', async ({ page }) => {
    const { app, onDisk } = await openFile(page, robots.replaceAll('\n', '\r\n'));
    await expect(app.notices).toHaveText('Opened robots.txt.');
    await app.setText(theirs);
    await click(page, 'Save');
    await expect(app.notices).toContainText('Saved');
    expect(onDisk()).toBe(theirs.replaceAll('\n', '\r\n'));

    await app.setText(mine);
    await page.reload();
    await expect(page.getByRole('button', { name: 'Save', exact: true })).toBeVisible();
    await expect.poll(() => app.text()).toBe(mine);
    await app.editor.press('ControlOrMeta+s');
    await expect.poll(onDisk).toBe(mine.replaceAll('\n', '\r\n'));
  });

  for (const [choice, kept, other] of [
    ['Overwrite it with mine', mine, '# theirs'],
    ['Keep the one on disk', theirs, '# mine'],
  ]) {
    test(`after a change on disk, "${choice}" loses neither version`, async ({ page }) => {
      const { app, path, onDisk } = await openFile(page, robots);
      await app.setText(mine);
      writeFileSync(path, theirs);
      await click(page, 'Save');
      await expect(page.getByRole('dialog')).toContainText('has changed on disk');
      await app.expectAccessible();
      expect(onDisk()).toBe(theirs);

      await click(page, choice);
      await expect.poll(async () => [onDisk(), await app.text()]).toEqual([kept, kept]);
      await click(page, 'Recent drafts');
      await expect(page.getByRole('menuitem', { name: other })).toBeVisible();
    });
  }

  test('another draft is not saved over it unasked', async ({ page }) => {
    const { app, path, onDisk } = await openFile(page, robots);
    await click(page, 'Recent drafts');
    await page.getByRole('menuitem', { name: 'New, empty file' }).click();
    await expect.poll(() => app.text()).toBe('');
    await app.editor.press('ControlOrMeta+s');
    await expect(page.getByRole('dialog')).toContainText(path);
    await click(page, 'Cancel');
    expect(onDisk()).toBe(robots);
    await click(page, 'Save');
    await click(page, 'Replace robots.txt');
    await expect.poll(onDisk).toBe('');
  });

  test('another site’s file that is pasted over it is not saved unasked', async ({ page }) => {
    const own = `${robots}Sitemap: https://shop.example/sitemap.xml\n`;
    const { app, onDisk } = await openFile(page, robots);
    await app.setText(own);
    await click(page, 'Save');
    await expect.poll(onDisk).toBe(own);
    await app.setText('User-agent: *\nDisallow: /law/\nSitemap: https://law.example/sitemap.xml\n');
    await app.editor.press('ControlOrMeta+s');
    await expect(page.getByRole('dialog')).toContainText('may be for another site');
    await click(page, 'Cancel');
    expect(onDisk()).toBe(own);
  });

  test('Save asks about a broken expectation, and writes a file that was deleted', async ({ page }) => {
    const { app, path, onDisk } = await openFile(page, robots);
    await click(page, 'More');
    await page.getByRole('menuitem', { name: 'must be blocked' }).click();
    rmSync(path);
    await click(page, 'Save');
    await click(page, 'Save anyway');
    await expect(app.notices).toContainText('Saved');
    expect(onDisk()).toBe(robots);
  });

  test("another project starts clean, and the first one's pins and edits wait for it", async ({ page, context }) => {
    const [a, b] = [folderWith({ 'robots.txt': robots }), folderWith({ 'robots.txt': robots })];
    let port = '0';
    async function edit(folder: string, tab: Page) {
      const { child, result } = start(folder, `robots.txt --no-open --port ${port}`);
      const [text] = await once(child.stdout, 'data');
      const address = /http:\S+/.exec(text)![0];
      port = new URL(address).port;
      const app = new App(tab);
      await app.open(address);
      const site = tab.getByRole('textbox', { name: 'Site address' });
      return { app, site, stop: () => (child.kill(), result) };
    }
    const first = await edit(a, page);
    await first.site.fill('a.example');
    await first.app.setText(mine);
    await expect(page.getByText('Saved in this browser')).toBeVisible();
    await first.stop();

    const second = await edit(b, await context.newPage());
    await expect(second.site).toHaveValue('');
    await second.stop();

    await page.close();
    const again = await edit(a, await context.newPage());
    await expect(again.site).toHaveValue('a.example');
    await expect.poll(() => again.app.text()).toBe(robots);
    await again.app.click('Go to my edits');
    await expect.poll(() => again.app.text()).toBe(mine);
  });

  test('UTF-16 is converted only with consent', async ({ page }) => {
    const { onDisk } = await openFile(page, Buffer.from(`\uFEFF${robots}`, 'utf16le'));
    await click(page, 'Save');
    await expect(page.getByRole('dialog')).toContainText('UTF-16');
    expect(onDisk()).toContain('\0');
    await click(page, 'Save as UTF-8');
    await expect.poll(onDisk).toBe(robots);
  });
});

test('piped text and a site can be opened too', async ({ page }) => {
  const piped = await open(page, '-', mine);
  await expect.poll(() => piped.text()).toBe(mine);
  const live = await open(page, (await startSite({ '/robots.txt': theirs })).origin);
  await expect.poll(() => live.text()).toBe(theirs);
});

test('a port that is taken gets one line', async () => {
  const { port } = new URL((await startSite({})).origin);
  const { code, err } = await run(folderWith({}), `--no-open --port ${port}`);
  expect([code, err]).toEqual([2, `robotsmith: Cannot use port ${port}: address already in use.\n`]);
});

test.describe('Load from site', () => {
  test('opens the file, and imports the sitemaps that it names', async ({ page }) => {
    const pages = { '/robots.txt': redirect('/real.txt') };
    const { origin } = await startSite(pages);
    const entries = (tag, ...paths) => paths.map((path) => `<${tag}><loc>${origin}${path}</loc></${tag}>`).join('');
    Object.assign(pages, {
      '/real.txt': `${robots}Sitemap: ${origin}/index.xml`,
      '/index.xml': `<sitemapindex>${entries('sitemap', '/pages.xml.gz', '/gone.xml', '/index.xml')}</sitemapindex>`,
      '/pages.xml.gz': gzipSync(`<urlset>${entries('url', '/cart/from-sitemap')}</urlset>`),
    });
    const app = await open(page);
    await loadFrom(page, `${origin.replace('http://', '')}/any/page`);
    await expect(report(page)).toContainText('redirected (301)');
    await expect.poll(() => app.text()).toContain(robots);
    await expect(page.getByRole('textbox', { name: 'Site address' })).toHaveValue(origin);

    await click(page, 'Import URLs from 1 sitemap');
    await expect(report(page)).toContainText('gone.xml was not imported. The site answered 404.');
    await expect(app.table.getByRole('row', { name: '/cart/from-sitemap' })).toContainText('Blocked');
    await app.expectAccessible();
  });

  test('an error page never replaces the text', async ({ page }) => {
    const app = await open(page);
    await app.setText(mine);
    for (const [status, words] of [
      [404, 'may crawl every page'],
      [403, 'does not keep crawlers out'],
      [503, 'whole site as blocked'],
      [200, 'a web page in place'],
    ] as const) {
      await loadFrom(page, (await startSite({ '/robots.txt': answer(status, '<html>Sorry</html>') })).origin);
      await expect(report(page)).toContainText(words);
      await expect.poll(() => app.text()).toBe(mine);
    }
  });

  test('Cancel ends the request to the site', async ({ page }) => {
    let state = 'unasked';
    const { origin } = await startSite({
      '/robots.txt': (_, response) => {
        state = 'waiting';
        response.on('close', () => (state = 'closed'));
      },
    });
    const app = await open(page);
    await loadFrom(page, origin);
    await expect.poll(() => state).toBe('waiting');
    await click(page, 'Cancel');
    // Well before the command would give up by itself.
    await expect.poll(() => state, { timeout: 5000 }).toBe('closed');
    await expect(report(page)).toBeHidden();
    await expect(app.notices).toBeEmpty();
  });
});

test.describe('with no offline copy, whose requests could not be turned aside', () => {
  test.use({ serviceWorkers: 'block' });

  test('crawlers’ addresses are fetched through the command, and only on request', async ({ page }) => {
    const lists = await startSite({ '/gptbot.json': '{"prefixes":[{"ipv4Prefix":"192.0.2.0/24"}]}' });
    // Whatever the page asks the command to fetch comes from loopback instead, so no operator is ever asked.
    await page.context().route('**/*', (route) => {
      const url = route.request().postDataJSON()?.url;
      return route.continue(url ? { postData: JSON.stringify({ url: lists.origin + new URL(url).pathname }) } : {});
    });
    const app = await open(page);
    await app.openTab('Crawlers');
    const buffer = Buffer.from(logged('GPTBot', '/', { client: '192.0.2.7' }) + logged('GPTBot', '/'));
    await page.getByTestId('add-logs').setInputFiles({ name: 'access.log', mimeType: 'text/plain', buffer });
    await click(page, 'Check their addresses');
    expect(lists.connections).toBe(0);
    await click(page, 'Fetch today’s lists');
    await expect(page.getByRole('region', { name: 'Visitors' })).toContainText("1 in the list; 1 not in today's list");
  });
});
