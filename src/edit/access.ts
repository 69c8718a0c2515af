import { accessOf } from '../analysis/witness/reach.ts';
import { groupBy } from '../base/group-by.ts';
import { findCrawler } from '../crawlers/catalogue/index.ts';
import type { Agent } from '../crawlers/crawler.ts';
import type { Dialect } from '../crawlers/dialects.ts';
import { namesOf } from '../crawlers/names.ts';
import { otherRobots } from '../crawlers/resolve.ts';
import type { Group } from '../robots/groups.ts';
import type { Line } from '../robots/lines.ts';
import type { Robots } from '../robots/parse.ts';
import { alsoAffected, attempt, othersThan, sideEffect, type CheckedEdit } from './attempt.ts';
import { detach, linesNaming, ownGroups, settingsOf } from './membership.ts';
import type { Revision } from './revision.ts';
import { insertAfter } from './text-edit.ts';
import { addGroup, addRules, closeRuns, copyOf, record, replaceLines } from './write-groups.ts';

export type Choice = 'allow' | 'site' | 'block';

/** `__usage_ai-training` is no crawler. What its group allows is consent, so it never joins or inherits another. */
export function isUsageToken({ token }: Agent): boolean {
  return token.startsWith('__usage_');
}

/** Which choice the file amounts to for a crawler: none if it has rules of its own. */
export function choiceOf(robots: Robots, agent: Agent): Choice | null {
  const { via, ruleSet } = robots.policyFor(agent);
  const isStar = agent.token === '*';
  const followsSite =
    via === null
      ? agent.chain.includes('*') || isUsageToken(agent)
      : ruleSet === robots.policyFor(otherRobots, agent.dialect).ruleSet;
  if (followsSite && !isStar) return 'site';
  return ({ allowed: 'allow', blocked: 'block', partly: isStar ? 'site' : null } as const)[accessOf(ruleSet)];
}

/** Allows everything, blocks everything, or gives the `*` group's verdicts to the agents. */
export function setAccess(before: Robots, agents: readonly Agent[], choice: Choice): CheckedEdit {
  if (choice === 'site' && agents.some(({ token }) => token === '*')) {
    return {
      edits: [],
      summary: "The `*` group is the site's rules. To close or open part of the site, block or allow a path.",
    };
  }
  const revision = attempt(
    before,
    (revision, view) => {
      const write = choice === 'site' ? followSite : giveRule;
      for (const batch of groupBy(agents, isUsageToken).values()) write(revision, batch, view, choice);
    },
    (after) => {
      const unmet = pending(after, agents, choice);
      if (unmet.length > 0) return `it would not take effect for ${namesOf(unmet)}`;
      return sideEffect(before, after, othersThan(agents, before, after).bystanders);
    },
  );
  const { followers } = othersThan(agents, before, revision.robots);
  return {
    edits: revision.edits,
    summary: [summarise(agents, choice), alsoAffected(before, revision.robots, followers)],
  };
}

function summarise(agents: readonly Agent[], choice: Choice): string {
  const who = namesOf(agents);
  if (choice !== 'site') return `${choice === 'allow' ? 'Allowed' : 'Blocked'} the whole site for ${who}.`;
  return agents.every(isUsageToken)
    ? `The file states no preference under ${who}.`
    : `The site's rules apply to ${who}.`;
}

function pending(robots: Robots, agents: readonly Agent[], choice: Choice): Agent[] {
  return agents.filter((agent) => choiceOf(robots, agent) !== choice);
}

function giveRule(revision: Revision, agents: Agent[], view: Dialect, choice: Choice): void {
  const rule = record(revision, choice === 'allow' ? 'Allow' : 'Disallow', '/');
  if (choice === 'block')
    closeRuns(revision, ownGroups(revision.robots, pending(revision.robots, agents, choice), view));
  const stale = new Set(
    linesNaming(revision.robots, pending(revision.robots, agents, choice)).map(({ number }) => number),
  );
  revision.apply(
    ownGroups(revision.robots, agents, view)
      .filter((group) => group.agents.some(({ number }) => stale.has(number)))
      .flatMap((group) =>
        group.rules.length > 0 ? replaceLines(revision, group.rules, [rule]) : addRules(revision, group, [rule]),
      ),
  );

  const movers = pending(revision.robots, agents, choice);
  const bySettings = groupBy(movers, (agent) => (choice === 'allow' ? settingsOf(revision, agent).join('\n') : ''));
  detach(revision, movers, view);
  for (const [settings, alike] of bySettings) {
    const tokens = alike.map(({ token }) => token);
    const last = choice === 'block' ? blockListFor(revision.robots, alike, view)?.agents.at(-1) : undefined;
    if (last)
      revision.apply([
        insertAfter(
          revision.text,
          last,
          tokens.map((token) => copyOf(revision, last, token)),
        ),
      ]);
    else addGroup(revision, tokens, [rule, ...settings.split('\n').filter(Boolean)]);
  }
}

/** A group that does nothing but block crawlers of the same purpose, which the agents may as well join. */
function blockListFor(robots: Robots, agents: readonly Agent[], view: Dialect): Group | undefined {
  const kindOf = (token: string): string | undefined => {
    const crawler = findCrawler(token);
    return crawler && !isUsageToken(crawler) ? crawler.purpose : undefined;
  };
  const kind = kindOf(agents[0]!.token);
  if (!kind || agents.some(({ token }) => kindOf(token) !== kind)) return undefined;
  return robots
    .grouping(view)
    .groups.find(
      ({ agents: run, rules, others }) =>
        rules.length === 1 &&
        rules.every(({ field, value }) => field === 'Disallow' && value === '/') &&
        others.every(({ field }) => field === 'Sitemap') &&
        run.every(({ field, value }) => field && kindOf(value) === kind),
    );
}

function followSite(revision: Revision, agents: Agent[], view: Dialect): void {
  detach(revision, pending(revision.robots, agents, 'site'), view);
  const joiners = pending(revision.robots, agents, 'site');
  const starLines = (agent: Agent): Line[] => linesNaming(revision.robots, [{ ...agent, token: '*' }]);
  if (joiners.some((agent) => starLines(agent).length === 0))
    addGroup(revision, ['*'], [record(revision, 'Disallow', '')]);
  revision.apply(
    joiners.flatMap((agent) =>
      starLines(agent).map((star) =>
        insertAfter(revision.text, revision.whole(star), [copyOf(revision, star, agent.token)]),
      ),
    ),
  );
}
