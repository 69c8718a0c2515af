import maintained from 'crawler-user-agents';
import { expect, test } from 'vitest';
import { parse } from '../robots/parse.ts';
import { addressListsOf, crawlersListedIn } from './address-lists.ts';
import { cachingOf } from './caching.ts';
import { agentCalled } from './resolve.ts';
import { robotNamed } from './robot-name.ts';

const SAFARI = 'AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0.0.0 Safari/537.36';

test.each([
  ['Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; GPTBot/1.2; +https://openai.com/gptbot)', 'GPTBot'],
  ['Mozilla/5.0 (compatible; BINGBOT/2.0)', 'bingbot'],
  ['Mozilla/5.0 zgrab/0.x', 'zgrab'],
  ['Mozilla/5.0 (l9scan/2.0.93; +https://leakix.net)', 'l9scan'],
  ['WordPress/6.7.1; https://example.com', 'WordPress'],
  ['Feedbin - 1 subscribers', 'Feedbin'],
  ['LumiBot 2.0', 'LumiBot'],
  ['binlar_2.6.3 (test@example.com)', 'binlar'],
  ['Python/3.8 aiohttp/3.7.2', 'aiohttp'],
  ['Feedly/1.0 (+http://www.feedly.com/fetcher.html; like FeedFetcher-Google)', 'Feedly'],
  [`Mozilla/5.0 (X11; Linux x86_64) ${SAFARI} flyriverbot/1.1`, 'flyriverbot'],
  ['Mozilla/5.0 (compatible; +http://tweetedtimes.com)', 'tweetedtimes.com'],
  ['Mozilla/5.0 (compatible; jane.doe@example.com)', 'example.com'],
  ['Odd#Bot: Disallow/1', 'Odd'],
  ['Mozilla/5.0', '*'],
  [`Mozilla/5.0 (Windows NT 10.0; Win64; x64) ${SAFARI}`, null],
  [`Mozilla/5.0 (Linux; Android 10; CUBOT_X30) ${SAFARI}`, null],
  [`Mozilla/5.0 (Linux; Android 7.0; wv) ${SAFARI} MicroMessenger/7.0.6 Process/tools NetType/WIFI`, null],
  ['Dalvik/2.1.0 (Linux; U; Android 13; SM-A536B Build/TP1A.220624.014)', null],
  ['Lynx/2.8.7rel.2 libwww-FM/2.14 SSL-MM/1.4.1 OpenSSL/1.0.1f', null],
])('%s is %s', (header, name) => expect(robotNamed(header)).toBe(name));

test.each(['+', '%20'])('a header with %s for each space has the same name', (space) => {
  const browser = `Mozilla/5.0 (Windows NT 10.0; Win64; x64) ${SAFARI}`;
  const headers = [browser, `${browser} flyriverbot/1.1`, 'Screaming Frog SEO Spider/20.0', 'LumiBot 2.0'];
  expect(headers.map((header) => robotNamed(header.replaceAll(' ', space)))).toEqual(headers.map(robotNamed));
});

test("a maintained list's robots get names, and a rule for the name blocks that robot and no other", () => {
  const names = maintained.flatMap(({ instances }) => instances).map(robotNamed);
  const named = names.filter((name) => name !== null && name !== '*');
  expect(named.length / names.length).toBeGreaterThan(0.98);
  for (const name of new Set(named)) {
    const robots = parse(`User-agent: ${name}\nDisallow: /`);
    const verdicts = [name, '*'].map((agent) => robots.policyFor(agentCalled(agent)).ruleSet.allows('/'));
    expect([name, ...verdicts]).toEqual([name, false, true]);
  }
});

test('the operators that publish addresses or a caching time are found in the catalogue', () => {
  const listed = `Googlebot-Image AdsBot-Google Google-Agent bingbot GPTBot OAI-SearchBot ChatGPT-User OAI-AdsBot ClaudeBot
    PerplexityBot Perplexity-User Applebot CCBot DuckDuckBot DuckAssistBot Amazonbot Amzn-SearchBot Amzn-User
    MistralAI-User MistralAI-Index SeznamBot MojeekBot AhrefsBot`;
  expect(listed.split(/\s+/).filter((token) => addressListsOf(token).length === 0)).toEqual([]);
  expect(['Bytespider', 'YandexBot', 'OddBot'].flatMap(addressListsOf)).toEqual([]);
  const caching = 'Googlebot GPTBot PerplexityBot meta-externalagent Amazonbot DuckAssistBot SemrushBot SeznamBot';
  expect(caching.split(' ').filter((token) => !cachingOf(token))).toEqual([]);
});

test.each([
  ['lists/gptbot (1).json', 'GPTBot'],
  ['googlebot.json', 'Googlebot-Image'],
  ['common-crawlers.json', 'Googlebot'],
  ['bots.json', 'ClaudeBot'],
  ['ranges.json', undefined],
])('a list saved as %s is for %s', (file, token) => {
  if (token) expect(crawlersListedIn(file)).toContain(token);
  else expect(crawlersListedIn(file)).toEqual([]);
});
