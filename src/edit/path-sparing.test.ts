import { expect, test } from 'vitest';
import { resolveAgent } from '../crawlers/resolve.ts';
import { toUrlList } from '../lists/list-builder.ts';
import { parse } from '../robots/parse.ts';
import { fc } from '../robots/testing/arbitraries.ts';
import { changedLines } from './changed-lines.ts';
import { planPath } from './path-plan.ts';
import { spareClicks } from './path-sparing.ts';
import { everyShopPath, SHOP_CRAWLERS, shopFile, shopUrls } from './testing/shops.ts';
import { applyEdits } from './text-edit.ts';

function planned(text, request, clicked) {
  const urls = [...everyShopPath.map((path) => ({ path, clicks: 0 })), ...clicked.map((path) => ({ path, clicks: 1 }))];
  const [robots, list] = [parse(text), toUrlList(urls.map((url) => ({ ...url, origin: '' })))];
  const plain = planPath(robots, request);
  return { ...plain, sparing: plain.edit && spareClicks(robots, plain.edit, list, null) };
}

const plan = (text, clicked, { value = 'color', agent = 'all' } = {}) =>
  planned(text, { targets: [{ kind: 'parameter', value }], allowed: false, agent }, clicked);

const many = (pathFor) => Array.from({ length: 30 }, (_, number) => pathFor(number));
const STAR = 'User-agent: *\nDisallow: /admin/\n';

test.each([
  ['a few URLs', STAR, ['/a?color=red', '/b?x=1&color=red', '/c'], ['* /a?color=red$', '* /b?x=1&color=red$']],
  ['one value on many pages', STAR, many((n) => `/shoes/${n}?color=red`), ['* /shoes/*?color=red$']],
  ['many values on one page', STAR, many((n) => `/shoes?color=${n}`), ['* /shoes?color=']],
  ['many of both', STAR, many((n) => `/${n}?color=${n}`), null],
  [
    'too many rules to keep shut',
    STAR + many((n) => `Disallow: /d${n}/\n`).join(''),
    many((n) => `/${n}?color=red`),
    null,
  ],
  [
    'a crawler that is kept from the URL today',
    `${STAR}\nUser-agent: GPTBot\nDisallow: /\n\nUser-agent: bingbot\nDisallow: /a\n`,
    ['/a?color=red', '/b?color=red'],
    ['* /a?color=red$', '* /b?color=red$', 'bingbot /b?color=red$'],
  ],
])('sparing, with %s', (_, text, clicked, expected) => {
  const { edit } = plan(text, clicked).sparing;
  const allows = (edit ? changedLines(text, edit.edits) : []).flatMap(({ names, lines }) =>
    lines.flatMap(({ line }) => (line.startsWith('Allow: ') ? `${names.join()} ${line.slice(7)}` : [])),
  );
  expect(edit && allows).toEqual(expected);
});

test('what a wider Allow would open is shut again', () => {
  const { edits } = plan(
    STAR,
    many((n) => `/${n}?color=red`),
  ).sparing.edit;
  expect(applyEdits(STAR, edits)).toBe(
    `${STAR}Disallow: /*?color=\nDisallow: /*&color=\nAllow: /*?color=red$\nDisallow: /admin/*?color=red$\n`,
  );
});

test('there is nothing to spare where no search engine loses a click', () => {
  expect(plan(STAR, ['/admin/?color=red', '/a']).sparing).toBeNull();
  expect(plan(STAR, ['/a?color=red'], { agent: resolveAgent('GPTBot') }).sparing).toBeNull();
});

test('sparing keeps every click, opens nothing, and blocks nothing that the plain block does not', () => {
  let spared = 0;
  const crowds = fc.constantFrom(
    [],
    ...[(n) => `/shop/${n}?a=1`, (n) => `/${n}?a=2`, (n) => `/shop/x?a=${n}`].map(many),
  );
  const agents = fc.constantFrom('all', 'all', ...['Googlebot', 'bingbot', '*'].map(resolveAgent));
  fc.assert(
    fc.property(
      shopFile,
      shopUrls,
      crowds,
      fc.constantFrom('a', 'a', 'c[]'),
      agents,
      (text, urls, crowd, value, agent) => {
        const clicked = new Set([...urls.slice(0, 6).map(({ path }) => path), ...crowd]);
        const { edit, sparing } = plan(text, [...clicked], { value, agent });
        if (!sparing?.edit) return;
        spared++;
        const files = [[], edit.edits, sparing.edit.edits].map((edits) => parse(applyEdits(text, edits)));
        const wrong = SHOP_CRAWLERS.flatMap((name) =>
          [...everyShopPath, ...crowd].filter((path) => {
            const [before, plain, after] = files.map((robots) => robots.check(path, name).allowed);
            return clicked.has(path) || before === plain ? after !== before : false;
          }),
        );
        expect(wrong).toEqual([]);
      },
    ),
    { numRuns: 60 },
  );
  expect(spared).toBeGreaterThan(20);
});

test('there is nothing to spare where a block is of the very page that has the clicks', () => {
  const request = { targets: [{ kind: 'page', value: '/a' }], allowed: false, agent: 'all' } as const;
  expect(planned(STAR, request, ['/a']).sparing).toBeNull();
});

test('a block of what may be pagination says so', () => {
  expect(['page', 'sort'].map((value) => plan(STAR, [], { value }).mayEndPagination)).toEqual([true, false]);
});
