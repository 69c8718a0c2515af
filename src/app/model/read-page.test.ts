import { expect, test } from 'vitest';
import { pageOf } from '../../fetch/testing/pages.ts';
import { copyPageToForm, fetchAndReadPage, pastePage, selectPage, selectReading, selectServed } from './read-page.ts';
import { Browser } from './testing/browser.ts';

const START = 'https://example.com/start';

async function tabAt(pageUrl) {
  const tab = await new Browser().newTab();
  const fill = (changes) => tab.desk.change('', { meta: { ...tab.draft.meta, ...changes } });
  const fetch = (answer) =>
    fetchAndReadPage({ ...tab.model, fetchPage: async () => pageOf('', { url: pageUrl, ...answer }) });
  fill({ pageUrl });
  return { tab, fill, fetch, select: (selector) => selector(tab.desk.state) };
}

test('how a fetched address is served outlasts other choices, but not the address', async () => {
  const { tab, fill, fetch, select } = await tabAt(START);
  const form = tab.draft.meta;
  const redirects = [START, 'https://example.com/via'].map((url) => ({ url, status: 301 }));
  await fetch({ url: 'https://example.com/end', redirects, headers: [['content-type', 'application/pdf']] });
  expect(tab.draft.meta).toBe(form);
  const served = {
    status: 200,
    type: 'application/pdf',
    redirectedTo: ['https://example.com/via', 'https://example.com/end'],
  };
  expect(select(selectReading).served).toEqual(served);

  fill({ allRobots: { noindex: '' } });
  expect([select(selectReading), select(selectServed)]).toEqual([null, served]);
  fill({ pageUrl: 'https://example.com/end' });
  expect(select(selectServed)).toEqual(served);
  fill({ pageUrl: '/other', allRobots: form.allRobots });
  expect([select(selectReading), select(selectServed), select(selectPage).reading]).toEqual([null, null, null]);
});

test.each([
  [false, ['meta-ambiguous']],
  [true, []],
])('with every header in sight: %s, what follows a prefix gives %j', async (allHeaders, codes) => {
  const { fetch, select } = await tabAt(START);
  await fetch({ allHeaders, headers: [['x-robots-tag', 'bingbot: nofollow, noindex']] });
  expect(select(selectReading).findings.map(({ code }) => code)).toEqual(codes);
});

test('a paste stays when its address is typed, and goes with one that is refused', async () => {
  const { tab, fill, select } = await tabAt('');
  pastePage(tab.model, 'HTTP/2 404\nx-robots-tag: noindex');
  fill({ pageUrl: '/a' });
  expect(select(selectServed).status).toBe(404);
  pastePage(tab.model, 'some words');
  expect([select(selectReading), select(selectServed)]).toEqual([null, null]);
});

test('a paste follows its redirect, but does not answer for another address', async () => {
  const { tab, fill, select } = await tabAt(START);
  pastePage(tab.model, 'HTTP/2 301\nlocation: /end\n\nHTTP/2 404\nx-robots-tag: noindex');
  fill({ pageUrl: '/other.pdf' });
  expect([select(selectReading), select(selectServed)]).toEqual([null, null]);
  copyPageToForm(tab.model);
  expect([tab.draft.meta.allRobots, select(selectServed)]).toEqual([{ noindex: '' }, null]);
  fill({ pageUrl: 'https://example.com/end' });
  expect(select(selectReading).served.status).toBe(404);
  fill({ allRobots: {} });
  expect(select(selectServed).status).toBe(404);
});
