import { brokenExpectations } from '../../../analysis/expectations.ts';
import { code, say } from '../../../base/message.ts';
import { nameOf } from '../../../crawlers/names.ts';
import { resolveAgent } from '../../../crawlers/resolve.ts';
import type { Check } from '../../toolkit/check.ts';
import { RFC } from '../../toolkit/sources.ts';

export const expectationBroken: Check = {
  code: 'expectation-broken',
  severity: 'error',
  explanation:
    'You saved this verdict as one that must not change. Mend the rules, or update the expectation if the change is meant.',
  source: RFC,
  *find(file) {
    const { robots, context } = file;
    for (const { agent, url, allowed, actual } of brokenExpectations(robots, context.expectations ?? [])) {
      const expected = say`You expect ${code(url)} to be ${allowed ? 'allowed' : 'blocked'} for ${nameOf(resolveAgent(agent))}`;
      const decider = actual.line === null ? undefined : robots.readLines[actual.line - 1];
      yield {
        line: decider ?? robots.policy(agent).groups[0]?.agents[0] ?? file.firstLine,
        span: 'record',
        message: say`${expected}, but ${decider ? `this rule ${allowed ? 'blocks' : 'allows'} it` : 'no rule blocks it'}.`,
      };
    }
  },
};
