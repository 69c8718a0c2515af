import { expect, test } from 'vitest';
import { namesIn, readAgent, resolveAgent } from './resolve.ts';

const CHROME =
  'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36';

test.each([
  ['gptbot', 'GPTBot'],
  [' Googlebot ', 'Googlebot'],
  ['Googlebot-Image/1.0', 'Googlebot-Image'],
  [
    'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; bingbot/2.0; +http://www.bing.com/bingbot.htm) Chrome/116.0',
    'bingbot',
  ],
  ['Mozilla/5.0 (compatible; Yahoo! Slurp; http://help.yahoo.com/help/us/ysearch/slurp)', 'Slurp'],
  ['Mozilla/5.0 (compatible; YandexImages/3.0; +http://yandex.com/bots)', 'YandexImages'],
  ['Screaming Frog SEO Spider/21.0', 'Screaming Frog SEO Spider'],
  ['Mozilla/5.0 (compatible; NewBot/1.0; +https://example.com/googlebot)', 'NewBot'],
  ['NewBot/1.0 (like Googlebot)', 'NewBot'],
  ['TelegramBot (like TwitterBot)', 'TelegramBot'],
  ['User-Agent: GPTBot', 'GPTBot'],
  ['"Googlebot"', 'Googlebot'],
  ['"user-agent": "Mozilla/5.0 (compatible; GPTBot/1.2; +https://openai.com/gptbot)",', 'GPTBot'],
  ['Googlebot Smartphone', 'Googlebot'],
  ['Googlebot Images', 'Googlebot-Image'],
  ['Bing Bot', 'bingbot'],
  [`${CHROME} YisouSpider/5.0`, 'YisouSpider'],
  [`${CHROME} (+https://www.reader.example/about)`, 'reader.example'],
  ['Mozilla/4.0 (compatible; MSIE 6.0; Windows NT 5.1; NewCrawler)', 'NewCrawler'],
  ['curl/8.5.0', 'curl'],
  ['My Bot', 'My Bot'],
  ['constructor', 'constructor'],
  ['', '*'],
])('%j means %s', (name, token) => {
  expect(resolveAgent(name).token).toBe(token);
});

test.each([
  CHROME,
  `User-Agent: ${CHROME} Edg/140.0.0.0`,
  'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0',
  'Mozilla/5.0 (Linux; Android 11; CUBOT X50) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0.0.0 Mobile Safari/537.36',
  'Mozilla/5.0 (compatible; MSIE 10.0; Windows NT 6.1; Trident/6.0)',
])("a browser's header is no crawler: %s", (header) => {
  expect([readAgent(header), resolveAgent(header).token]).toEqual([null, '*']);
});

test.each([
  ['GPTBot, ClaudeBot', ['GPTBot', 'ClaudeBot']],
  ['GPTBot,My Bot ,CCBot,', ['GPTBot', 'My Bot', 'CCBot']],
  ['GPTBot, CCBot and ClaudeBot', ['GPTBot', 'CCBot', 'ClaudeBot']],
  ['User-agent: GPTBot User-agent: CCBot', ['GPTBot', 'CCBot']],
  ['Screaming Frog SEO Spider, GPTBot', ['Screaming Frog SEO Spider', 'GPTBot']],
  ['Googlebot Smartphone', ['Googlebot Smartphone']],
  ['GPTBot,', ['GPTBot,']],
  [CHROME, [CHROME]],
])('%j names %j', (typed, names) => {
  expect(namesIn(typed)).toEqual(names);
});
