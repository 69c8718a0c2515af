import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { expect, paste, test } from './support/app.ts';

const tags = (page: Page) => page.locator('pre', { hasText: '<meta' });
const headers = (page: Page) => page.locator('pre', { hasText: /^X-Robots-Tag/ });
const outcome = (page: Page, engine: string) =>
  page.getByRole('table', { name: 'Outcome by engine' }).getByRole('row', { name: engine }).getByRole('cell');
const choose = (page: Page, name: string) => page.getByRole('radio', { name }).check();
const unfold = (page: Page, title: string) => page.locator('summary', { hasText: title }).click();
const pasteBox = (page: Page) => page.getByRole('textbox', { name: 'Paste tags' });
const pageUrl = (page: Page) => page.getByRole('textbox', { name: 'The page’s URL' });

async function addRobot(page: Page, name: string) {
  await page.getByRole('button', { name: 'Add a robot' }).click();
  await page.getByRole('menuitem', { name }).click();
}

test.beforeEach(({ app }) => app.openTab('Meta tags'));

test('two questions give the tag, the header and the outcome', async ({ app, page }) => {
  await expect(tags(page)).toHaveText('<meta name="robots" content="index, follow">');
  await page.getByText('How it may look in Google').click();
  await expect(page.getByText('A few lines from the page')).toBeVisible();
  await app.expectAccessible();
  await choose(page, 'noindex');
  await choose(page, 'nofollow');
  await expect(tags(page)).toHaveText('<meta name="robots" content="noindex, nofollow">');
  await expect(headers(page)).toHaveText('X-Robots-Tag: noindex, nofollow');
  await expect(outcome(page, 'Google')).toHaveText(['No', 'No', 'Not listed', 'Not listed', 'Not listed']);
  await expect(page.getByText('The page does not appear.')).toBeVisible();
  await expect(outcome(page, 'Yandex')).toHaveCount(0);
  await page.getByRole('button', { name: /^Show Yandex/ }).click();
  await expect(outcome(page, 'Yandex').first()).toHaveText('No');
});

test('a button says Copied only of the text that was copied', async ({ page }) => {
  await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.resolve()));
  const button = page.getByRole('button', { name: /^Cop\w+ the tag$/ });
  await button.click();
  await expect(button).toContainText('Copied');
  await choose(page, 'noindex');
  // Read once, since the word goes by itself after a while.
  expect(await button.textContent()).toBe('Copy the tag');
});

test('goals combine, and the browser reads the tags as meant', async ({ page }) => {
  await page.getByRole('button', { name: 'Keep out of AI answers' }).click();
  await page.getByRole('button', { name: 'Expire on a date' }).click();
  await page.getByLabel('Stop listing after').fill('2090-05-06');
  await page.getByLabel('Time in UTC').fill('07:08');
  await page.getByLabel('Stop listing after').press('Backspace');
  await expect(page.getByLabel('Time in UTC')).toHaveValue('07:08');
  await page.getByLabel('Stop listing after').fill('2090-05-06');
  await expect(outcome(page, 'Google').first()).toHaveText('Until 6 May 2090');
  const parsed = await tags(page).evaluate((pre) => {
    const { head } = new DOMParser().parseFromString(pre.textContent, 'text/html');
    return [...head.querySelectorAll('meta')].map(({ name, content }) => [name, content]);
  });
  expect(parsed).toEqual([
    ['robots', 'nosnippet, noarchive, unavailable_after: 2090-05-06T07:08:00Z'],
    ['bingbot', 'ai-grounding:disallow'],
  ]);
});

test('contradictions and bad values are refused beside the field', async ({ app, page }) => {
  await unfold(page, 'More directives');
  const length = page.getByRole('spinbutton', { name: 'max-snippet' });
  await length.fill('1.5');
  await expect(length).toHaveAccessibleDescription(/needs a whole number/);
  // In Firefox, `fill` does not replace what a number field holds.
  await length.press('ControlOrMeta+a');
  await length.pressSequentially('20');
  await page.getByText('How it may look in Google').click();
  await expect(page.getByText('A few lines from the…')).toBeVisible();
  await page.getByRole('checkbox', { name: 'nosnippet' }).check();
  await expect(length).toBeDisabled();

  await unfold(page, 'Rules for one robot');
  await addRobot(page, 'Another name');
  await page.getByRole('checkbox', { name: 'noindex' }).check();
  const name = page.getByRole('textbox', { name: 'Robot’s name' });
  await name.fill('my "bot" <b>');
  await expect(name).toHaveAccessibleDescription(/only letters/);
  await expect(tags(page)).toHaveText('<meta name="robots" content="nosnippet">');
  await app.expectAccessible();
  await name.fill('MyBot');
  await expect(headers(page)).toHaveText('X-Robots-Tag: nosnippet X-Robots-Tag: mybot: noindex');
});

test('writes configuration for a folder, and keeps the form over a reload', async ({ app, page }) => {
  await choose(page, 'noindex');
  await unfold(page, 'Send the header from your server');
  await choose(page, 'Whole site');
  await expect(page.getByText('This takes every page of the site out')).toBeVisible();
  await page.getByRole('combobox', { name: 'Server or host' }).selectOption('Netlify');
  await choose(page, 'A folder');
  const folder = page.getByRole('textbox', { name: 'Folder' });
  await folder.fill('a"b');
  await expect(folder).toHaveAccessibleDescription(/nothing else/);
  await folder.fill('drafts');
  await expect(page.getByText('/drafts/:name/* X-Robots-Tag: noindex')).toBeVisible();
  await app.expectAccessible();

  await app.expectSaved();
  await page.reload();
  await app.openTab('Meta tags');
  await unfold(page, 'Send the header from your server');
  await expect(page.getByText('/drafts/:name/* X-Robots-Tag: noindex')).toBeVisible();
});

test('one file leaves search alone, and a wider scope says what else goes', async ({ app, page }) => {
  await app.resize({ width: 1366, height: 768 });
  await app.openTab('Access');
  await app.urls.fill('/docs/terms.pdf\n/docs/price-list.pdf\n/about');
  await app.openTab('Meta tags');
  await pageUrl(page).fill('/docs/price-list.pdf');
  await page.getByRole('button', { name: 'Keep out of search' }).click();
  await expect(page.getByText('Covers only /docs/price-list.pdf')).toBeVisible();
  await expect(outcome(page, 'Google').first()).toHaveText('No');
  const copy = page.getByRole('button', { name: 'Copy the nginx configuration' });
  await page.locator('summary', { hasText: 'Keep part of a page' }).scrollIntoViewIfNeeded();
  const results = (await page.locator('.meta-results').boundingBox())!;
  expect((await copy.boundingBox())!.y).toBeGreaterThan(results.y + results.height);

  await choose(page, 'File types');
  await expect(page.locator('.reached')).toContainText(/1 URL of yours:\/docs\/terms.pdf$/);
  await app.expectAccessible();
  await page.getByRole('textbox', { name: 'File endings' }).fill('docx');
  await expect(outcome(page, 'Google').first()).toHaveText('Yes');
  await expect(page.getByText('The header’s scope, below, does not cover')).toBeVisible();
});

test('a header for one page of another host is said to reach the live site too @chromium-only', async ({ page }) => {
  await choose(page, 'noindex');
  await unfold(page, 'Send the header from your server');
  await pageUrl(page).fill('https://example.com/');
  await expect(page.locator('.reached')).toContainText('Covers the home page');
  await expect(page.locator('.reached')).not.toContainText('do not look at the host name');
  await pageUrl(page).fill('https://staging.example.com/');
  await expect(page.locator('.reached')).toContainText('do not look at the host name');
});

test('a staging site is told that robots.txt hides its header, and that the live site may share it @chromium-only', async ({
  app,
  page,
}) => {
  await app.setText('User-agent: *\nDisallow: /');
  await choose(page, 'noindex');
  await unfold(page, 'Send the header from your server');
  await choose(page, 'Whole site');
  await expect(outcome(page, 'Google')).toHaveText([/Blocked by robots.txt/]);
  await expect(page.locator('.reached')).toContainText('do not look at the host name');
  const warning = page.getByText('will never see the header on most or all');
  await pageUrl(page).fill('staging.example.com');
  await app.click('Allow this URL');
  await expect(outcome(page, 'Google').first()).toHaveText('No');
  await expect(warning).toBeVisible();
  await app.expectAccessible();
  await choose(page, 'nofollow');
  await choose(page, 'Yes (index)');
  await expect(warning).toHaveCount(0);
});

test('reads a pasted page without running or fetching any of it', async ({ app, page }) => {
  await choose(page, 'nofollow');
  await unfold(page, 'Read existing');
  const requests: string[] = [];
  page.on('request', (request) => request.url().includes('pasted') && requests.push(request.url()));
  await pasteBox(page).fill(
    `<META content='NoIndex, nosuch' name=robots><meta name="yandex" content="all">
    <!-- <meta name="robots" content="nofollow"> --><img src="pasted.png" onerror="document.title='ran'">`,
  );
  await expect(outcome(page, 'Google').first()).toHaveText('No');
  await expect(outcome(page, 'Yandex').first()).toHaveText('Yes');
  await expect(page.getByText(/^It has/)).toContainText('<meta name="robots" content="noindex">');
  await expect(tags(page)).toHaveText('<meta name="robots" content="nofollow">');
  await app.click('Copy its choices into the form');
  await expect(tags(page)).toHaveText('<meta name="robots" content="noindex">');
  await expect(page.getByRole('list', { name: 'Problems in the page' })).toContainText('nosuch is not a known');
  await app.expectAccessible();
  expect(requests).toEqual([]);
  await expect(page).not.toHaveTitle('ran');

  await pasteBox(page).fill('just some words');
  await expect(pasteBox(page)).toHaveAccessibleDescription(/neither HTML nor response headers/);
  await app.click('Undo');
  await expect(tags(page)).toHaveText('<meta name="robots" content="nofollow">');

  await pasteBox(page).fill('X-Robots-Tag: noarchive');
  await paste(pasteBox(page), `<meta name="robots" content="noindex">${'<p>Words</p>'.repeat(10_000)}`);
  await expect(pasteBox(page)).toHaveAccessibleDescription(/^Read 1 tag and 1 header rule/);
  await expect(pasteBox(page)).toHaveValue('X-Robots-Tag: noarchive');
  await app.click('Remove it');
  await expect(pasteBox(page)).toHaveAccessibleDescription(/^Read 1 header rule/);
});

test('fetches a live page only when asked, and checks where it leads', async ({ app, page }) => {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url!);
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('access-control-expose-headers', 'x-robots-tag');
    if (request.url === '/moved') return response.writeHead(301, { location: '/report' }).end();
    if (request.url === '/report') return response.writeHead(200, { 'content-type': 'application/pdf' }).end();
    response.writeHead(200, { 'content-type': 'text/html', 'x-robots-tag': 'nofollow' });
    response.end('<meta name="robots" content="noindex">');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  try {
    await pageUrl(page).fill(`${site}/never`);
    await pageUrl(page).fill(`${site}/open`);
    await page.getByRole('button', { name: 'Fetch its tags' }).click();
    await expect(page.getByText('A browser hides most headers')).toBeVisible();
    await expect(tags(page)).not.toContainText('noindex');
    await page.getByRole('button', { name: 'Copy its choices into the form' }).click();
    await expect(tags(page)).toHaveText('<meta name="robots" content="noindex, nofollow">');

    expect(asked).toEqual(['/open']);

    await app.setText('User-agent: *\nDisallow: /report');
    await pageUrl(page).fill(`${site}/moved`);
    await page.getByRole('button', { name: 'Fetch its tags' }).click();
    await expect(page.getByText('of robots.txt blocks /report')).toBeVisible();
    await expect(tags(page)).toHaveCount(0);
    await app.click('Use that address');
    await expect(pageUrl(page)).toHaveValue(`${site}/report`);
    await expect(tags(page)).toHaveCount(0);

    await pageUrl(page).fill('/no-site');
    await page.getByRole('button', { name: 'Fetch its tags' }).click();
    await expect(page.getByText(/whole address.*You can paste the page’s source or headers instead/)).toBeVisible();
    await expect(tags(page)).toContainText('noindex, nofollow');
  } finally {
    server.close().closeAllConnections();
  }
});

test('catches a noindex that robots.txt hides, and allows the URL in one undo step @chromium-only', async ({
  app,
  page,
}) => {
  const text = 'User-agent: *\nDisallow: /old/\n\nUser-agent: GPTBot\nDisallow: /';
  await app.openFile('robots.txt', text);
  await expect.poll(() => app.text()).toBe(text);
  await choose(page, 'noindex');
  await pageUrl(page).fill('/old/offer');
  await expect(page.getByText('Google, Bing, Yandex, Apple and Baidu will never see the tag')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Line 2', exact: true })).toBeVisible();
  await expect(outcome(page, 'Google')).toHaveText([/Blocked by robots.txt/]);
  await app.expectAccessible();
  await unfold(page, 'Read existing');
  await pasteBox(page).fill('HTTP/2 410');
  await expect(page.getByText('answers 410')).toContainText('never get that answer');
  await pasteBox(page).clear();

  await page.getByRole('button', { name: 'Allow this URL' }).click();
  await expect(outcome(page, 'Google').first()).toHaveText('No');
  await expect(pageUrl(page)).toBeFocused();
  await expect.poll(() => app.text()).toBe(text.replace('/old/', '/old/\nAllow: /old/offer$$'));
  await app.undo();
  await expect.poll(() => app.text()).toBe(text);
});

test('a blocked file leads from its verdict to the header, and to the edit that lets engines see it @chromium-only', async ({
  app,
  page,
}) => {
  await app.setText('User-agent: *\nDisallow: /files/');
  await app.openTab('Access');
  await app.urls.fill('/files/prices.xlsx');
  await app.verdict.getByRole('button', { name: 'add a noindex tag' }).click();
  await expect(pageUrl(page)).toHaveValue('/files/prices.xlsx');
  await expect(headers(page)).toHaveText('X-Robots-Tag: noindex');
  await expect(tags(page)).toHaveCount(0);
  await expect(page.locator('pre', { hasText: 'add_header' })).toContainText(String.raw`^/files/prices\.xlsx`);
  await page.getByRole('button', { name: 'Allow this URL' }).click();
  await expect(outcome(page, 'Google').first()).toHaveText('No');
});

test('works by keyboard alone', async ({ app, page }) => {
  await app.tabTo(page.getByRole('radio', { name: 'Yes (follow)' }));
  await page.keyboard.press('ArrowRight');
  await app.tabTo(page.getByRole('button', { name: 'List without a snippet' }));
  await page.keyboard.press('Space');
  await app.tabTo(page.locator('summary', { hasText: 'More directives' }));
  await page.keyboard.press('Enter');
  await app.tabTo(page.getByRole('checkbox', { name: 'notranslate' }));
  await page.keyboard.press('Space');
  await expect(headers(page)).toHaveText('X-Robots-Tag: nofollow, nosnippet, notranslate');
  await app.tabTo(page.getByRole('button', { name: 'Copy the tag' }));
});

test('the guide leads from a goal to the means', async ({ app, page }) => {
  await page.getByRole('button', { name: 'Which one do I need?' }).click();
  await expect(page.getByRole('row', { name: 'Keep a secret' })).toContainText('A login');
  await app.expectAccessible();
  await page.getByRole('row', { name: 'AI training' }).getByRole('button').click();
  await expect(page.getByRole('tab', { name: 'Crawlers' })).toHaveAttribute('aria-selected', 'true');
});

test('fits a phone', async ({ app, page }) => {
  await app.resize({ width: 390, height: 800 });
  await app.openTab('Meta tags');
  await pageUrl(page).fill(`/${'long'.repeat(40)}`);
  await unfold(page, 'Read existing');
  await pasteBox(page).fill('X-Robots-Tag: max-snippet:1000, max-image-preview:none, unavailable_after: 2090-09-30');
  await expect(outcome(page, 'Google').nth(2)).toHaveText('1,000 characters');
  const panel = page.getByRole('tabpanel', { name: 'Meta tags' });
  expect(await panel.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});
