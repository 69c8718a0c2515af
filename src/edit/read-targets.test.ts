import { expect, test } from 'vitest';
import { InputError } from '../base/input-error.ts';
import { patternsOf } from './path-target.ts';
import { readTargets } from './read-targets.ts';

test.each([
  ['page', 'backup.sql', ['/backup.sql$']],
  ['page', 'feed.rss', ['/feed.rss$']],
  ['page', 'https://example.com/a b#top', ['/a%20b$']],
  ['page', '/a, /b', ['/a$', '/b$']],
  ['folder', 'https://example.com/a/b', ['/a/b/']],
  ['folder', '/a/*', ['/a/']],
  ['folder', '.well-known', ['/.well-known/']],
  ['folder', 'v1.2/', ['/v1.2/']],
  ['folder', 'v1.2/docs', ['/v1.2/docs/']],
  ['folder', 'example.com/docs', ['/docs/']],
  ['folder', '/old/ /new/ /old/', ['/old/', '/new/']],
  ['folder', 'drafts, private', ['/drafts/', '/private/']],
  ['ending', '/*.pdf$', ['/*.pdf$']],
  ['ending', 'us$', ['/*us$$']],
  ['ending', '.pdf, .doc', ['/*.pdf$', '/*.doc$']],
  ['type', '*.pdf', ['/*.pdf$', '/*.pdf?']],
  ['parameter', 'sort, page', ['/*?sort=', '/*&sort=', '/*?page=', '/*&page=']],
  ['parameter', 'a\nb', ['/*?a=', '/*&a=', '/*?b=', '/*&b=']],
  ['parameter', '/shoes?colour=red,blue&size=9', ['/*?colour=', '/*&colour=', '/*?size=', '/*&size=']],
  ['parameter', ';jsessionid, a;b', ['/*;jsessionid=', '/*?a=', '/*&a=', '/*?b=', '/*&b=']],
  ['parameter', '/cart;sid=1', ['/*;sid=']],
  ['parameter', 'amp;a', ['/*?amp;a=', '/*&amp;a=']],
  ['parameter', 'filter.*', ['/*?filter.', '/*&filter.']],
])('the %s %j is blocked by %j', (field, typed, patterns) => {
  expect(readTargets(field, typed, 'https://example.com').flatMap(patternsOf)).toEqual(patterns);
});

test.each([
  ['folder', '?x'],
  ['folder', '/shop/?sort=price'],
  ['folder', '#top'],
  ['folder', '..'],
  ['page', '#top'],
  ['ending', '*'],
  ['parameter', '=1'],
])('the %s %j is refused, rather than widened', (field, typed) => {
  expect(() => readTargets(field, typed)).toThrow(InputError);
});

test.each(['page', 'folder'] as const)('another site’s address is no %s of this one', (field) => {
  const read = (typed) => readTargets(field, typed, 'https://a.example').map(({ value }) => value);
  for (const typed of ['https://staging.a.example/', '<https://b.example/x/>', '/x/, http://a.example/y/'])
    expect(() => read(typed)).toThrow('on another site');
  expect(read('https://a.example/x/, a.example/y/, //z/')).toEqual(['/x/', '/y/', '//z/']);
});
