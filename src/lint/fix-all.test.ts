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
  'Usr-agent: see the list below',
  'User-agents: all are welcome',
  'Allot: 4',
  'Disallow: /c // Disallow: /d',
  'Disallow: /help/allow: x',
  'Disallow: https//example.com/c',
  'Disallow: jpg',
  'Sitemap: undefined/sitemap.xml',
  'Sitemap: /var/www/html/sitemap.xml',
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
  const context = { site: 'https://example.com' };
  expect(fixAll(parse(text), context).text).toBe(text);
  expect(lint(parse(text), context).filter((problem) => problem.line === 3 && problem.fixes.length > 0)).not.toEqual(
    [],
  );
});

it.each([
  [lines('User agent GPTBot', 'Disallow: /a/'), lines('User-agent: GPTBot', 'Disallow: /a/')],
  [lines('User_agent: OurBot', 'Disallow: /a/'), lines('User-agent: OurBot', 'Disallow: /a/')],
  ['User-agent: * Disallow: /a/ Crawl-delay: 2\n', star('Disallow: /a/', 'Crawl-delay: 2')],
  ['User-agent: *\\nDisallow: /a/\\n\n', star('Disallow: /a/')],
  [lines('User-agent: *<br>', 'Disallow: /a/<br>'), star('Disallow: /a/')],
  [star('Disallow: index.php', 'Disallow: /a/\u00A0'), star('Disallow: /index.php', 'Disallow: /a/ ')],
])('mends %j', (text, mended) => {
  expect(fixAll(parse(text)).text).toBe(mended);
});
