import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { midSized, pathsFor, SITE } from '../inputs.ts';
import { figure } from '../measure.ts';
import type { Scene, Visit } from './visit.ts';

export const SIZES = [100_000, 1_000_000];
const ROBOTS = ['Googlebot/2.1', 'bingbot/2.0', 'GPTBot/1.2', 'ClaudeBot/1.0', 'Bytespider'];
const TOTAL = '.access-table .total';

/** An export with clicks, and a log in which a robot asks for each of the same pages by its path alone. */
export function writeLists(scratch: string, size: number): [clicks: string, log: string] {
  const paths = pathsFor(midSized, size);
  const [clicks, log] = [join(scratch, 'Pages.csv'), join(scratch, 'access.log')];
  const logged = (path: string, index: number): string =>
    `66.249.${index % 200}.${index % 251} - - [${10 + (index % 20)}/Nov/2026:10:00:00 +0000] "GET ${path} HTTP/1.1" 200 5120 "-" "${ROBOTS[index % ROBOTS.length]}"\n`;
  writeFileSync(clicks, `Page,Clicks\n${paths.map((path, index) => `"${SITE}${path}",${index % 7}\n`).join('')}`);
  writeFileSync(log, paths.map(logged).join(''));
  return [clicks, log];
}

/** Import and saving, the folder map, Parameters, the cost of an edit, and visitors. */
export const lists: Scene = async (scratch, visit) => {
  for (const size of SIZES) await visit(`${figure(size)} URLs`, (user) => play(user, size, scratch));
};

export async function importLists(user: Visit, files: string[]): Promise<void> {
  await user.page.getByTestId('import-files').setInputFiles(files);
  await user.until('[aria-label="Imported list"]', 'The list is saved');
}

async function play(user: Visit, size: number, scratch: string): Promise<void> {
  const files = writeLists(scratch, size);
  const { page } = user;
  await user.choose('open-file', join(scratch, 'robots.txt'), midSized.text);
  await user.until('[role="log"]', 'Opened');
  await user.time('import and save an export and a log', () => importLists(user, files), TOTAL, 'may ');
  const address = page.getByRole('textbox', { name: 'Site address' });
  await user.time('set a wrong address', () => address.fill('www.example.com'), 'section', 'Not counted');
  await user.time('set the address', () => address.fill(SITE), TOTAL, 'may ');
  await user.time('reload', () => page.reload(), TOTAL, 'may ');
  await user.time(
    'export the table',
    () => Promise.all([page.waitForEvent('download'), user.click('button', 'Export CSV')]),
    TOTAL,
  );

  await user.time('map the folders', () => user.click('radio', 'Folders'), '.folders figure button');
  await user.time('cost of blocking a folder', () => user.click('button', 'Block /news/'), '.edit-cost', 'At stake');
  await user.time('block it', () => user.click('button', 'Block'), '.folders[aria-busy="false"]');
  await user.time('warn of lost clicks', () => user.click('button', /^Download/), 'button', 'Download anyway');
  await user.click('button', 'Keep editing');
  await user.time('go back to the table', () => user.click('radio', 'Table'), TOTAL, 'may ');
  await user.time('map the folders again', () => user.click('radio', 'Folders'), '.folders[aria-busy="false"]');
  await user.time('count the parameters', () => user.click('radio', 'Parameters'), '.parameters table');
  await user.time('count the changed URLs', () => user.click('tab', /^Changes/), '.change-list', 'clicks');
  await user.time('show the visitors', () => user.click('tab', 'Crawlers'), '.visitors', 'requests');

  await user.click('tab', 'Meta tags');
  await page.getByLabel('The page’s URL').fill(`${SITE}/a.pdf`);
  await user.click('radio', /noindex/);
  await user.time('reach of a header', () => user.click('radio', 'Whole site'), '.reached', 'URLs of yours');
  await user.reportMemory();
}
