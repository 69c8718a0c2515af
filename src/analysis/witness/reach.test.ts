import { expect, test } from 'vitest';
import { parse } from '../../robots/parse.ts';
import { everyPath, fc, starFile } from '../../robots/testing/arbitraries.ts';
import { Budget } from './budget.ts';
import { accessOf, canDecide, isRedundant } from './reach.ts';

const paths = everyPath(6);
const ruleSetOf = (text: string) => parse(text).policy('Bot').ruleSet;

test.each([
  ['Disallow: /*', 'blocked'],
  ['Disallow: *', 'blocked'],
  ['Disallow: /\nAllow: /robots.txt$', 'blocked'],
  ['Disallow: /\nAllow: /a', 'partly'],
  ['Disallow: /$', 'partly'],
  ['Disallow: /\nAllow: /', 'allowed'],
  ['Disallow: cart', 'allowed'],
])('%j leaves a crawler %s', (rules, access) => {
  expect(accessOf(ruleSetOf(`User-agent: *\n${rules}`))).toBe(access);
});

test('access, dead rules and redundant rules agree with trying every short path', () => {
  fc.assert(
    fc.property(starFile(4), (text) => {
      const ruleSet = ruleSetOf(text);
      const winners = new Set(paths.map((path) => ruleSet.decide(path)));
      const verdicts = new Set([...winners].map((rule) => rule?.allowed ?? true));
      expect(accessOf(ruleSet)).toBe(verdicts.size > 1 ? 'partly' : verdicts.has(true) ? 'allowed' : 'blocked');
      for (const rule of ruleSet.rules) {
        const without = ruleSetOf(
          text
            .split('\n')
            .toSpliced(rule.line.number - 1, 1)
            .join('\n'),
        );
        expect(canDecide(rule, ruleSet)).toBe(winners.has(rule));
        expect(isRedundant([rule], ruleSet, new Budget())).toBe(
          paths.every((path) => without.allows(path) === ruleSet.allows(path)),
        );
      }
    }),
    { numRuns: 200 },
  );
});
