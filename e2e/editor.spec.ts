import { expect, test, type App } from './support/app.ts';

test('keys, agents, wildcards, comments and invalid lines each look different @chromium-only', async ({
  app,
  page,
}) => {
  await app.setText('User-agent: *\nAllow: /a\nDisal\nDisallow: /*.pdf$ # why');
  const looks = () =>
    page
      .locator('.cm-key, .cm-agent, .cm-allow, .cm-invalid, .cm-disallow, .cm-wildcard, .cm-comment')
      .evaluateAll((tokens) =>
        tokens.map((token) => `${getComputedStyle(token).color} ${getComputedStyle(token).fontStyle}`),
      );
  await expect.poll(async () => new Set(await looks()).size).toBe(7);
  await expect(page.getByText('2 rules', { exact: true })).toBeVisible();
});

test('colours follow an edit, and are there at the far end of a long file', async ({ app, page }) => {
  await app.setText(`User-agent: *\n${'Disallow: /a\n'.repeat(20_000)}Allo`);
  await page.keyboard.press('ControlOrMeta+End');
  await expect(app.editor.locator('.cm-invalid')).toHaveText('Allo');
  await page.keyboard.type('w: /b$');
  await expect(app.editor.locator('.cm-line').last().locator('span')).toHaveText(['Allow', '$']);
  await expect(app.editor.locator('.cm-invalid')).toHaveCount(0);
});

test.describe('with a long file', () => {
  /** Sets the clock by which the page judges its speed. Gives a way to type two keys and learn each opacity so far. */
  async function typingAt(msPerReading: number, app: App) {
    await app.urls.fill('/admin/orders');
    await app.setText(`User-agent: *\n${'Disallow: /other\n'.repeat(2000)}Disallow: /admin/`);
    await expect(app.verdict).toContainText('Line 2002');
    const seen = await app.page.locator('.panels').evaluateHandle((panels, step) => {
      let now = performance.now();
      performance.now = () => (now += step);
      const shown: string[] = [];
      new MutationObserver(() => shown.push(getComputedStyle(panels).opacity)).observe(panels, { attributes: true });
      return shown;
    }, msPerReading);
    return async () => {
      await app.page.keyboard.press('x');
      await expect(app.verdict).toContainText('Googlebot may crawl /admin/orders');
      await app.page.keyboard.press('Backspace');
      await expect(app.verdict).toContainText('Googlebot may not crawl /admin/orders');
      return seen.jsonValue();
    };
  }

  test('a quick machine answers each key undimmed', async ({ app }) => {
    const type = await typingAt(0, app);
    for (let round = 0; round < 4; round++) expect(await type()).toEqual([]);
  });

  test('a slow machine dims the tabs until the typing pauses', async ({ app }) => {
    const type = await typingAt(60, app);
    // It takes a few keys to learn that, and other work may take a key in first.
    await expect.poll(async () => (await type()).slice(-2), { intervals: [0], timeout: 30_000 }).toEqual(['0.5', '1']);
  });
});

test('a key rewrites no field of the page, which would cost a frame @chromium-only', async ({ app, page }) => {
  await app.setText('User-agent: *\nDisallow: /a\n# ');
  const urls = Array.from({ length: 200 }, (_, index) => `/page/${index}`).join('\n');
  await page
    .getByTestId('import-files')
    .setInputFiles({ name: 'urls.txt', mimeType: 'text/plain', buffer: Buffer.from(urls) });
  await expect(page.getByText('200 imported URLs')).toBeVisible();
  await app.editor.press('ControlOrMeta+End');
  await app.expectSaved();
  const rewritten = await page.evaluateHandle(() => {
    const fields: string[] = [];
    new MutationObserver((changes) => {
      for (const { target } of changes) if (target instanceof HTMLInputElement) fields.push(target.outerHTML);
    }).observe(document, { subtree: true, attributes: true });
    return fields;
  });
  await page.keyboard.type('a note', { delay: 50 });
  await app.expectSaved();
  expect(await rewritten.jsonValue()).toEqual([]);
});

test('a group folds, and a line can be commented out', async ({ app, page }) => {
  await app.urls.fill('/admin/orders');
  await app.setText('User-agent: *\nDisallow: /admin/');
  await page.keyboard.press('ControlOrMeta+/');
  await expect(app.verdict).toContainText('Googlebot may crawl /admin/orders');
  await page.keyboard.press('ControlOrMeta+/');
  await page.locator('.cm-foldGutter [title="Fold line"]').last().click();
  await expect(app.editor).not.toContainText('Disallow');
  await expect(app.verdict).toContainText('Googlebot may not crawl /admin/orders');
});

test("completion offers keys, crawlers and the user's paths, and Enter takes none unasked", async ({ app, page }) => {
  await app.urls.fill('/checkout/pay');
  await app.setText('');
  const complete = async (typed: string, option: string) => {
    await expect(async () => {
      await page.keyboard.press('Control+Space');
      await expect(page.getByRole('listbox')).toBeVisible({ timeout: 1000 });
    }).toPass();
    await page.keyboard.type(typed);
    // A list that is being renewed ignores clicks.
    await page
      .locator('.cm-tooltip:not(.cm-tooltip-autocomplete-disabled)')
      .getByRole('option', { name: option })
      .click();
  };
  await complete('use', 'User-agent');
  await complete('gptb', 'OpenAI · AI training');
  await page.keyboard.type('\nDisallow: ');
  await complete('/c', '/checkout/');
  await page.keyboard.type('\nAllow: /ch');
  await expect(page.getByRole('option')).toHaveText(['/checkout/']);
  await page.keyboard.type('\n#');
  await expect.poll(() => app.text()).toBe('User-agent: GPTBot\nDisallow: /checkout/\nAllow: /ch\n#');
});

test('a long suggestion shows its end, and the text just below a short list can be clicked', async ({ app, page }) => {
  const folder = '/products/winter/boots-and-shoes/for-children/';
  await app.urls.fill(`${folder}size-31/`);
  await app.setText(`Disallow: ${folder}\n\n\n\n# below`);
  // By keyboard, as a pointer resting on the line would open a tooltip that pushes the list down.
  await page.mouse.move(0, 0);
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.press('End');
  await expect(async () => {
    await page.keyboard.press('Control+Space');
    await expect(page.getByRole('option')).toHaveText(/^….*\/for-children\/size-31\/$/, { timeout: 1000 });
  }).toPass();
  await app.editor.locator('.cm-line').last().click();
  await page.keyboard.type('!');
  await expect.poll(() => app.text()).toMatch(/# below!$/);
});

test('hovering over a rule gives its meaning, with a match and a near miss, until a key is typed', async ({
  app,
  page,
}) => {
  await expect(async () => {
    await page.mouse.move(0, 0);
    await app.editor.locator('.cm-disallow').first().hover();
    await expect(page.getByText('Matches /admin/page but not /admin.')).toBeVisible({ timeout: 1500 });
  }).toPass();
  await app.editor.press('#');
  await expect(page.getByText('Matches /admin/page but not /admin.')).toBeHidden();
});

test('hints say who an agent is and what a rule decides, and a count lists its URLs', async ({ app, page }) => {
  await app.urls.fill('/admin/orders\n/admin/help\n/');
  await app.setText('User-agent: GPTBot\nDisallow: /admin/\nDisallow: cart\nDisallow:\u00a0/a');
  const hinted = page.locator('[data-hint]');
  await expect
    .poll(() => hinted.evaluateAll((lines) => lines.map((line) => line.dataset.hint)))
    .toEqual(['OpenAI · AI training', '2 URLs', 'never matches', 'never matches']);
  await expect(app.editor).toContainText('no-break space');
  const { width } = await hinted.nth(1).boundingBox();
  await hinted.nth(1).click({ position: { x: width - 25, y: 12 } });
  await expect(app.table.getByRole('rowheader')).toHaveText(['/admin/orders', '/admin/help']);
});

test('the editor marks where crawlers stop reading, and rules beyond it decide nothing @chromium-only', async ({
  app,
  page,
}) => {
  await app.openFile('robots.txt', `User-agent: *\n${`#${'-'.repeat(98)}\n`.repeat(5200)}Disallow: /admin/\n`);
  await expect(app.verdict).toContainText('Nothing after line 5121 counts');
  await app.verdict.getByRole('button', { name: 'line 5121' }).click();
  await expect(page.getByText('Crawlers stop reading here')).toBeVisible();
});
