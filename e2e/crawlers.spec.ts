import { expect, test, type App } from './support/app.ts';

const radio = ({ page }: App, group: string, name: string) =>
  page.getByRole('radiogroup', { name: group, exact: true }).getByRole('radio', { name, exact: true });
const row = ({ page }: App, name: string) =>
  page.getByRole('listitem').filter({ has: page.getByRole('radiogroup', { name, exact: true }) });

const unfold = ({ page }: App, name: string) => page.getByRole('button', { name, exact: true }).click();
const search = ({ page }: App, text: string) => page.getByRole('searchbox', { name: 'Find a crawler' }).fill(text);

async function start(app: App, text: string, ...unfolded: string[]) {
  await app.setText(text);
  await app.openTab('Crawlers');
  for (const name of unfolded) await unfold(app, name);
}

test('Block writes a group that leaves the others alone, as one undo step', async ({ app }) => {
  await start(app, 'User-agent: *\nCrawl-delay: 5', 'Search engines', 'AI training', 'GPTBot');
  await radio(app, 'GPTBot', 'Block').check();
  await expect
    .poll(() => app.text())
    .toBe('User-agent: *\nCrawl-delay: 5\nDisallow:\n\nUser-agent: GPTBot\nDisallow: /');
  await expect(row(app, 'GPTBot')).toContainText(/Blocked.*rules of its own, from line 5/);
  await expect(row(app, 'Googlebot')).toContainText('Allowed');
  await app.undo();
  await expect.poll(() => app.text()).toBe('User-agent: *\nCrawl-delay: 5');
  await expect(radio(app, 'GPTBot', 'Site rules')).toBeChecked();
});

test('typing moves the controls, and own rules select none @chromium-only', async ({ app }) => {
  await start(app, '', 'Search engines');
  await app.setText('User-agent: bingbot\nDisallow: /a\n\nUser-agent: Googlebot\nDisallow: /*');
  await expect(radio(app, 'Googlebot', 'Block')).toBeChecked();
  await expect(row(app, 'Applebot')).toContainText('follows Googlebot');
  await expect(row(app, 'bingbot')).toContainText('Allowed except 1 path');
  await expect(row(app, 'bingbot').getByRole('radio', { checked: true })).toHaveCount(0);
});

test('a whole purpose is blocked and given back @chromium-only', async ({ app }) => {
  const text = 'User-agent: *\nDisallow: /a\n';
  await start(app, text, 'AI training');
  await radio(app, 'AI training', 'Block').check();
  await expect(radio(app, '__usage_ai-training', 'Block')).toBeChecked();
  await expect(radio(app, 'Search engines', 'Site rules')).toBeChecked();
  await radio(app, 'AI training', 'Site rules').check();
  await expect.poll(() => app.text()).toBe(text);
});

test('the result names crawlers that fall back, and can be undone @chromium-only', async ({ app }) => {
  await start(app, '# mine', 'Search engines');
  await radio(app, 'Googlebot', 'Block').check();
  await expect(app.notices).toContainText('Applebot');
  await app.click('Undo');
  await expect.poll(() => app.text()).toBe('# mine');
});

test('a click that would surprise is refused with its reason @chromium-only', async ({ app }) => {
  const text = 'User-agent: *\nCrawl-delay: 5\nUser-agent: GPTBot\nDisallow: /';
  await start(app, text, 'AI training');
  await radio(app, 'GPTBot', 'Allow all').click();
  await expect(app.notices).toContainText('Nothing was changed');
  await expect(radio(app, 'GPTBot', 'Site rules')).toBeChecked();
  await expect.poll(() => app.text()).toBe(text);
});

test('arrow keys alone change nothing, and an unknown agent keeps its row and the focus', async ({ app }) => {
  await start(app, '# mine\n\nUser-agent: HomeBot\nDisallow: /\n');
  await app.page.getByRole('searchbox', { name: 'Find a crawler' }).pressSequentially('homeb');
  await expect(row(app, 'Googlebot')).toHaveCount(0);
  await radio(app, 'HomeBot', 'Block').press('ArrowLeft');
  await expect.poll(() => app.text()).toContain('Disallow: /');
  await app.page.keyboard.press('Space');
  await expect.poll(() => app.text()).toBe('# mine\n');
  await app.page.keyboard.press('ArrowLeft');
  await app.page.keyboard.press('Enter');
  await expect.poll(() => app.text()).toBe('# mine\n\nUser-agent: HomeBot\nAllow: /\n');
});

test("the site's rules outlive a Block, and Allow all shows their loss first @chromium-only", async ({ app, page }) => {
  const text = 'User-agent: *\nDisallow: /a\n';
  await start(app, text, 'All the rest');
  await radio(app, 'Every other robot', 'Block').check();
  await radio(app, 'Every other robot', 'Site rules').check();
  await radio(app, 'Every other robot', 'Allow all').click();
  await expect(page.getByRole('dialog', { name: 'This deletes 1 rule' })).toContainText('Disallow: /a');
  await app.click('Cancel');
  await expect.poll(() => app.text()).toBe(text);
});

test('thousands of unknown agents are paged and searchable @chromium-only', async ({ app }) => {
  const agents = Array.from({ length: 3000 }, (_, index) => `User-agent: bot${index}\n`).join('');
  await app.openFile('robots.txt', `${agents}Disallow: /\n`);
  await app.openTab('Crawlers');
  await unfold(app, 'All the rest');
  await expect(app.page.getByRole('button', { name: 'Show more (2,901 left)' })).toBeVisible();
  await app.page.getByRole('searchbox').pressSequentially('bot2999');
  await expect(radio(app, 'bot2999', 'Block')).toBeChecked();
});

test('signals and sitemaps are written and taken out', async ({ app }) => {
  await start(app, 'User-agent: *\nDisallow:\n', 'Content signals', 'Sitemaps');
  await radio(app, 'Train AI models on my pages', 'No').check();
  await app.page.getByRole('textbox', { name: 'Sitemap address' }).pressSequentially('shop.example/s.xml');
  await app.page.keyboard.press('Enter');
  await expect
    .poll(() => app.text())
    .toBe('User-agent: *\nContent-Signal: ai-train=no\nDisallow:\n\nSitemap: https://shop.example/s.xml\n');
  await app.page.getByRole('button', { name: 'Remove https://shop.example/s.xml' }).click();
  await radio(app, 'Train AI models on my pages', 'Not stated').check();
  await expect.poll(() => app.text()).toBe('User-agent: *\nDisallow:\n');
});

test('it opens as a row for each purpose, keeps all AI out at one click, and finds a crawler by its product', async ({
  app,
  page,
}) => {
  await app.openTab('Crawlers');
  await expect(page.getByRole('tabpanel').getByRole('radiogroup')).toHaveCount(9);
  const allAi = page.getByRole('checkbox', { name: 'Keep all AI out' });
  await expect(allAi).toHaveAccessibleDescription(/Google fetchers that are not AI/);
  await allAi.check();
  for (const name of ['AI training', 'AI search', 'Assistants']) await expect(radio(app, name, 'Block')).toBeChecked();
  await expect(page.getByRole('tabpanel').getByRole('region', { name: 'Search engines' })).toContainText('Allowed');
  await expect.poll(() => app.text()).not.toContain('/admin/');
  await search(app, 'tiktok');
  await expect(row(app, 'Bytespider')).toContainText('reported to ignore robots.txt');
  await search(app, 'Gemini');
  await unfold(app, 'Google-Extended');
  await expect(row(app, 'Google-Extended').getByRole('link', { name: 'Source' })).toBeVisible();
  await app.expectAccessible();
});
