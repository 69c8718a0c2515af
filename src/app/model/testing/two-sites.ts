import { expect } from 'vitest';
import { originOf } from '../../../url/site.ts';
import { pin } from '../pins.ts';
import { Browser, fileOf, listed } from './browser.ts';

export const [A, B] = ['https://a.example', 'https://b.example'];
export const A_TEXT = `${fileOf('a')}# edited`;
export const B_TEXT = 'User-agent: *\nDisallow: /b';

export const workOf = (draft) => ({
  name: draft.name,
  text: draft.text,
  site: originOf(draft.site),
  urls: draft.urls,
  pins: draft.expectations.map(({ url }) => url),
  list: listed(draft),
});
export const OF_A = { name: 'A', text: A_TEXT, site: A, urls: '/typed', pins: ['/pinned'], list: ['/listed'] };
export const OF_B = { name: undefined, text: B_TEXT, site: B, urls: '/', pins: [], list: [] };
export const COPY_OF_A = { ...OF_A, name: 'A (earlier)' };

/** Site A, pasted and worked on. */
export async function workOnA(address = A) {
  const tab = await new Browser().newTab();
  tab.paste(fileOf('a'));
  tab.typeSite(address);
  tab.typeUrls('/typed');
  pin(tab.model, 'Googlebot', '/pinned', true);
  await tab.import('/listed');
  tab.desk.change('', { name: 'A' });
  tab.type('# edited');
  return tab;
}

const inOrder = (drafts) => drafts.toSorted((a, b) => a.text.localeCompare(b.text));
export const expectDrafts = (tab, ...drafts) =>
  expect.poll(async () => inOrder((await tab.drafts()).map(workOf))).toEqual(inOrder(drafts));
