import { join } from 'node:path';
import type { Sample } from '../inputs.ts';
import { files, sizeOf } from './file.ts';
import type { Scene, Visit } from './visit.ts';

/** Edits by a click, templates and Tidy. Past the limit on what crawlers read, an answer may be a refusal. */
export const edits: Scene = async (scratch, visit) => {
  for (const sample of files) await visit(sizeOf(sample), (user) => play(user, sample, scratch));
};

async function play(user: Visit, sample: Sample, scratch: string): Promise<void> {
  const { page } = user;
  const open = (): Promise<void> => user.choose('open-file', join(scratch, 'robots.txt'), sample.text);
  await user.time('open the file', open, '[role="log"]', 'Opened');
  const urls = page.getByRole('textbox', { name: 'URLs to test' });
  await user.time('type a URL', () => urls.fill('/winter/boots'), '.access-table', '/winter/boots');

  await user.time('offer edits for a URL', () => user.click('button', /^(Block|Allow) this URL/), '[role="menuitem"]');
  await user.timeToNotice('block a URL', () => user.click('menuitem', /^(Block|Allow) /));
  await user.time('show the crawlers', () => user.click('tab', 'Crawlers'), '.all-ai');
  await user.timeToNotice('keep all AI out', () => page.locator('.all-ai input').click());
  await user.time('write server rules', () => user.click('button', 'Enforce on the server'), 'dialog .callout');
  await page.keyboard.press('Escape');

  const choose = async (template: string): Promise<void> => {
    await user.click('button', 'Templates');
    await user.click('menuitem', new RegExp(template));
  };
  const PREVIEWED = 'dialog table, dialog [role="alert"]';
  await user.time('preview a template that adds', () => choose('Search yes, AI training no'), PREVIEWED);
  await page.keyboard.press('Escape');

  await user.time('preview Tidy', () => user.click('button', 'Tidy'), '.rewrite-steps');
  await user.timeToNotice('apply Tidy', () => user.click('button', /^Apply/));

  await user.time('preview a template that replaces', () => choose('WordPress'), PREVIEWED);
  await user.timeToNotice('apply it', () => user.click('button', 'Replace my file'));
  await user.time('show the changes', () => user.click('tab', /^Changes/), '.change-list');
  await user.timeToNotice('undo the template', () => user.click('button', /^Undo/));
}
