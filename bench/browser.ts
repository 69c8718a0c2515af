import { readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import { figure } from './measure.ts';

export async function open(browser: Browser, address: string, text = ''): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 820 }, serviceWorkers: 'block' });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(`window.text = ${JSON.stringify(text)}`);
  await page.goto(address, { waitUntil: 'networkidle' });
  return page;
}

export async function openText(page: Page, text: string): Promise<void> {
  await page
    .getByTestId('open-file')
    .setInputFiles({ name: 'robots.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await page.getByText(/^Opened/).waitFor();
}

/** Looks on every frame. A locator would look ever less often, and add up to half a second. */
export const totalSays = (page: Page, words: string): Promise<unknown> =>
  page.waitForFunction((start) => document.querySelector('.access-table .total')?.textContent.startsWith(start), words);

export async function importList(page: Page, file: string, size: number): Promise<void> {
  await page.getByTestId('import-files').setInputFiles(file);
  await page.getByRole('navigation').getByText(figure(size).slice(0, -1)).waitFor();
  await totalSays(page, 'may ');
}

/** The resident size of the page's process, which its workers share. Read from /proc, so 0 except on Linux. */
export async function residentMiB(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const sizes = processInfo
    .filter(({ type }) => type === 'renderer' && process.platform === 'linux')
    .map(({ id }) => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]) / 1024);
  return Math.max(0, ...sizes);
}

export const inMiB = (size: number): string => (size > 0 ? `${figure(size)} MiB` : 'memory not measured');

export const memoryOf = async (browser: Browser): Promise<string> => inMiB(await residentMiB(browser));
