import { expect, test } from 'vitest';
import { engines } from '../meta/engines.ts';
import { parse } from '../robots/parse.ts';
import { hiddenIn } from './hidden.ts';
import { folder, page, site, types } from './testing/scopes.ts';

test.each([
  ['Disallow: /', site, { path: '/', line: 2, isGeneral: true }],
  ['Allow: /$\nDisallow: /', site, { path: '/page', line: 3, isGeneral: true }],
  ['Disallow: /admin/', site, { path: '/admin/', line: 2, isGeneral: false }],
  ['Disallow: /entwü', folder('entwürfe'), { path: '/entw%C3%BCrfe/', line: 2, isGeneral: true }],
  ['Disallow: /*?', folder('drafts'), { path: '/drafts/page?', line: 2, isGeneral: false }],
  ['Disallow: /drafts-old/', folder('drafts'), undefined],
  ['Disallow: /\nAllow: /drafts/', folder('drafts'), undefined],
  ['Disallow: /*.pdf$', types('doc, pdf'), { path: '/page.pdf', line: 2, isGeneral: true }],
  ['Disallow: /files/', types('pdf'), { path: '/files/page.pdf', line: 2, isGeneral: false }],
  ['Disallow: /*.doc$\nDisallow: /search?', types('pdf'), undefined],
  ['Disallow: /', page('/a.pdf'), undefined],
])('finds where %j hides the header of %j', (rules, scope, found) => {
  const hidden = hiddenIn(scope, parse(`User-agent: *\n${rules}`), engines);
  expect(hidden).toEqual(found ? engines.map((engine) => ({ engine, ...found })) : []);
});

test('names only the engines that are blocked', () => {
  const hidden = hiddenIn(site, parse('User-agent: bingbot\nUser-agent: GPTBot\nDisallow: /'), engines);
  expect(hidden.map(({ engine }) => engine.label)).toEqual(['Bing']);
});
