import { expect, test } from 'vitest';
import { crawlersFor } from '../crawlers/purposes.ts';
import { resolveAgent } from '../crawlers/resolve.ts';
import { namedAgents } from '../robots/audience.ts';
import { parse } from '../robots/parse.ts';
import { realFiles } from '../robots/testing/real-files.ts';
import { requestPath } from '../url/request-path.ts';
import { targetsOf } from './path-target.ts';
import { checkAccess, checkPath, isRefused } from './testing/promises.ts';

const training = crawlersFor('ai-training');

test('on real files every click is right or refused, and seldom refused', { timeout: 900_000 }, () => {
  let clicks = 0;
  let refusals = 0;
  for (const [index, { name, robots: text, checks }] of realFiles().entries()) {
    const robots = parse(text);
    const named = namedAgents(robots);
    const agent = named[index % named.length] ?? resolveAgent('Googlebot');
    const paths = checks.map(([, url]) => requestPath(url));
    const path = paths[index % paths.length];
    const target = targetsOf(path).at(index % 2 ? 0 : -1)!;
    const allowed = !robots.policyFor(agent).ruleSet.allows(path);
    for (const click of [
      () => checkAccess(robots, training, 'block'),
      () => checkAccess(robots, [agent], 'site'),
      () => checkAccess(robots, [agent], allowed ? 'allow' : 'block'),
      () => checkPath(robots, { targets: [target], allowed, agent }, paths),
      () => checkPath(robots, { targets: [target], allowed, agent: 'all' }, paths),
      () =>
        checkPath(robots, { targets: [{ kind: 'folder', value: '/drafts/' }], allowed: false, agent: 'all' }, paths),
    ]) {
      clicks++;
      expect(() => (refusals += Number(isRefused(click))), name).not.toThrow();
    }
  }
  expect(refusals / clicks).toBeLessThan(0.01);
});
