import { readFileSync } from 'node:fs';
import { createStore, get, set } from 'idb-keyval';
import { expect, test } from 'vitest';
import { textOf } from '../../../base/message.ts';
import { describeRemark, SKIP_REASONS } from '../../../formats/remarks.ts';
import { toUrlList } from '../../../lists/list-builder.ts';
import { fc } from '../../../robots/testing/arbitraries.ts';
import { describeBaseline } from '../baseline.ts';
import { Browser, listed } from '../testing/browser.ts';
import { readSaved } from './format.ts';
import { readSavedList } from './list-format.ts';

/** Work in these forms is out in the world. Never change a fixture: add another for a new version. */
const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8'));
const [first, second] = [fixture('saved-1'), fixture('saved-2')];

const report = { name: 'a.csv', format: 'table', rows: 3, added: 1, folded: 0 };
const firstList = {
  version: 1,
  list: toUrlList([{ origin: '', path: '/listed', clicks: 3 }]),
  results: [
    {
      reports: [
        { ...report, skipped: [{ reason: 'No URL in the row', rows: 2, example: 'x' }], warnings: ['A warning.'] },
      ],
    },
    { leftOut: '`b.pdf`: This is a PDF.' },
  ],
};

async function plant(records, list?) {
  const browser = new Browser();
  for (const [id, record] of Object.entries(records)) await set(id, record, createStore('robotsmith-drafts', 'drafts'));
  if (list) await set('list', list, createStore('robotsmith-lists', 'lists'));
  return browser;
}

test('a draft of version 1 opens whole, with its tab and filter', async () => {
  const tab = await (await plant({ old: first })).newTab();
  const { baseline, ...rest } = first.draft;
  expect(tab.desk.state).toMatchObject({
    draft: { ...rest, baseline: { text: baseline.text } },
    view: { tab: first.tab, filter: first.filter },
  });
  tab.type('# more');
  expect((await tab.reload()).desk.state).toMatchObject({ slot: { id: 'old' }, view: { tab: first.tab } });
  expect(tab.notices).toEqual([]);
});

test.each([
  ['the example', 'example'],
  ['an empty file', 'empty'],
  ['the text as you pasted it', 'pasted'],
  ['the link as it was opened', 'link'],
  ['the file as it was piped in', 'piped'],
  ['the live site, which has no file', 'no-live-file'],
  ['the live file of a.example:8080', 'live'],
  ['robots.txt as it is now on disk', 'on-disk', 'robots.txt as it was found on disk'],
  ['robots.txt as it was opened, which crawlers cannot read (UTF-16)', 'opened'],
  ['old.txt, as crawlers read it (not UTF-8)', 'chosen'],
  ['the version pinned on 3 Sept 2026, 14:05', 'pinned', 'the text as it was on 3 Sept 2026, 14:05'],
])('the baseline %j of version 1 keeps its meaning', (label, kind, words = label) => {
  const { saved, isDamaged } = readSaved({ ...first, draft: { ...first.draft, baseline: { text: '', label } } });
  expect([isDamaged, saved.draft.baseline.source.kind, describeBaseline(saved.draft.baseline)]).toEqual([
    false,
    kind,
    words,
  ]);
});

test('the list of version 1 keeps its URLs and its report', () => {
  const { urls, results } = readSavedList(firstList);
  const [{ skipped, warnings }] = results[0].reports;
  expect(urls).toEqual(firstList.list);
  expect([
    SKIP_REASONS[skipped[0].reason],
    ...[warnings[0], results[1].leftOut].map((remark) => textOf(describeRemark(remark))),
  ]).toEqual(['No URL in the row', 'A warning.', '`b.pdf`: This is a PDF.']);
});

test('that one list goes to the newest draft, once', async () => {
  const browser = await plant({ older: { ...first, savedAt: 1 }, newest: { ...first, savedAt: 2 } }, firstList);
  const tab = await (await browser.newTab()).reload();
  expect((await tab.drafts()).map((draft) => [draft.id, listed(draft)])).toEqual([
    ['newest', ['/listed']],
    ['older', []],
  ]);
  expect(await get('list', createStore('robotsmith-lists', 'lists'))).toBeUndefined();
});

test.each([false, true])('that list opens where there is no draft (storage full: %s)', async (isFull) => {
  const browser = await plant({}, firstList);
  if (isFull) browser.fillStorage();
  expect(listed((await (await browser.newTab()).reload()).draft)).toEqual(['/listed']);
});

test('what version 1 rescued as it closed is opened', async () => {
  const browser = new Browser();
  browser.shared.setItem('robotsmith-rescued:old', JSON.stringify(first));
  expect([(await browser.newTab()).draft.text, browser.shared.length]).toEqual([first.draft.text, 0]);
});

test('a draft of version 2 opens whole', () => {
  expect(readSaved(second)).toEqual({ saved: second, isDamaged: false });
});

test('work from a later release is recovered, and never overwritten', async () => {
  const later = { ...second, version: 3, draft: { ...second.draft, list: null } };
  const tab = await (await plant({ later })).newTab();
  expect(tab.draft).toEqual(later.draft);
  tab.type('# more');
  await tab.reload();
  expect(await get('later', createStore('robotsmith-drafts', 'drafts'))).toEqual(later);
});

test.each([first, second])('damage to any other part never costs the text (version $version)', (stored) => {
  const part = fc.constantFrom(...Object.keys(stored.draft).filter((key) => key !== 'text'));
  fc.assert(
    fc.property(part, fc.anything(), (key, junk) => {
      expect(readSaved({ ...stored, draft: { ...stored.draft, [key]: junk } }).saved.draft.text).toBe(
        stored.draft.text,
      );
    }),
  );
});

test('anything at all reads as a sound draft', () => {
  fc.assert(fc.property(fc.anything(), (junk) => !readSaved(readSaved(junk).saved).isDamaged));
});
