import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

const BUSY = '[aria-busy=true]';

/** The page as a user meets it, by accessible names. */
export class App {
  constructor(readonly page: Page) {}

  get isFirefox() {
    return this.page.context().browser()?.browserType().name() === 'firefox';
  }

  get editor() {
    return this.page.getByRole('textbox', { name: 'robots.txt', exact: true });
  }

  get urls() {
    return this.page.getByRole('textbox', { name: 'URLs to test' });
  }

  get table() {
    return this.page.getByRole('grid', { name: 'Access by crawler' });
  }

  get verdict() {
    return this.page.getByRole('region', { name: 'Selected verdict' });
  }

  get notices() {
    return this.page.getByRole('log', { name: 'Notices' });
  }

  async open(address = './') {
    await this.page.goto(address);
    await expect(this.editor).toBeVisible();
  }

  async openTab(name: string) {
    await this.page.getByRole('tab', { name }).click();
  }

  async click(name: string) {
    await this.page.getByRole('button', { name, exact: true }).click();
  }

  /** Picks from an open menu. The menu hands the focus back on a timer, which must not cut into what follows. */
  async pick(item: Locator) {
    await item.click();
    await expect(this.page.getByRole('menu')).toBeHidden();
    await this.page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  }

  async tabTo(control: Locator) {
    const isFocused = () => control.evaluate((element) => element === document.activeElement);
    for (let presses = 0; presses < 80 && !(await isFocused()); presses++) await this.page.keyboard.press('Tab');
    await expect(control).toBeFocused();
  }

  /** The page takes on its new layout with the next frame. */
  async resize(size: { width: number; height: number }) {
    await this.page.setViewportSize(size);
    await expect.poll(() => this.page.evaluate(() => innerWidth)).toBe(size.width);
    await this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  }

  async setText(text: string) {
    await this.editor.click();
    await this.page.keyboard.press('ControlOrMeta+a');
    if (text === '') return this.page.keyboard.press('Delete');
    await paste(this.editor, text);
  }

  /** The editor draws only the lines in view, so this suits short texts. */
  async text() {
    return (await this.editor.locator('.cm-line:not(:has(.cm-placeholder))').allTextContents()).join('\n');
  }

  /** Work that is reloaded before this has only its text to fall back on. */
  async expectSaved() {
    await expect(this.page.getByText('Saved in this browser', { exact: true })).toBeAttached();
  }

  async undo() {
    await this.editor.press('ControlOrMeta+z');
  }

  /** Ends once the page has answered, with a notice or a question. */
  async openFile(name: string, content: string | Buffer) {
    const file = { name, mimeType: 'text/plain', buffer: Buffer.from(content) };
    const hasAnswered = await this.page.evaluateHandle(() => {
      const answers = () => [...document.querySelectorAll('.notice, dialog')];
      const earlier = answers();
      return () => answers().some((answer) => !earlier.includes(answer));
    });
    await this.page.getByTestId('open-file').setInputFiles(file);
    await expect.poll(() => hasAnswered.evaluate((check) => check())).toBe(true);
  }

  /** Clicks a button and gives the file that it downloads. */
  async download(button = 'Download robots.txt') {
    const click = () => this.page.getByRole('button', { name: button, exact: true }).click();
    if (this.isFirefox) return fileOfferedBy(this.page, click);
    const [download] = await Promise.all([this.page.waitForEvent('download'), click()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  /** The table's cells by row, without the headings. */
  rows() {
    return this.table
      .locator('tbody tr')
      .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)));
  }

  /** Firefox is given the same markup, so there axe runs only in the test of the tabs' layouts. */
  async expectAccessible({ inFirefoxToo = false, whileBusy = false } = {}) {
    // What waits for an answer is dimmed on purpose, below the contrast that axe asks for.
    if (!whileBusy) await expect(this.page.locator(BUSY)).toHaveCount(0);
    if (this.isFirefox && !inFirefoxToo) return;
    // The page has no frames, so axe need not open a second one to gather their results.
    const axe = new AxeBuilder({ page: this.page }).setLegacyMode().options({ resultTypes: ['violations'] });
    const { violations } = await (whileBusy ? axe.exclude(BUSY) : axe).analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  }
}

export async function paste(field: Locator, text: string) {
  await field.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    element.dispatchEvent(Object.assign(new Event('paste', { bubbles: true, cancelable: true }), { clipboardData }));
  }, text);
}

/** Playwright misses Firefox's downloads of blobs, so there the file is read from the link that offers it. */
async function fileOfferedBy(page: Page, click: () => Promise<void>) {
  const offered = await page.evaluateHandle(() => {
    const file = { name: '', blob: new Blob() };
    const createUrl = URL.createObjectURL.bind(URL);
    URL.createObjectURL = (blob: Blob) => createUrl((file.blob = blob));
    HTMLAnchorElement.prototype.click = function () {
      file.name = this.download;
    };
    return file;
  });
  await click();
  await expect.poll(() => offered.evaluate(({ name }) => name)).not.toBe('');
  const file = await offered.evaluate(async ({ name, blob }) => ({ name, bytes: [...(await blob.bytes())] }));
  return { name: file.name, bytes: Buffer.from(file.bytes) };
}

/** In Firefox, `fill` assigns a field's value, which React takes for its own doing and ignores. */
function makeFillVisibleToReact() {
  const reassign = ({ target, isTrusted }: Event) => {
    if (isTrusted || !(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return;
    const { value } = target;
    if (target.type === 'file') return;
    target.value = '';
    Reflect.set(Object.getPrototypeOf(target), 'value', value, target);
  };
  addEventListener('input', reassign, true);
}

/** `app` is the site on a first visit. An error in the page, caught by a boundary or not, fails the test. */
export const test = base.extend<{ app: App }>({
  context: async ({ context, browserName }, provide) => {
    if (browserName === 'firefox') await context.addInitScript(makeFillVisibleToReact);
    await provide(context);
  },
  app: async ({ page }, provide) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    // React logs what a boundary caught. The browser's own complaints, as of a failed request, have no arguments.
    page.on('console', (entry) => entry.type() === 'error' && entry.args().length > 0 && errors.push(entry.text()));
    const app = new App(page);
    await app.open();
    await provide(app);
    expect(errors).toEqual([]);
  },
});

export { expect };
