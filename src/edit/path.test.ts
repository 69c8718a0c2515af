import { expect, test } from 'vitest';
import { orRefusal } from '../base/input-error.ts';
import { textOf } from '../base/message.ts';
import { resolveAgent } from '../crawlers/resolve.ts';
import type { RefusalWithOffer } from './attempt.ts';
import { setPath } from './path.ts';
import { targetsOf, type TargetKind } from './path-target.ts';
import { readTargets } from './read-targets.ts';
import { edited } from './testing/lines.ts';

/** `request` reads like "block folder /a/ all". */
function ask(file: string, request: string) {
  const [verb, kind, typed, name] = request.split(' ');
  const agent = name === 'all' ? name : resolveAgent(name);
  return edited(file, (robots) =>
    setPath(robots, { targets: readTargets(kind as TargetKind, typed), allowed: verb === 'allow', agent }),
  );
}

// prettier-ignore
test.each([
  ['block folder drafts all', '', 'UA: *|Disallow: /drafts/|'],
  ['block folder /a/ all', 'UA: *|Disallow:|', 'UA: *|Disallow: /a/|'],
  ['block folder /a/ all', 'UA: *|Crawl-delay: 5|', 'UA: *|Disallow: /a/|Crawl-delay: 5|'],
  ['block folder /a/ all', 'UA: *|Disallow: /x|UA: bingbot|Allow: /|UA: GPTBot|Disallow: /|', 'UA: *|Disallow: /x|Disallow: /a/|UA: bingbot|Allow: /|Disallow: /a/|UA: GPTBot|Disallow: /|'],
  ['block folder /a/ all', 'UA: bingbot|Crawl-delay: 1|UA: *|Allow: /|', 'UA: bingbot|Crawl-delay: 1|Disallow: /a/|UA: *|Allow: /|Disallow: /a/|'],
  ['block folder /a/ GPTBot', 'UA: *|Disallow: /x # why|Crawl-delay: 5|', 'UA: *|Disallow: /x # why|Crawl-delay: 5||UA: GPTBot|Disallow: /x|Disallow: /a/|Crawl-delay: 5|'],
  ['block folder /a/ GPTBot', 'UA: GPTBot|UA: CCBot|Disallow: /x|', 'UA: CCBot|Disallow: /x||UA: GPTBot|Disallow: /x|Disallow: /a/|'],
  ['block folder /a/ AdsBot-Google', 'UA: *|Disallow: /x|', 'UA: *|Disallow: /x||UA: AdsBot-Google|Disallow: /a/|'],
  ['block folder /a/ all', 'UA: *|Allow: /a/open|Disallow: /a/b/|Disallow: /x|', 'UA: *|Disallow: /x|Disallow: /a/|'],
  ['block folder /a/ all', 'UA: *|Allow: /*.css$|', 'UA: *|Allow: /*.css$|Disallow: /a/|Disallow: /a/*.css$|'],
  ['block ending b *', 'UA: *|Allow: /b*$|', 'UA: *|Allow: /b*$|Disallow: /*b$|Disallow: /**b$|Disallow: /b*b$|'],
  ['allow ending .b Googlebot', 'UA: Googlebot|Disallow: /index.html|', 'UA: Googlebot|Disallow: /index.html|Allow: /********.b$|'],
  ['allow folder /a/ all', 'UA: *|Disallow: /a/|Disallow: /x|', 'UA: *|Disallow: /x|'],
  ['allow folder /a/ *', 'UA: *|Disallow: /a/|UA: GPTBot|Disallow: /|', 'UA: *|Disallow:|UA: GPTBot|Disallow: /|'],
  ['allow page /a/b all', 'UA: *|Disallow: /a/|', 'UA: *|Disallow: /a/|Allow: /a/b$|'],
  ['block page /a*b GPTBot', '', 'UA: GPTBot|Disallow: /a%2Ab$|'],
  ['block page /a$ all', '', 'UA: *|Disallow: /a$$|'],
  ['block page /café all', '', 'UA: *|Disallow: /caf%C3%A9$|'],
  ['block type pdf all', '', 'UA: *|Disallow: /*.pdf$|Disallow: /*.pdf?|'],
  ['block ending #x all', '', 'UA: *|Disallow: /*%23x$|'],
  ['block parameter ?sort=up all', '', 'UA: *|Disallow: /*?sort=|Disallow: /*&sort=|'],
  ['block folder /a/b/ GPTBot', 'UA: *|Disallow: /a/|', 'UA: *|Disallow: /a/|'],
  ['block page / all', 'UA: *|Allow: /*|', 'UA: *|Allow: /|Disallow: /$|'],
  ['allow page /?s=a all', 'UA: *|Disallow: /*?*s=* # why|', 'UA: *|Disallow: /*?*s= # why|Allow: /?s=a$|'],
  ['block page /a/b all', 'UA: *|Allow: /a/*|', 'UA: *|Allow: /a/*|Disallow: /a/b$|'],
  ['block type pdf all', 'UA: *|Allow: /open/the/|', 'UA: *|Allow: /open/the/|Disallow: /*.pdf$|Disallow: /*.pdf?|Disallow: /open/the/*.pdf$|Disallow: /open/the/*.pdf?|'],
  ['block folder /a/ *', 'UA: *|Disallow: /x||UA: *|UA: Foo|Disallow: /y|', 'UA: Foo|Disallow: /y||UA: *|Disallow: /x|Disallow: /a/||UA: *|Disallow: /y|'],
  ['block folder /a/ *', 'UA: bingbot|Crawl-delay: 5||UA: *|Disallow: /x|', 'UA: bingbot|Crawl-delay: 5|Disallow:||UA: *|Disallow: /x|Disallow: /a/|'],
  ['block folder /a/ all', 'useragent: CCBot|Crawl-delay: 5|UA: *|', 'useragent: CCBot|Crawl-delay: 5|Disallow:|UA: *|Disallow: /a/|'],
])('%s in %j', (request, before, after) => {
  expect(ask(before, request).file).toBe(after);
});

test.each([
  ['block folder /a/ all', '', /^Blocked everything under `\/a\/` for all crawlers\. This leaves out AdsBot-Google/],
  [
    'block parameter sort,filter.* all',
    '',
    /parameter `sort` and URLs with a parameter whose name starts with `filter\.`/,
  ],
  ['block folder /a/ Googlebot', '', /also applies to .*Applebot/],
  ['allow folder /a/ all', 'UA: GPTBot|Disallow: /', /includes GPTBot, until now blocked/],
  ['block folder https://example.com all', '', /^Blocked the whole site for all/],
  ['block parameter s all', 'UA: *|Allow: /admin/ajax.php', /The longer rules are needed/],
  ['allow folder /a/ GPTBot', '', /^The file already allows/],
  ['block page /a all', 'UA: *|Allow: /a', /Yandex's crawlers are the exception/],
])('%s in %j says what happened', (request, file, summary) => {
  expect(textOf(ask(file, request).summary)).toMatch(summary);
});

test.each([
  ['block page /a*b all', '', /every `\*` for a wildcard/],
  ['block page /robots.txt all', '', /no rule can block/],
  ['block page /a GPTBot', 'UA: *|Allow: /**a', /`Allow: \/\*\*a` would outrank .* for GPTBot/],
  ['allow page /d/index.html all', 'UA: *|Disallow: /d/', /also allow `\/d\/` for Googlebot/],
])('%s in %j is refused', (request, file, reason) => {
  expect(() => ask(file, request)).toThrow(reason);
});

test('a URL offers itself, its folders, its type and its parameters', () => {
  const values = (path: string) => targetsOf(path).map(({ value }) => value);
  expect(values('/a/b/c.pdf?x=/1.y&z=2&x=3&flag').slice(1)).toEqual(['/a/b/', '/a/', '.pdf', 'x', 'z']);
  expect(values('/about')).toEqual(['/about']);
});

test('a folder whose own rule blocks it comes first, since that rule can simply go', () => {
  expect(targetsOf('/admin/', '/admin/')[0]).toEqual({ kind: 'folder', value: '/admin/' });
  expect(targetsOf('/admin/', '/a')[0]).toEqual({ kind: 'page', value: '/admin/' });
});

test('an index page is offered together with the folder that Google would open with it', () => {
  const file = 'UA: Googlebot|Disallow: /shoe/|';
  const refusal = orRefusal(() => ask(file, 'allow page /shoe/index.html Googlebot')) as RefusalWithOffer;
  expect(refusal.label).toBe('Allow /shoe/ with it');
  expect(edited(file, refusal.edit).file).toBe(`${file}Allow: /shoe/index.html$|Allow: /shoe/$|`);
});
