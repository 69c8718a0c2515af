import { expect, test } from 'vitest';
import { matchRules } from './match-rules.ts';
import { parse } from './parse.ts';

const star = (...rules: string[]) => ['User-agent: *', ...rules, ''].join('\n');
const rulesOf = (letters: string) =>
  parse(star(...letters.split('').map((letter) => `Disallow: /${letter}`))).policy('Googlebot').ruleSet.rules;

test.each([
  ['abc', 'abc', [1, 2, 3], ''],
  ['abcd', 'xabc', [2, 3, 4, 0], 'xd'],
  ['abca', 'bca', [0, 1, 2, 3], 'a'],
  ['abc', 'bca', [0, 1, 2], 'aa'],
  ['ab', '', [0, 0], 'ab'],
  ['', 'ab', [], 'ab'],
])('from %j to %j', (before, after, positions, changed) => {
  const matched = matchRules(rulesOf(before), rulesOf(after));
  expect([...matched.positions]).toEqual([0, ...positions]);
  expect(matched.changed.map(({ pattern }) => pattern[1]).join('')).toBe(changed);
});
