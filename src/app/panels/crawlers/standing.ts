import { accessOf, type Access } from '../../../analysis/witness/reach.ts';
import { findCrawler } from '../../../crawlers/catalogue/index.ts';
import type { Agent } from '../../../crawlers/crawler.ts';
import { choiceOf, isUsageToken, type Choice } from '../../../edit/access.ts';
import { isRobotName } from '../../../robots/audience.ts';
import { addresses } from '../../../robots/groups.ts';
import type { Robots } from '../../../robots/parse.ts';

/** Where a crawler stands under the current text. Plain values, so that an unchanged row is not drawn again. */
export interface Standing {
  /** Null where the file states no preference. */
  readonly access: Access | null;
  readonly choice: Choice | null;
  readonly follows: string;
  /** The User-agent line that it follows. */
  readonly line: number | null;
}

export function standingOf(robots: Robots, agent: Agent): Standing {
  const { via, groups, ruleSet, dialect } = robots.policyFor(agent);
  const [group] = groups;
  const choice = choiceOf(robots, agent);
  const access = accessOf(ruleSet);
  if (via === null || !group) {
    if (isUsageToken(agent)) return { access: null, choice, follows: 'not named', line: null };
    return {
      access,
      choice,
      follows: agent.chain.includes('*') ? 'no group applies' : 'not named, ignores *',
      line: null,
    };
  }
  const line = group.agents[group.names.findIndex((name) => addresses(name, via.toLowerCase(), dialect))]!.number;
  return {
    access,
    choice,
    follows: isRobotName(agent.token) ? describeGroup(agent, via, choice) : 'names no robot',
    line,
  };
}

function describeGroup({ token }: Agent, via: string, choice: Choice | null): string {
  if (via === '*') return 'follows *';
  if (via === token) return choice === 'site' ? 'shares with *' : 'own group';
  return `${findCrawler(token)?.evidence === 'vendor' ? 'follows' : 'reported to follow'} ${via}`;
}
