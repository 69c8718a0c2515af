import { join } from 'node:path';
import { buildSite } from '../audit.ts';
import { figure } from '../measure.ts';
import { importLists, writeLists } from './lists.ts';
import type { Scene, Visit } from './visit.ts';

async function check(user: Visit, folder: string): Promise<void> {
  await user.click('button', 'Check the pages');
  const choose = (): Promise<void> => user.page.getByTestId('check-folder').setInputFiles(folder);
  await user.time('check the pages', choose, '[role="log"]', 'Checked');
}

/** Check the pages, on a built folder. */
export const pages: Scene = async (scratch, visit) => {
  const folderOf = (size: number): string => join(scratch, `site-${size}`);
  for (const size of [500, 5000]) {
    buildSite(folderOf(size), size, 40);
    await visit(`${figure(size)} pages`, async (user) => {
      await user.page.getByRole('textbox', { name: 'Site address' }).fill('shop.example.org');
      await check(user, folderOf(size));
    });
  }
  await visit('500 pages and 1,000,000 URLs', async (user) => {
    await importLists(user, writeLists(scratch, 1_000_000));
    await check(user, folderOf(500));
    await user.until('[aria-label="Imported list"]', 'The list is saved');
    await user.time('reload', () => user.page.reload(), '.access-table .total', 'may ');
  });
};
