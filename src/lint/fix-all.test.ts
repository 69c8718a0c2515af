import { expect, it } from 'vitest';
import { parse } from '../robots/parse.ts';
import { fixAll } from './fix-all.ts';
import { lint } from './lint.ts';
import { lines, star } from './testing/cases.ts';

it.each([
  'User agents are welcome',
  'User agent list below',
  'User-agent rules',
  '//User-agent: GPTBot',
  ';User-agent: GPTBot',
  '"userAgent": "*",',
  'Allow Google',
  'Disallow bots',
  'Disallow: GPTBot',
  'Allow: Googlebot',
  'Disallow: noindex',
  'Disallow: utm_source',
  'Disallow: PHPSESSID',
  'Disallow: /blog/*<br>',
  'Disallow: /prix\u00A0bas',
  'Disallow: /a/ # asked for by legal',
])('leaves %j for the owner, with a choice', (line) => {
  const text = star('Disallow: /a/', line, 'Disallow: /b/');
  expect(fixAll(parse(text)).text).toBe(text);
  expect(lint(parse(text)).filter((problem) => problem.line === 3 && problem.fixes.length > 0)).not.toEqual([]);
});

it.each([
  [lines('User agent GPTBot', 'Disallow: /a/'), lines('User-agent: GPTBot', 'Disallow: /a/')],
  [lines('User_agent: OurBot', 'Disallow: /a/'), lines('User-agent: OurBot', 'Disallow: /a/')],
  [lines('User-agent: *<br>', 'Disallow: /a/<br>'), star('Disallow: /a/')],
  [star('Disallow: index.php', 'Disallow: /a/\u00A0'), star('Disallow: /index.php', 'Disallow: /a/ ')],
])('mends %j', (text, mended) => {
  expect(fixAll(parse(text)).text).toBe(mended);
});
