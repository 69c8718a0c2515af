import { expect } from 'vitest';
import { compareFiles } from '../../analysis/compare-files.ts';
import { compareRuleSets } from '../../analysis/compare-rule-sets.ts';
import { Budget } from '../../analysis/witness/budget.ts';
import { accessOf, isShutOut } from '../../analysis/witness/reach.ts';
import { InputError } from '../../base/input-error.ts';
import { textOf } from '../../base/message.ts';
import { findCrawler } from '../../crawlers/catalogue/index.ts';
import type { Agent } from '../../crawlers/crawler.ts';
import { currentDialects, dialects } from '../../crawlers/dialects.ts';
import { otherRobots } from '../../crawlers/resolve.ts';
import { lint } from '../../lint/lint.ts';
import { mainAgents } from '../../lint/toolkit/shut-out.ts';
import { audienceOf } from '../../robots/audience.ts';
import { parse, type Robots } from '../../robots/parse.ts';
import { everyPath } from '../../robots/testing/arbitraries.ts';
import { setAccess, type Choice } from '../access.ts';
import { setPath, type PathRequest } from '../path.ts';
import type { PathTarget } from '../path-target.ts';
import { applyEdits, type TextEdit } from '../text-edit.ts';

/** The errors that report a block which was asked for. */
const ASKED_FOR = ['blocks-site', 'blocks-sitemap'];
const PROBES = [...everyPath(2), '/a/a', '/a/b/a', '/a/c.b', '/c.b?c', '/c.bc', '/a?a=1', '/b?c=1&a=2', '/b?ca=1'];

/** Whether the edit was refused. Anything but an InputError is a failure. */
export function isRefused(check: () => void): boolean {
  try {
    check();
    return false;
  } catch (error) {
    if (error instanceof InputError) return true;
    throw error;
  }
}

function applied(before: Robots, edits: TextEdit[], mayBlock: boolean): Robots {
  const after = parse(applyEdits(before.text, edits));
  const comments = ({ text }: Robots) => (text.match(/#[^\r\n]*/g) ?? []).toSorted();
  expect(comments(after)).toEqual(comments(before));

  const errors = (robots: Robots) => lint(robots).flatMap(({ code, severity }) => (severity === 'error' ? [code] : []));
  // While the whole site is blocked, lint does not also report the sitemap.
  const wasBlocked = mainAgents.some((agent) => isShutOut(before, agent));
  const known = [...errors(before), ...(mayBlock || wasBlocked ? ASKED_FOR : [])];
  expect(
    errors(after).filter((code) => !known.includes(code)),
    `${before.text}\nbecame\n${after.text}`,
  ).toEqual([]);

  const lineEnds = ({ text }: Robots) => new Set(text.match(/\r\n?|\n/g)).size;
  expect(lineEnds(after)).toBeLessThanOrEqual(Math.max(1, lineEnds(before)));
  return after;
}

/** Whether a change for `targets` may reach the agent: it is one, falls back to one, or is another spelling of one. */
function isConcerned(agent: Agent, targets: Agent[], files: Robots[]): boolean {
  return targets.some(({ token, dialect }) => {
    const name = token.toLowerCase();
    const isSpelling = dialect !== 'standard' && !findCrawler(agent.token) && agent.token.toLowerCase().includes(name);
    return (
      isSpelling ||
      agent.token.toLowerCase() === name ||
      files.some((robots) => robots.policyFor(agent).via?.toLowerCase() === name)
    );
  });
}

function expectUntouched(before: Robots, after: Robots, targets: Agent[]): void {
  const others = audienceOf(before, after).filter((agent) => !isConcerned(agent, targets, [before, after]));
  expect(compareFiles(before, after, others)).toEqual([]);
}

export function checkAccess(before: Robots, agents: Agent[], choice: Choice): Robots {
  const after = applied(before, setAccess(before, agents, choice).edits, choice !== 'allow');
  for (const agent of agents) {
    const { ruleSet, via } = after.policyFor(agent);
    if (choice !== 'site') expect(accessOf(ruleSet)).toBe(choice === 'allow' ? 'allowed' : 'blocked');
    else if (agent.token !== '__usage_ai-training') {
      expect(compareRuleSets(before.policyFor(otherRobots, agent.dialect).ruleSet, ruleSet).examples).toEqual([]);
    } else expect([null, before.policyFor(agent).via]).toContain(via);
  }
  expectUntouched(before, after, agents);
  expect(setAccess(after, agents, choice).edits).toEqual([]);
  return after;
}

/** Robots that the file does not name must not notice an edit for a named crawler, however they read it. */
export function expectStarUntouched(before: Robots, after: Robots): void {
  const readers = currentDialects.map(({ name }) => ({ ...otherRobots, dialect: name }));
  expect(compareFiles(before, after, readers)).toEqual([]);
}

/** Written without patterns, so that it does not share the edit's mistakes. */
function covers({ kind, value }: PathTarget, path: string): boolean {
  if (kind === 'page') return path === value;
  if (kind === 'folder') return path.startsWith(value);
  if (kind === 'parameter') return path.includes(`?${value}=`) || path.includes(`&${value}=`);
  return path.slice(1).endsWith(value) || (kind === 'type' && path.includes(`${value}?`));
}

export function checkPath(before: Robots, request: PathRequest, urls: string[] = []): Robots {
  const {
    targets: [target],
    allowed,
    agent,
  } = request;
  const { edits, summary } = setPath(before, request);
  const after = applied(before, edits, !allowed);
  const isReached = (each: Agent) => each.chain.includes('*') || before.policyFor(each).via !== null;
  const targets = agent === 'all' ? audienceOf(before).filter(isReached) : [agent];
  expectUntouched(before, after, targets);

  const known = audienceOf(before).filter(({ token }) => findCrawler(token) || token === '*');
  const pairOf = (each: Agent) => [before.policyFor(each), after.policyFor(each)];
  const keyOf = (each: Agent) =>
    each.dialect +
    pairOf(each)
      .map(({ groups }) => groups.map(({ agents }) => agents[0].number).join())
      .join('>');
  const changed = [...new Map(known.map((each) => [keyOf(each), pairOf(each)])).values()].flatMap(([old, current]) => {
    const { examples, complete } = compareRuleSets(old.ruleSet, current.ruleSet, new Budget(1e9));
    expect(complete).toBe(true);
    return examples.map(({ path }) => path);
  });
  expect(changed.filter((path) => !covers(target, path))).toEqual([]);

  const probes = [...PROBES, ...urls, ...changed];
  for (const each of new Map(targets.map((one) => [after.policyFor(one).ruleSet, one])).values()) {
    if (each.dialect === dialects.yandex.name && textOf(summary).includes("Yandex's crawlers are the exception"))
      continue;
    const [old, current] = [before.policyFor(each).ruleSet, after.policyFor(each).ruleSet];
    const wrong = probes.filter(
      (path) => path !== '/robots.txt' && current.allows(path) !== (covers(target, path) ? allowed : old.allows(path)),
    );
    expect(wrong, each.token).toEqual([]);
  }
  return after;
}
