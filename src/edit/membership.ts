import { canMatch } from '../analysis/witness/reach.ts';
import type { Agent } from '../crawlers/crawler.ts';
import { dialects, type Dialect } from '../crawlers/dialects.ts';
import { isRule } from '../robots/fields.ts';
import { addresses, type Group } from '../robots/groups.ts';
import type { Line } from '../robots/lines.ts';
import type { Robots } from '../robots/parse.ts';
import { isWholeSite, type Rule } from '../robots/rule.ts';
import type { Revision } from './revision.ts';
import { addGroup, copyOf, isSetting, record, removeLines } from './write-groups.ts';

/** The User-agent lines that each of the agents takes for its own name. */
export function linesNaming(robots: Robots, agents: readonly Agent[]): Line[] {
  const lines: Line[] = [];
  for (const dialect of new Set(agents.map((agent) => dialects[agent.dialect]))) {
    const tokens = agents.filter((agent) => agent.dialect === dialect.name).map(({ token }) => token.toLowerCase());
    const exact = new Set(tokens);
    const isTheirs = (name: string): boolean =>
      dialect.naming === 'value-holds-name' ? tokens.some((token) => addresses(name, token, dialect)) : exact.has(name);
    for (const { agents: run, names } of robots.grouping(dialect).groups) {
      for (const [index, line] of run.entries()) if (isTheirs(names[index]!)) lines.push(line);
    }
  }
  return lines;
}

export function isNamed(robots: Robots, agent: Agent): boolean {
  return robots.policyFor(agent).via === agent.token;
}

/** The groups, as `view` divides the file, that name the agents and nobody else. */
export function ownGroups(robots: Robots, agents: readonly Agent[], view: Dialect): Group[] {
  const named = new Set(linesNaming(robots, agents).map(({ number }) => number));
  return robots.grouping(view).groups.filter((group) => group.agents.every(({ number }) => named.has(number)));
}

/** Takes the agents' names out of the file, and with them whatever only they followed. */
export function detach(revision: Revision, agents: readonly Agent[], view: Dialect): void {
  const { robots } = revision;
  const rules = ownGroups(robots, agents, view).flatMap((group) => [...group.rules, ...group.others]);
  // Bing's groups are the ones that the author saw, so they tell whose Crawl-delay is whose.
  const settings = ownGroups(robots, agents, dialects.bing).flatMap(({ others }) => others);
  const tokens = new Set(agents.map(({ token }) => token.toLowerCase()));
  // Left behind, `useragent: GPTBot` would run on into the next group for Google.
  const isMisspeltName = (line: Line): boolean =>
    line.lenientField === 'User-agent' && tokens.has(line.value.toLowerCase());
  revision.apply(
    removeLines(revision, [
      ...linesNaming(robots, agents),
      ...rules.filter((line) => isRule(line.lenientField) || isSetting(line) || isMisspeltName(line)),
      ...settings.filter(isSetting),
    ]),
  );
}

/** The Crawl-delay and the like that a crawler must take along to a new group. */
export function settingsOf(revision: Revision, agent: Agent): string[] {
  const { groups } = revision.robots.policyFor(agent, 'bing');
  const lines = groups.flatMap(({ others }) => others.filter(isSetting));
  return [...new Set(lines.map((line) => copyOf(revision, line)))];
}

/** Gives the agent a group of its own that says all it follows today, unless it has one. */
export function isolate(revision: Revision, agent: Agent, view: Dialect): void {
  const { groups, dialect } = revision.robots.policyFor(agent);
  const own = new Set(
    ownGroups(revision.robots, [agent], view).flatMap(({ agents }) => agents.map(({ number }) => number)),
  );
  if (groups.length > 0 && groups.every(({ agents }) => agents.every(({ number }) => own.has(number)))) return;

  const rulesOf = (part: readonly Group[]): string[] => {
    const lines = part.flatMap(({ rules }) => rules).filter((line) => canMatch(line, dialect));
    const rules = new Set(lines.map((line) => copyOf(revision, line)));
    return rules.size > 0 ? [...rules] : [record(revision, 'Disallow', '')];
  };
  // Yahoo and Mojeek read only the first `*` group, so the others must not be merged into it.
  const later = agent.token === '*' ? groups.slice(1) : [];
  const first = [...rulesOf(groups.slice(0, groups.length - later.length)), ...settingsOf(revision, agent)];
  const bodies = later.length > 0 ? [first, rulesOf(later)] : [first];
  detach(revision, [agent], view);
  for (const body of bodies) addGroup(revision, [agent.token], body);
}

/** The rules for parts of the site that the agents followed before, and follow no longer. */
export function rulesLost(before: Robots, after: Robots, agents: readonly Agent[]): Line[] {
  const keyOf = ({ allowed, pattern }: Rule): string => `${allowed} ${pattern.replace(/\*+\$?$/, '')}`;
  const pairs = new Map(agents.map((agent) => [before.policyFor(agent).ruleSet, after.policyFor(agent).ruleSet]));
  const lost = [...pairs].flatMap(([old, current]) => {
    const kept = new Set(current.rules.map(keyOf));
    return old.rules.filter((rule) => !rule.implied && !isWholeSite(rule.pattern) && !kept.has(keyOf(rule)));
  });
  return [...new Map(lost.map(({ line }) => [line.number, line])).values()].sort((a, b) => a.number - b.number);
}
