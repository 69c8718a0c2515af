import { count, formatBytes, formatNumber, formatShare, listOf, shorten } from '../../../../base/wording.ts';
import { cachingOf } from '../../../../crawlers/caching.ts';
import { findCrawler } from '../../../../crawlers/catalogue/index.ts';
import { describeOverlaps, describeUndated } from '../../../../lists/visitors/doubts.ts';
import { EXCUSES, type Breaches, type Excuse } from '../../../../lists/visitors/judge.ts';
import type { Span, Visitor, VisitorReport } from '../../../../lists/visitors/report.ts';
import { UNCHECKED_WORDS, type AddressCheck, type Unchecked } from '../../../../lists/visitors/verify.ts';
import { DAY, type Visits } from '../../../../lists/visitors/visits.ts';

const HOUR = DAY / 24;

const present = (...sentences: (string | false)[]): string[] => sentences.filter((sentence) => sentence !== false);

/** "3 Dec 2027", or "3 – 9 Dec 2027". Logs are counted in UTC. */
export function formatDays(from: number, to: number): string {
  return new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' }).formatRange(from, to);
}

function formatTime(time: number): string {
  return new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short', timeZone: 'UTC' });
}

export function headlineOf({ requests, robots, noHeader }: VisitorReport): string {
  const all = count(requests, 'request');
  if (noHeader.requests === requests) return all;
  if (robots.requests === 0) return `No crawler is among ${all}`;
  return `Crawlers made ${formatShare(robots.requests / requests)} of ${all}`;
}

/** Those who are only counted. */
export function describeRest({ requests, browsers, noHeader }: VisitorReport): string {
  const rest = present(
    browsers.requests > 0 && `${formatNumber(browsers.requests)} came from browsers`,
    noHeader.requests > 0 && noHeader.requests < requests && `${formatNumber(noHeader.requests)} gave no name`,
  );
  return rest.length === 0 ? '' : `${listOf(rest)}; those are only counted.`;
}

interface Leader {
  readonly title: string;
  readonly agent: string;
  readonly amount: string;
}

/** The named robot with the most of each figure. */
export function leadersOf({ visitors }: VisitorReport): Leader[] {
  const named = visitors.filter(({ agent }) => agent !== '*');
  const leader = (title: string, of: (visitor: Visitor) => number, format = formatNumber): Leader[] =>
    named
      .filter((visitor) => of(visitor) > 0)
      .sort((a, b) => of(b) - of(a))
      .slice(0, 1)
      .map((visitor) => ({ title, agent: visitor.agent, amount: format(of(visitor)) }));
  return [
    ...leader('Most requests', ({ requests }) => requests),
    ...leader('Most data', ({ bytes }) => bytes, formatBytes),
    ...leader('Most against your rules', ({ judgement }) => judgement?.against ?? 0),
  ];
}

/** What the logs cannot tell, and what was left out of them. */
export function describeGaps(report: VisitorReport, visits: Visits): string[] {
  const { logs, daysPerHit } = visits;
  const { requests, bytes, noHeader, first, otherHosts, unlisted, visitors } = report;
  const repeats = logs.filter(({ repeated }) => repeated > 0);
  const repeated = repeats.reduce((sum, log) => sum + log.repeated, 0);
  return present(
    requests > 0 &&
      noHeader.requests === requests &&
      'This log does not record User-Agents, so it cannot tell who visited. Set your server to the “combined” log format.',
    visitors.length > 0 &&
      first === null &&
      'This log has no times that can be read, so it cannot tell when a crawler came, or whether that was before a rule.',
    describeUndated(report) ?? false,
    visitors.length > 0 && bytes === 0 && 'This log has no sizes, so it cannot tell how much data was taken.',
    otherHosts > 0 && `Left out: ${count(otherHosts, 'request')} for other hosts than your site’s.`,
    repeated > 0 &&
      `Counted once: ${count(repeated, 'request')} in ${listOf(repeats.map(({ name }) => shorten(name, 40)))} that had been imported already.`,
    ...describeOverlaps(visits),
    unlisted > 0 &&
      `The log has more URLs than can be kept. The totals are exact, but ${count(unlisted, 'request')} could not be checked against the rules.`,
    daysPerHit > 1 && `The log is so large that “Live since” is exact only to ${daysPerHit} days.`,
  );
}

export function describeSpan({ first, last }: Span): string | false {
  return first !== null && last !== null && `First seen ${formatTime(first)}, last seen ${formatTime(last)} (UTC).`;
}

export function describeVisits({ agent, robotsTxt, ...span }: Visitor): string {
  return present(
    agent === '*' && 'These figures are for the robots that give no name, or were too many to list.',
    describeSpan(span),
    robotsTxt === 0
      ? 'It did not fetch robots.txt in this log.'
      : `It fetched robots.txt ${['once', 'twice'][robotsTxt - 1] ?? count(robotsTxt, 'time')}.`,
  ).join(' ');
}

/** What is set apart and why, then what is left. */
export function describeExcuses(agent: string, { setApart, against, disallowed }: Breaches): string[] {
  if (against === disallowed) return [];
  const hours = (cachingOf(agent)?.ms ?? 0) / HOUR;
  const period = hours > 72 ? count(hours / 24, 'day') : count(hours, 'hour');
  const reasons: Record<Excuse, string> = {
    before: 'from before the file was live',
    undated: 'without a time in the log',
    cached: `within ${period} of the file going live, for which ${findCrawler(agent)?.operator} may keep the older one`,
    exempt: 'because this fetcher does not claim to follow robots.txt',
    refused: 'that your server already refused',
  };
  const apart = EXCUSES.filter((excuse) => setApart[excuse] > 0).map(
    (excuse) => `${formatNumber(setApart[excuse])} ${reasons[excuse]}`,
  );
  return [
    `Set apart: ${apart.join('; ')}.`,
    `That leaves ${against === 0 ? 'none' : formatNumber(against)} against your rules.`,
  ];
}

/** Why a rule cannot be counted on to stop a visitor. */
export function whyNotHeeded({ agent, judgement }: Visitor): string {
  const stated = findCrawler(agent)?.obeys ?? 'unknown';
  if (stated === 'yes')
    return `The real ${agent} is meant to obey, so these may be older than the rule, or an impostor’s. A server rule would refuse the real one too.`;
  if (judgement && judgement.against > 0) return 'It does not keep to your rules, so only your server can stop it.';
  return stated === 'unknown'
    ? 'Nothing shows that it reads robots.txt, so a rule may not stop it.'
    : 'A rule may not stop it.';
}

/** For logs in which no address can be checked. */
export function whyUncheckable(checks: readonly AddressCheck[]): string {
  if (checks.length === 0) return 'None of these crawlers has a published list of addresses.';
  const reasons = new Set(checks.flatMap(({ unchecked }) => Object.keys(unchecked) as Unchecked[]));
  return `These names cannot be checked: ${[...reasons].map((reason) => UNCHECKED_WORDS[reason]).join('; ')}.`;
}
