import { groupBy } from '../base/group-by.ts';
import { code, say, type Message } from '../base/message.ts';
import { nameOf } from '../crawlers/names.ts';
import { resolveAgent } from '../crawlers/resolve.ts';
import type { Robots, Verdict } from '../robots/parse.ts';
import { withoutPasswords } from '../url/passwords.ts';
import { pathAsUrl, requestPath, splitUrl } from '../url/request-path.ts';

/** A verdict that must not change. */
export interface Expectation {
  /** A crawler's name, or `*` for any robot that the file does not name. */
  readonly agent: string;
  readonly url: string;
  readonly allowed: boolean;
}

export interface BrokenExpectation extends Expectation {
  /** What the file says instead, and on which line. */
  readonly actual: Verdict;
}

export function brokenExpectations(robots: Robots, expectations: readonly Expectation[]): BrokenExpectation[] {
  return expectations
    .map((expectation) => ({ ...expectation, actual: robots.check(expectation.url, expectation.agent) }))
    .filter(({ allowed, actual }) => allowed !== actual.allowed);
}

/** "must stay allowed for Googlebot", to follow the URL. */
export function describeExpectation({ agent, allowed }: Expectation): string {
  return `must stay ${allowed ? 'allowed' : 'blocked'} for ${nameOf(resolveAgent(agent))}`;
}

/** Equal for two expectations that speak of one crawler and one URL. */
export function subjectKey({ agent, url }: Omit<Expectation, 'allowed'>): string {
  const { host, path } = splitUrl(withoutPasswords(url));
  return `${resolveAgent(agent).token.toLowerCase()} ${path.startsWith('//') ? '' : host.toLowerCase()} ${path}`;
}

/** One expectation of each pair that asks for opposite verdicts, so that no file can meet both. */
export function contradictions(expectations: readonly Expectation[]): Expectation[] {
  // One file is tested, so the host makes no difference to a verdict.
  const alike = groupBy(expectations, ({ agent, url }) => subjectKey({ agent, url: pathAsUrl(requestPath(url)) }));
  return [...alike.values()].flatMap(([first, ...rest]) =>
    rest.some(({ allowed }) => allowed !== first!.allowed) ? first! : [],
  );
}

export function describeContradiction({ agent, url }: Expectation): Message {
  return say`${code(pathAsUrl(requestPath(url)))} is expected to be both allowed and blocked for ${nameOf(resolveAgent(agent))}, so one of the two must fail.`;
}
