import { expect, test, vi } from 'vitest';
import { summaryParts } from '../../analysis/standing.ts';
import { textOf } from '../../base/message.ts';
import { fixAll } from '../../lint/fix-all.ts';
import { parse } from '../../robots/parse.ts';
import { readExpectationFields } from './expectation-fields.ts';
import { findHarms } from './leaving/harms.ts';
import { warnOfHarms } from './leaving/warn.ts';
import { readFragment, writeFragment } from './links/link-format.ts';
import { loadExpectations } from './load-expectations.ts';
import { pinnedAccess, pinPart, unpinPart } from './part-pins.ts';
import { isPinOf, mayLeave, pin } from './pins.ts';
import { Browser, fileOf } from './testing/browser.ts';

const [, training, answers] = summaryParts;
const POLICY = 'version 2\nblocked @ai-training everywhere\nallowed Googlebot under /café/\nallowed @ads /';

test('a policy that is loaded on the example follows the user to their file, a reload and a link', async () => {
  const tab = await new Browser().newTab();
  loadExpectations(tab.model, 'policy.txt', POLICY);
  const { expectations } = tab.draft;
  expect(expectations).toHaveLength(3);
  loadExpectations(tab.model, 'policy.txt', POLICY);
  await tab.open(fileOf('a'));
  const { draft } = await tab.reload();
  expect(draft.expectations).toEqual(expectations);
  expect((await readFragment(await writeFragment(draft))).expectations).toEqual(expectations);
});

test('a file without expectations is not called loaded', async () => {
  const tab = await new Browser().newTab();
  loadExpectations(tab.model, 'policy.txt', '# to do');
  expect(tab.lastNotice.words).toBe('`policy.txt` has no pins in it.');
});

test('a part is pinned and unpinned whole, and other pins stay', async () => {
  const tab = await new Browser().newTab();
  pin(tab.model, 'GPTBot', '/', false);
  pinPart(tab.model, answers, 'blocked');
  pinPart(tab.model, answers, 'allowed');
  expect(tab.draft.expectations.map((one) => one.purpose ?? one.agent)).toEqual(['GPTBot', 'ai-search', 'user-fetch']);
  expect(pinnedAccess(tab.draft.expectations, answers, 'partly')).toBe('allowed');
  expect(pinnedAccess(tab.draft.expectations.slice(0, 2), answers, 'allowed')).toBeUndefined();
  expect(pinnedAccess(tab.draft.expectations, training, 'blocked')).toBeUndefined();
  unpinPart(tab.model, answers);
  expect(tab.draft.expectations).toEqual([{ agent: 'GPTBot', url: '/', allowed: false }]);
});

test('a pin on one page neither stands for nor replaces one on all that starts with it', async () => {
  const tab = await new Browser().newTab();
  loadExpectations(tab.model, 'policy.txt', 'version 2\nblocked GPTBot everywhere');
  expect(isPinOf(tab.draft.expectations[0], 'GPTBot', '/')).toBe(false);
  pin(tab.model, 'GPTBot', '/', false);
  expect(tab.draft.expectations).toHaveLength(2);
});

test('the warning before a download gives an example, as the table would show it', async () => {
  const tab = await new Browser().newTab();
  await tab.open('User-agent: *\nDisallow: /café/menu');
  loadExpectations(tab.model, 'policy.txt', 'version 2\nallowed Googlebot under /caf%C3%A9/');
  expect(await mayLeave(tab.model, 'Download')).toBe(false);
  expect(tab.questions.at(-1).items.map(textOf)).toEqual([
    'Every address that starts with `/café/` must stay allowed for Googlebot, but line 2 blocks `/café/menu`.',
  ]);
});

test('a long check before a download answers for the text that leaves, and never traps the file', async () => {
  const tab = await new Browser().newTab();
  await tab.open(`# ${'long '.repeat(5000)}\nUser-agent: *\n`);
  pin(tab.model, 'Googlebot', '/a', true);
  const download = (meanwhile) => {
    const once = vi.fn().mockImplementationOnce(meanwhile);
    return mayLeave({ ...tab.model, findHarmsInWorker: async (input) => (await once(), findHarms(input)) }, 'Download');
  };
  expect(await download(() => {})).toBe(true);
  expect(await download(() => tab.type('Disallow: /a'))).toBe(false);
  tab.answers.push('go');
  expect(await download(() => Promise.reject(new Error('No worker')))).toBe(true);
  expect(await download(() => tab.open('# Another draft'))).toBe(false);
  expect(tab.questions.map(({ title }) => title)).toEqual([
    'This file breaks 1 pin',
    'This file could not be checked against your pins and URLs',
  ]);
});

test('what is asked for during a long check is done once each, or is said to be stopped', async () => {
  const tab = await new Browser().newTab();
  await tab.open(`# ${'long '.repeat(5000)}\nUser-agent: *\n`);
  pin(tab.model, 'Googlebot', '/a', true);
  const saveAnd = async (verbs, meanwhile = async () => {}) => {
    const others = [];
    const once = vi.fn().mockImplementationOnce(async () => {
      others.push(...verbs.map((verb) => warnOfHarms(model, verb)));
      await meanwhile();
    });
    const model = { ...tab.model, findHarmsInWorker: async (input) => (await once(), findHarms(input)) };
    return [await warnOfHarms(model, 'Save'), ...(await Promise.all(others))];
  };
  expect(await saveAnd(['Download', 'Download', 'Save'])).toEqual([true, true, false, false]);
  expect(await saveAnd(['Copy'], () => tab.open('# Another draft'))).toEqual([false, false]);
  expect(tab.notices.map(({ words }) => words).filter((words) => words.includes('stopped'))).toEqual([
    'Save was stopped, since it was for the draft that you left.',
    'Copy was stopped, since it was for the draft that you left.',
  ]);
});

test('Fix all leaves out a fix that would break a pin', () => {
  const robots = parse('User-agent: *\nDisallow: products/old\nDisallow: cart/\n');
  const expectations = [{ purpose: 'search', url: '/products/', under: true, allowed: true }];
  expect(fixAll(robots).text).toContain('Disallow: /products/old');
  expect(fixAll(robots, { expectations }).text).toBe('User-agent: *\nDisallow: products/old\nDisallow: /cart/\n');
});

test('the form reads a path as people type it, and takes no pattern for one', () => {
  const read = (typed) =>
    readExpectationFields({ subject: { agent: '*' }, allowed: true, extent: 'under', typed }, null);
  expect(read(' ')).toBeNull();
  for (const typed of ['café/', 'https://shop.example/café/'])
    expect(read(typed)).toMatchObject({ url: '/caf%C3%A9/' });
  expect(() => read('/products/*')).toThrow('plain path');
});

test('a name that may be a typing mistake is loaded with a remark', async () => {
  const tab = await new Browser().newTab();
  loadExpectations(tab.model, 'policy.txt', 'allowed Googelbot /');
  expect([tab.draft.expectations.length, tab.lastNotice.words]).toEqual([
    1,
    expect.stringContaining('not a known crawler'),
  ]);
});

test('another site’s address is not pinned as a path of this one', () => {
  const read = (typed) =>
    readExpectationFields({ subject: { agent: '*' }, allowed: true, extent: 'under', typed }, 'https://a.example');
  expect(() => read('https://staging.a.example/x')).toThrow('on another site');
  expect(read('https://a.example/x').url).toBe('/x');
});
