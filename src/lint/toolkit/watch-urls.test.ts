import { expect, test } from 'vitest';
import { finish } from '../../base/steps.ts';
import { toUrlList } from '../../lists/list-builder.ts';
import { parse } from '../../robots/parse.ts';
import { fc } from '../../robots/testing/arbitraries.ts';
import { checks } from '../checks/index.ts';
import { star } from '../testing/cases.ts';
import { googlebot, LintedFile } from './linted-file.ts';
import { lossesBetween } from './losses.ts';
import { watchUrls } from './watch-urls.ts';

const PATHS = ['', '/de', '/shop/css'].flatMap((folder) =>
  ['/shop', '/Shop/', '/shops', '/%73hop/', '/css', '/css/', '/d/', '/og/'].flatMap((page) =>
    ['', 'a.css', 'a.json', '?s=1', '?a=1&s=1', 'favicon.ico'].map((ending) => folder + page + ending),
  ),
);
const listOf = (paths = PATHS) =>
  toUrlList(paths.map((path, row) => ({ origin: '', path, clicks: row % 3, noindex: row % 5 === 0, status: 301 })));

const rule = fc
  .tuple(
    fc.constantFrom('Allow', 'Disallow', 'Disallow'),
    fc.constantFrom(
      ...'/ /* /shop /shop/ /SHOP/ /%73hop /shop/css/ /css/ /*?s= /*&s= /*? /*.css /*.js /*.ico$ /*.j /*= /*( */css/ /d/ /d/index.html /og/'.split(
        ' ',
      ),
    ),
  )
  .map(([key, value]) => `${key}: ${value}`);
const edit = fc.tuple(fc.nat(6), fc.nat(1), fc.array(rule, { maxLength: 2 }));
const editInPlaces = fc.array(edit, { minLength: 1, maxLength: 2 });

const watch = (rules, list) => watchUrls(new LintedFile(parse(star(...rules)), { urls: [list] }), checks);
const seenIn = (rules, list) =>
  [...finish(watch(rules, list))].map(
    ([{ code }, seen]) => `${code} ${seen.map((one) => [one.rule.line.number, one.path, one.total]).join()}`,
  );

test('a run goes on from those that were left off, at whatever step', () => {
  const long = () =>
    listOf(Array.from({ length: 32 }, (_, copy) => PATHS.map((path) => path + 'x'.repeat(copy))).flat());
  const leftOff = fc.array(fc.tuple(edit, fc.nat(16)), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(rule, { maxLength: 6 }), fc.boolean(), leftOff, edit, (rules, isKnown, runs, last) => {
      const kept = long();
      if (isKnown) seenIn(rules, kept);
      for (const [[at, removed, added], taken] of runs) {
        const steps = watch((rules = rules.toSpliced(at, removed, ...added)), kept);
        for (let step = 0; step < checks.length + taken; step++) steps.next();
      }
      rules = rules.toSpliced(last[0], last[1], ...last[2]);
      expect(seenIn(rules, kept)).toEqual(seenIn(rules, long()));
    }),
    { numRuns: 40 },
  );
});

test('after any edits, a list that was watched before gives what a new one gives', () => {
  fc.assert(
    fc.property(
      fc.array(rule, { maxLength: 6 }),
      fc.array(editInPlaces, { minLength: 4, maxLength: 4 }),
      (rules, edits) => {
        const kept = listOf();
        for (const places of edits) {
          for (const [at, removed, added] of places) rules = rules.toSpliced(at, removed, ...added);
          expect(seenIn(rules, kept)).toEqual(seenIn(rules, listOf()));
        }
      },
    ),
    { numRuns: 300 },
  );
});

test('an edit loses just the URLs that it newly blocks, whichever way the crawler reads escapes', () => {
  const urls = [listOf()];
  fc.assert(
    fc.property(fc.array(rule, { maxLength: 6 }), edit, (rules, [at, removed, added]) => {
      const [before, after] = [parse(star(...rules)), parse(star(...rules.toSpliced(at, removed, ...added)))];
      for (const agent of [googlebot, before.policy('bingbot').agent]) {
        const lost = PATHS.filter(
          (path) => before.check(path, agent.token).allowed && !after.check(path, agent.token).allowed,
        );
        expect(lossesBetween(before, after, agent, { urls }).reduce((sum, { total }) => sum + total, 0)).toBe(
          lost.length,
        );
      }
    }),
    { numRuns: 300 },
  );
});
