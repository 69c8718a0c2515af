import { expect, test } from 'vitest';
import { rangesByAgent } from '../../../crawlers/address-lists.ts';
import { logged } from '../../../lists/visitors/testing/logs.ts';
import { Browser } from '../testing/browser.ts';
import { addressListsAmong, fetchAddressLists, takeAddressLists } from './address-lists.ts';

const listing = (range) => JSON.stringify({ prefixes: [{ ipv4Prefix: range }] });
const AGENTS = ['GPTBot', 'bingbot', 'FeedFetcher-Google'];
const rangesOf = ({ desk }) => Object.fromEntries(rangesByAgent(AGENTS, desk.state.passing.addressLists));

test.each([
  ['an operator’s list', listing('192.0.2.0/24'), true],
  ['a plain list', '# Ours\n192.0.2.1\n2001:db8::/32\n', true],
  ['a log', logged('GPTBot', '/'), false],
  ['a log in JSON', '{"remote_addr":"192.0.2.1","request":"GET / HTTP/1.1"}\n', false],
  ['a list of paths', '/a\n/b', false],
])('a drop tells %s from a list of addresses', async (_, text, isList) => {
  expect(await addressListsAmong([new File([text], 'gptbot.json')])).toHaveLength(Number(isList));
});

test('a file goes to the crawler that its name or the user gives, and a later one replaces it', async () => {
  const tab = await new Browser().newTab();
  await tab.import(logged('GPTBot', '/') + logged('bingbot', '/') + logged('OddBot/1', '/'));
  await takeAddressLists(tab.model, [new File([listing('192.0.2.0/24')], 'gptbot.json'), new File(['<p>'], 'a.html')]);
  expect([rangesOf(tab), tab.lastNotice.tone]).toEqual([{ GPTBot: ['192.0.2.0/24'] }, 'error']);
  tab.answers.push('GPTBot');
  await takeAddressLists(tab.model, [new File(['203.0.113.0/24'], 'saved.txt')]);
  expect(tab.questions[0].choices.map(({ id }) => id)).toEqual(['GPTBot', 'bingbot']);
  expect(rangesOf(tab)).toEqual({ GPTBot: ['203.0.113.0/24'] });
});

test('a crawler with three lists takes them one by one, and is not checked by a part', async () => {
  const tab = await new Browser().newTab();
  await tab.import(logged('FeedFetcher-Google', '/'));
  const take = (name, range) =>
    takeAddressLists(tab.model, [new File([listing(range)], `user-triggered-${name}.json`)]);
  await take('fetchers', '192.0.2.0/24');
  expect(rangesOf(tab)).toEqual({});
  expect(tab.lastNotice.words).toBe('Took the addresses of FeedFetcher-Google. To check them all, add 2 more lists.');
  await take('fetchers-google', '198.51.100.0/24');
  await take('agents', '203.0.113.0/24');
  expect(rangesOf(tab)).toEqual({ 'FeedFetcher-Google': ['192.0.2.0/24', '198.51.100.0/24', '203.0.113.0/24'] });
});

test('a list that cannot be fetched leaves its crawler unchecked, and says so', async () => {
  const browser = new Browser();
  browser.web.set('https://openai.com/gptbot.json', listing('192.0.2.0/24'));
  const tab = await browser.newTab();
  await fetchAddressLists(tab.model, ['GPTBot', 'bingbot']);
  expect(rangesOf(tab)).toEqual({ GPTBot: ['192.0.2.0/24'] });
  expect(tab.lastNotice.words).toContain('leaves bingbot unchecked');
});
