import { expect, test } from 'vitest';
import { parse } from '../../../robots/parse.ts';
import { findProblems } from '../../find-problems.ts';
import { lines, named, testCheck } from '../../testing/cases.ts';

const becomes = (value: string, ...tokens: string[]) => ({
  text: named(value),
  line: 1,
  marks: value,
  fixed: tokens.length > 0 ? [named(...tokens)] : [],
});

testCheck('agent-all', {
  severity: 'warning',
  rejects: ['all', 'All robots', 'everyone'].map((value) => ({ ...becomes(value, '*'), automatic: false })),
  accepts: [named('*'), named('AllTheWeb')],
});

testCheck('agent-list', {
  severity: 'error',
  rejects: ['GPTBot, CCBot', 'GPTBot,CCBot', 'GPTBot; CCBot', 'GPTBot、CCBot', 'GPTBot CCBot', 'GPTBot and CCBot'].map(
    (value) => becomes(value, 'GPTBot', 'CCBot'),
  ),
  accepts: [
    named('Search and Find'),
    named('GPTBot', 'CCBot'),
    named('Mozilla/5.0 (KHTML, like Gecko)'),
    named('GPTBot # and CCBot, later'),
  ],
});

testCheck('agent-not-a-token', {
  severity: 'warning',
  rejects: [
    becomes('Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)', 'Googlebot'),
    becomes('Mozilla/4.0 (compatible; MSIE 6.0)'),
    becomes('*bot'),
    becomes('FrontPage [NC,OR]', 'FrontPage'),
    becomes('Cutbot;+1.5', 'Cutbot'),
    ...['*GPTBot*', 'GPTBot(OpenAI)', 'GPTBot（OpenAI）', 'GPTBot。', '[GPTBot]'].map((value) =>
      becomes(value, 'GPTBot'),
    ),
    becomes('GoogleーExtended', 'Google-Extended'),
    becomes('"bingbot"', 'bingbot'),
    { ...becomes('Google–Extended', 'Google-Extended'), automatic: true, says: 'not the hyphen' },
    becomes('ChatGPT\u2011User', 'ChatGPT-User'),
    becomes('“Applebot—Extended”', 'Applebot-Extended'),
    becomes('ia\\_archiver', 'ia_archiver'),
    { ...becomes('Some–Robot', 'Some-Robot'), automatic: false },
    ...['\\*', '"*"', '＊', '∗'].map((star) => ({ ...becomes(star, '*'), automatic: false, says: 'every crawler' })),
    { text: named(''), line: 1, severity: 'error', fixed: [named('*')], automatic: false },
    { text: lines('User-agent:', '*', 'Disallow: /a/'), line: 1, severity: 'error', fixed: [named('*')] },
    { text: named('GPTBot', ''), line: 2, fixed: [] },
    { text: named('*') + lines('User-agent:', 'Disallow: /'), line: 3, fixed: [] },
  ],
  accepts: ['*', 'MJ12bot', 'archive.org_bot', 'Googlebot*', 'Googlebot/2.1', 'Яндекс'].map((value) => named(value)),
});

testCheck('agent-has-space', {
  severity: 'error',
  rejects: [
    ...['Googlebot Image', 'Googlebot Images'].map((value) => ({
      ...becomes(value),
      fixed: [named('Googlebot-Image'), named('Googlebot')],
      says: 'Googlebot itself',
    })),
    { text: lines('User-agent: Googlebot Image', 'Disallow: /'), line: 1, says: 'Googlebot may not crawl any page' },
    becomes('Google bot', 'Googlebot'),
    becomes('bingbot mobile', 'bingbot'),
    becomes('* everyone', '*'),
  ],
  accepts: ['Screaming Frog SEO Spider', 'Sogou web spider', 'ChatGPT Agent', 'Kangaroo Bot'].map((value) =>
    named(value),
  ),
});

testCheck('agent-version', {
  severity: 'note',
  rejects: [
    becomes('Googlebot/2.1', 'Googlebot'),
    { ...becomes('Googlebot*', 'Googlebot'), says: 'ignores it' },
    { ...becomes('GPTBot*', 'GPTBot'), says: 'does not address GPTBot' },
  ],
  accepts: [named('*'), named('MJ12bot')],
});

testCheck('agent-misspelt', {
  severity: 'warning',
  rejects: [
    becomes('Googelbot', 'Googlebot'),
    becomes('Gogglebot', 'Googlebot'),
    becomes('GTPBot', 'GPTBot'),
    becomes('GPT-Bot', 'GPTBot'),
    becomes('bingbott', 'bingbot'),
    becomes('Google_Extended', 'Google-Extended'),
  ],
  accepts: [
    ...['GOOGLEBOT', 'hotbot', 'Pingbot', 'SemrushBot-SA', 'Exabot', 'MyBot'].map((value) => named(value)),
    named('Googlebot', 'Googelbot'),
  ],
});

testCheck('agent-partial-name', {
  severity: 'warning',
  rejects: [
    { text: named('google'), line: 1, says: 'Googlebot does not follow' },
    becomes('Bing', 'bingbot'),
    becomes('baidu', 'Baiduspider'),
  ],
  accepts: [named('Yandex'), named('Pinterest'), named('Spider'), named('google', 'Googlebot')],
});

test.each(['“GPTBot”', 'GPTBot, CCBot', 'Google–Extended'])(
  '%s is mended unasked only where its rules work',
  (name) => {
    const isAutomatic = (path) =>
      findProblems(parse(lines(`User-agent: ${name}`, `Disallow: ${path}`))).find(({ line }) => line === 1).fixes[0]
        .automatic;
    expect([isAutomatic('/a/'), isAutomatic('“/”')]).toEqual([true, false]);
  },
);
