import { describe, expect, test } from 'vitest';
import { resolveAgent } from '../crawlers/resolve.ts';
import { parse } from '../robots/parse.ts';
import { fc } from '../robots/testing/arbitraries.ts';
import type { PathTarget } from './path-target.ts';
import { checkAccess, checkPath, expectStarUntouched, isRefused } from './testing/promises.ts';
import { disputedFile, TOKENS, untidyFile } from './testing/untidy-files.ts';

const numRuns = 400;
const agent = fc.constantFrom(...TOKENS).map(resolveAgent);
const choice = fc.constantFrom('allow', 'site', 'block');
const agents = fc.oneof(
  agent.map((one) => [one]),
  fc.subarray(TOKENS.slice(1), { minLength: 2 }).map((tokens) => tokens.map(resolveAgent)),
);
const request = fc.record({
  targets: fc.tuple(
    fc.constantFrom<PathTarget>(
      { kind: 'page', value: '/' },
      { kind: 'page', value: '/a/a' },
      { kind: 'folder', value: '/a/' },
      { kind: 'folder', value: '/a/b/' },
      { kind: 'type', value: '.b' },
      { kind: 'ending', value: 'b' },
      { kind: 'parameter', value: 'a' },
    ),
  ),
  allowed: fc.boolean(),
  agent: fc.oneof(agent, fc.constant('all' as const)),
});

describe('where all crawlers find the same groups', () => {
  test('a choice for some crawlers is never refused, and changes nothing else', () => {
    fc.assert(
      fc.property(untidyFile, agents, choice, (text, targets, chosen) => {
        const isStar = targets[0].token === '*';
        fc.pre(!isStar || chosen !== 'site');
        const after = checkAccess(parse(text), targets, chosen);
        if (!isStar) expectStarUntouched(parse(text), after);
      }),
      { numRuns },
    );
  });

  test('a folder, type or parameter is allowed or blocked as asked, and nothing else', () => {
    fc.assert(
      fc.property(untidyFile, request, (text, asked) => {
        const robots = parse(text);
        const {
          targets: [target],
          agent: who,
        } = asked;
        // A rule for one page cannot be made longer, and Yandex is reported to count no extra star.
        const mayLose = target.kind === 'page' || (who !== 'all' && who.dialect === 'yandex');
        if (isRefused(() => checkPath(robots, asked))) expect(mayLose).toBe(true);
      }),
      { numRuns },
    );
  });
});

describe('where crawlers dispute the groups, an edit is right or refused, and seldom refused', () => {
  test('for a choice', () => {
    const refusals = fc
      .sample(fc.tuple(disputedFile, agents, choice), numRuns)
      .filter(([, targets, chosen]) => targets[0].token !== '*' || chosen !== 'site')
      .filter(([text, targets, chosen]) => isRefused(() => checkAccess(parse(text), targets, chosen)));
    expect(refusals.length).toBeLessThan(numRuns * 0.15);
  });

  test('for a path', () => {
    const refusals = fc
      .sample(fc.tuple(disputedFile, request), numRuns)
      .filter(([text, asked]) => isRefused(() => checkPath(parse(text), asked)));
    expect(refusals.length).toBeLessThan(numRuns * 0.15);
  });
});
