import { writeFileSync } from 'node:fs';
import type { Browser, Locator, Page } from '@playwright/test';
import { inMiB, open, residentMiB } from '../browser.ts';
import { ms, report, timeAsync } from '../measure.ts';

/** `visit` plays on a first visit to the page. `size` names its input in the report. */
export type Scene = (
  scratch: string,
  visit: (size: string, play: (visit: Visit) => Promise<void>) => Promise<void>,
) => Promise<void> | void;

const MOST_MS = 200;
const NOTICE = '[role="log"] .notice';
/** Saving and the other panels follow an answer, and their holds count too. Any later one counts for the next step. */
const AFTERMATH_MS = 600;
/** The browser takes back what is no longer used only once it has been idle for a while. */
const REST_MS = 30_000;
/** Runs in the page. The browser tells only of tasks that take over 50 ms. */
const RECORD_HOLDS = `window.holds = [];
  new PerformanceObserver((tasks) => holds.push(...tasks.getEntries().map(({ duration }) => duration)))
    .observe({ type: 'longtask' })`;

/** A user at the built page, with a stopwatch. */
export class Visit {
  private mostMiB = 0;

  private constructor(
    readonly page: Page,
    private readonly browser: Browser,
    private readonly size: string,
  ) {}

  static async play(
    browser: Browser,
    site: string,
    size: string,
    play: (visit: Visit) => Promise<void>,
  ): Promise<void> {
    const page = await open(browser, site);
    try {
      await page.context().grantPermissions(['clipboard-write']);
      await page.addInitScript(RECORD_HOLDS);
      await page.evaluate(RECORD_HOLDS);
      await play(new Visit(page, browser, size));
    } finally {
      await page.close();
    }
  }

  /** Does something, and reports how long it takes until an element says `words`. */
  async time(work: string, act: () => Promise<unknown>, selector: string, words = ''): Promise<void> {
    const answered = await timeAsync(() => act().then(() => this.until(selector, words)));
    await this.page.waitForTimeout(AFTERMATH_MS);
    this.mostMiB = Math.max(this.mostMiB, await residentMiB(this.browser));
    const longest = Math.max(0, ...(await this.page.evaluate<number[]>('holds.splice(0)')));
    const held = longest > 0 ? ms(longest) : 'under 50 ms';
    report(`${work}, ${this.size}`, `${ms(answered)}, holds the page ${held}`, {
      text: `${MOST_MS} ms or less`,
      isMet: longest <= MOST_MS,
    });
  }

  /** The same until a new notice shows. */
  async timeToNotice(work: string, act: () => Promise<unknown>): Promise<void> {
    await this.page
      .locator(NOTICE)
      .evaluateAll((notices) => notices.forEach((old) => old.setAttribute('data-seen', '')));
    await this.time(work, act, `${NOTICE}:not([data-seen])`);
  }

  /** Looks on every frame, and cheaply: a locator that waits would hold the page itself. */
  async until(selector: string, words = ''): Promise<void> {
    await this.page.waitForFunction(
      (wanted) =>
        [...document.querySelectorAll(wanted.selector)].some(({ textContent }) => textContent.includes(wanted.words)),
      { selector, words },
    );
  }

  async click(role: Parameters<Page['getByRole']>[0], name: string | RegExp): Promise<void> {
    await this.page.getByRole(role, { name, exact: true }).first().click();
  }

  /** By its path, since Playwright would hold the page to unpack a file's contents there. */
  async choose(picker: string, path: string, text: string): Promise<void> {
    writeFileSync(path, text);
    await this.page.getByTestId(picker).setInputFiles(path);
  }

  /** Selects all in a field, and gives the action that pastes `text` over it. */
  async readyToPaste(field: Locator, text: string): Promise<() => Promise<void>> {
    await field.click();
    await this.page.keyboard.press('ControlOrMeta+a');
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.evaluate('new Promise((resolve) => setTimeout(resolve, 200)).then(() => (holds.length = 0))');
    return () => this.page.keyboard.press('ControlOrMeta+v');
  }

  async reportMemory(): Promise<void> {
    await this.page.waitForTimeout(REST_MS);
    const rested = await residentMiB(this.browser);
    report(`memory, ${this.size}`, `${inMiB(this.mostMiB)} at most after a step, ${inMiB(rested)} after a rest`);
  }
}
