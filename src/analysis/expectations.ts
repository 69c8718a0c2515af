import { nameOf } from '../crawlers/names.ts';
import { findCrawler, resolveAgent } from '../crawlers/resolve.ts';
import { InputError } from '../base/input-error.ts';
import { code } from '../base/wording.ts';
import type { Robots, Verdict } from '../robots/parse.ts';
import { pathAsUrl, splitUrl } from '../url/request-path.ts';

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

const VERSION = '1';
const HEADER = [
  '# Robotsmith expectations. Each line: allowed or blocked, a crawler (* for any other robot), a URL.',
  `version ${VERSION}`,
  '',
];
const URL_START = /^(?:https?:\/)?\//i;

export function brokenExpectations(robots: Robots, expectations: readonly Expectation[]): BrokenExpectation[] {
  return expectations
    .map((expectation) => ({ ...expectation, actual: robots.check(expectation.url, expectation.agent) }))
    .filter(({ allowed, actual }) => allowed !== actual.allowed);
}

/** "must stay allowed for Googlebot", to follow the URL. */
export function describeExpectation({ agent, allowed }: Expectation): string {
  return `must stay ${allowed ? 'allowed' : 'blocked'} for ${nameOf(resolveAgent(agent))}`;
}

/** Reads an expectations file. One without a version line is version 1. */
export function readExpectations(text: string): Expectation[] {
  return text.split(/\r\n|\r|\n/).flatMap((line, index) => {
    const words = line.trim().split(/\s+/);
    const comment = words.findIndex((word) => word.startsWith('#'));
    const [first, ...rest] = comment < 0 ? words : words.slice(0, comment);
    const refuse = (reason: string): never => {
      throw new InputError(`Line ${index + 1}, ${code(line.trim())}, ${reason}.`);
    };

    if (!first) return [];
    const keyword = first.toLowerCase().replace(/:$/, '');
    if (keyword === 'version') {
      return rest.join() === VERSION ? [] : refuse(`is not version ${VERSION}, the one that this release reads`);
    }
    if (keyword !== 'allowed' && keyword !== 'blocked') refuse('must start with `allowed` or `blocked`');
    const urlAt = rest.findIndex((word) => URL_START.test(word));
    if (urlAt < 0) refuse('has no URL starting with `/`, `http://` or `https://`');
    if (urlAt === 0) refuse('names no crawler before its URL');
    if (rest.findLastIndex((word) => URL_START.test(word)) > urlAt) refuse('has more than one URL');
    if (urlAt < rest.length - 1) refuse('goes on after its URL: write a space as `%20`, and `#` before a note');
    const names = rest.slice(0, urlAt);
    const agent = names.join(' ');
    const isSeveral = agent.includes(',') || (!findCrawler(agent) && names.filter(findCrawler).length > 1);
    if (isSeveral && !agent.includes('/')) refuse('names more than one crawler');
    return [{ agent, url: rest[urlAt]!, allowed: keyword === 'allowed' }];
  });
}

export function writeExpectations(expectations: readonly Expectation[]): string {
  const lines = expectations.map(({ agent, url, allowed }) => {
    const name = resolveAgent(agent).token.replace(/\s+/g, ' ');
    return `${allowed ? 'allowed' : 'blocked'}  ${name.padEnd(12)}  ${asOneWord(url)}`;
  });
  return `${[...HEADER, ...lines].join('\n')}\n`;
}

function asOneWord(url: string): string {
  if (URL_START.test(url) && !/\s/.test(url)) return url;
  const { scheme, host, path } = splitUrl(url);
  return /^\S+$/.test(host) ? `${scheme === 'http' ? scheme : 'https'}://${host}${path}` : pathAsUrl(path);
}
