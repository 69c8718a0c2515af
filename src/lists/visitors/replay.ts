import { memoiseEach } from '../../base/memoise.ts';
import { agentCalled } from '../../crawlers/resolve.ts';
import { matchRules } from '../../robots/match-rules.ts';
import type { Robots } from '../../robots/parse.ts';
import { RuleSet } from '../../robots/rule-set.ts';
import { busiestFirst, type Visitor } from './report.ts';
import { addTraffic, forEachPath, isRobot, sendersByName, trafficIn, type Traffic, type Visits } from './visits.ts';

export interface AgentTraffic extends Traffic {
  readonly agent: string;
}

/** A total, and whose it is, the busiest first. */
export interface ReplayedTraffic extends Traffic {
  readonly agents: AgentTraffic[];
}

/** What an edit would have done to the logged requests. It is plain data. */
export interface Replay {
  /** Newly forbidden, and made by robots that obey. */
  readonly stopped: ReplayedTraffic;
  /** Newly forbidden, but made by robots that cannot be expected to obey. Only the server can stop these. */
  readonly notStopped: ReplayedTraffic;
  /** No longer forbidden, and made by robots that obey. What they kept away from is in no log, so there would be more. */
  readonly letIn: ReplayedTraffic;
}

export interface ReplayOptions {
  readonly site?: string | null;
  readonly before: Robots;
  readonly after: Robots;
  /** Those of `reportOn`, which tell who obeys. */
  readonly visitors: readonly Pick<Visitor, 'agent' | 'obeys'>[];
}

const FEW_RULES = 20;

export function replay(visits: Visits, { site = null, before, after, visitors }: ReplayOptions): Replay {
  const obeying = new Set(visitors.filter(({ obeys }) => obeys).map(({ agent }) => agent));
  const result: Replay = { stopped: nothing(), notStopped: nothing(), letIn: nothing() };
  // Most robots share their rules.
  const changesFrom = memoiseEach((old: RuleSet) => memoiseEach(({ rules }: RuleSet) => matchRules(old.rules, rules)));
  for (const [name, senders] of sendersByName(visits, site)) {
    if (!isRobot(name)) continue;
    const agent = visits.names[name]!;
    const [old, edited] = [before.policyFor(agentCalled(agent)).ruleSet, after.policyFor(agentCalled(agent)).ruleSet];
    const { changed } = changesFrom(old)(edited);
    if (changed.length === 0) continue;
    // Only a path that a changed rule matches can fare differently, and a few rules are far quicker to ask than all.
    const near = changed.length <= FEW_RULES && new RuleSet([...new Set(changed.map(({ line }) => line))], old.dialect);
    const [closed, opened] = [0, 1].map(() => ({ agent, requests: 0, bytes: 0 })) as [AgentTraffic, AgentTraffic];
    for (const sender of senders) {
      forEachPath(visits, sender, (path, from, to) => {
        if (near && !near.decide(path)) return;
        const allowed = edited.allows(path);
        if (allowed === old.allows(path)) return;
        const { requests, bytes } = trafficIn(visits, from, to);
        addTraffic(allowed ? opened : closed, requests, bytes);
      });
    }
    add(obeying.has(agent) ? result.stopped : result.notStopped, closed);
    if (obeying.has(agent)) add(result.letIn, opened);
  }
  for (const { agents } of [result.stopped, result.notStopped, result.letIn]) agents.sort(busiestFirst);
  return result;
}

function nothing(): ReplayedTraffic {
  return { requests: 0, bytes: 0, agents: [] };
}

function add(total: ReplayedTraffic, part: AgentTraffic): void {
  if (part.requests === 0) return;
  addTraffic(total, part.requests, part.bytes);
  total.agents.push(part);
}
