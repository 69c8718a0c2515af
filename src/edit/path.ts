import { compareRuleSets } from '../analysis/compare-rule-sets.ts';
import { isShutOut } from '../analysis/witness/reach.ts';
import { groupBy } from '../base/group-by.ts';
import { InputError } from '../base/input-error.ts';
import { code, say, sayAll, type Message } from '../base/message.ts';
import { findCrawler } from '../crawlers/catalogue/index.ts';
import type { Agent } from '../crawlers/crawler.ts';
import { currentDialects, dialects } from '../crawlers/dialects.ts';
import { nameOf, namesOf } from '../crawlers/names.ts';
import { audienceOf } from '../robots/audience.ts';
import type { Policy, Robots } from '../robots/parse.ts';
import { isAlwaysAllowed, type RuleSet } from '../robots/rule-set.ts';
import { isUsageToken } from './access.ts';
import { alsoAffected, attempt, describeSideEffect, othersThan, sideEffect, type CheckedEdit } from './attempt.ts';
import { isolate } from './membership.ts';
import { describeTarget, patternsOf, type PathTarget } from './path-target.ts';
import { Region, type Regions } from './region.ts';
import { closeRuns } from './write-groups.ts';
import { addMissing, groupsToEdit, removeInside, trimObstacles, unmetPolicies } from './write-rules.ts';

export interface PathRequest {
  readonly targets: readonly PathTarget[];
  readonly allowed: boolean;
  /** `all` means the `*` group and every named one. */
  readonly agent: Agent | 'all';
}

/** Allows or blocks some URLs, and leaves every other verdict as it is. */
export function setPath(before: Robots, { targets, allowed, agent }: PathRequest): CheckedEdit {
  const byDialect = new Map(
    currentDialects.map((each) => [each, new Region(targets.flatMap(patternsOf), allowed, each)]),
  );
  const regionIn: Regions = (dialect) => byDialect.get(dialect)!;
  const [agents, unreached] = agent === 'all' ? everyoneAddressed(before) : [[agent], []];
  for (const target of targets) refuseImpossible(target, allowed, agents);
  const unmet = (robots: Robots): Agent[] =>
    unmetPolicies(robots, agents, regionIn).flatMap((alike) => alike.map((policy) => policy.agent));

  const revision = attempt(
    before,
    (revision, view) => {
      if (unmet(before).length === 0) return;
      if (agent !== 'all') isolate(revision, agent, view);
      const reached = [...agents, ...othersThan(agents, revision.robots, revision.robots).followers];
      closeRuns(revision, groupsToEdit(revision.robots, reached, regionIn));
      removeInside(revision, reached, regionIn);
      trimObstacles(revision, reached.filter(countsStars), regionIn);
      for (const alike of groupBy(reached, ({ dialect }) => dialect).values()) addMissing(revision, alike, regionIn);
    },
    (after) => {
      // Yandex is reported to count no `$`, so some ties cannot be won there. That need not stop the edit for the rest.
      const failed = unmet(after).filter((each) => agent !== 'all' || countsStars(each));
      if (failed[0]) return describeFailure(after.policyFor(failed[0]), regionIn);
      const { followers, bystanders } = othersThan(agents, before, after);
      return sideEffect(before, after, bystanders) ?? changeOutside(before, after, [...agents, ...followers], regionIn);
    },
  );

  const after = revision.robots;
  const { edits } = revision;
  const verb =
    edits.length > 0 ? (allowed ? 'Allowed' : 'Blocked') : `The file already ${allowed ? 'allows' : 'blocks'}`;
  const exempt = allowed ? [] : unreached.filter((each) => !isUsageToken(each) && !findCrawler(each.token)?.retired);
  const letIn = allowed && agent === 'all' ? agents.filter((each) => isShutOut(before, each)) : [];
  const gainedOverlaps = (each: Agent): boolean => {
    const { ruleSet, dialect } = after.policyFor(each);
    return ruleSet.rules.some((rule) => regionIn(dialect).isOverlap(rule));
  };
  const summary = [
    say`${verb} ${sayAll(targets.map(describeTarget), Infinity)} for ${agent === 'all' ? 'all crawlers' : nameOf(agent)}.`,
    unmet(before).slice(0, 1).some(gainedOverlaps)
      ? ' The longer rules are needed where an existing one would win.'
      : '',
    alsoAffected(before, after, othersThan(agents, before, after).followers),
    unmet(after).length > 0
      ? " Yandex's crawlers are the exception: they are reported to let an existing rule win the tie."
      : '',
    letIn.length > 0 ? ` This includes ${namesOf(letIn)}, until now blocked from the whole site.` : '',
    exempt.length > 0 ? ` This leaves out ${namesOf(exempt, 1)}, which obey only a group that names them.` : '',
  ];
  return { edits, summary };
}

function countsStars({ dialect }: Agent): boolean {
  return dialects[dialect].ranking === 'pattern-length';
}

/** Those whom `*` or a named group reaches, and those who ignore `*` and are not named. */
function everyoneAddressed(robots: Robots): [Agent[], Agent[]] {
  const isAddressed = (agent: Agent): boolean => agent.chain.includes('*') || robots.policyFor(agent).via !== null;
  const audience = audienceOf(robots);
  return [audience.filter(isAddressed), audience.filter((agent) => !isAddressed(agent))];
}

function refuseImpossible({ kind, value }: PathTarget, allowed: boolean, agents: readonly Agent[]): void {
  if (kind === 'page' && !allowed && isAlwaysAllowed(value)) {
    throw new InputError('Nothing was changed: no rule can block `/robots.txt` itself.');
  }
  if (value.includes('*') && agents.some(({ dialect }) => !dialects[dialect].normalisesEscapes)) {
    throw new InputError(
      "Nothing was changed: Google's crawlers take every `*` for a wildcard, so the rule would catch other URLs too. Choose something without one, or type the rule in the editor.",
    );
  }
}

function describeFailure({ agent, dialect, ruleSet }: Policy, regionIn: Regions): Message {
  const line = regionIn(dialect).obstacleIn(ruleSet)?.line;
  return line
    ? say`${code(`${line.key}: ${line.value}`)} would outrank any rule for just these URLs for ${nameOf(agent)}. Choose their folder, or edit that rule`
    : `it would not take effect for ${nameOf(agent)}`;
}

function changeOutside(
  before: Robots,
  after: Robots,
  agents: readonly Agent[],
  regionIn: Regions,
): Message | undefined {
  const checked = new Map<RuleSet, RuleSet>();
  for (const agent of agents) {
    const [old, current] = [before.policyFor(agent).ruleSet, after.policyFor(agent).ruleSet];
    if (checked.get(old) === current) continue;
    checked.set(old, current);
    const region = regionIn(old.dialect);
    const { examples, complete } = compareRuleSets(region.outside(old), region.outside(current));
    if (examples[0] || !complete) return describeSideEffect(agent, examples[0]);
  }
  return undefined;
}
