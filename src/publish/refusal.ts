import { isShutOut } from '../analysis/witness/reach.ts';
import { shorten } from '../base/wording.ts';
import { findCrawler } from '../crawlers/catalogue/index.ts';
import type { Agent } from '../crawlers/crawler.ts';
import { otherRobots } from '../crawlers/resolve.ts';
import { audienceOf } from '../robots/audience.ts';
import type { Robots } from '../robots/parse.ts';
import { browserHeaders } from './browsers.ts';
import { anyOf } from './pattern.ts';

/** Why a name cannot be turned away. */
export type Obstacle =
  { readonly kind: 'never-sent' | 'implausible' } | { readonly kind: 'shared'; readonly with: string };

export function describeObstacle(obstacle: Obstacle): string {
  if (obstacle.kind === 'shared') return `the rule would also turn away ${shorten(obstacle.with)}.`;
  return `not a name that ${obstacle.kind === 'never-sent' ? 'any request carries' : 'a User-Agent header would hold'}.`;
}

/** Whom a server should turn away so as to enforce the file. */
export interface Refusal {
  /** The tokens of the crawlers that the patterns catch. */
  readonly refused: readonly string[];
  /** Blocked by the file, but not safe or not possible to tell by their User-Agent. */
  readonly leftOut: readonly { readonly token: string; readonly obstacle: Obstacle }[];
  /** The file also blocks the robots that it does not name, which no pattern can tell from people. */
  readonly blocksOthers: boolean;
  /** Regular expressions for the User-Agent header, to be matched in any letter case. */
  readonly patterns: readonly string[];
}

/** A whole word, but not within a contact address and not after "like", as in "TelegramBot (like TwitterBot)". */
const ANYWHERE = '(?:^|[;(,]|[^e] |[^k]e )';
/** The places where a sender names itself. Browsers list their engines, systems and phones elsewhere. */
const AS_SENDER = '(?:^|compatible; ?)';
const WORD_END = '(?:[ /;,()+]|$)';
const WORD_ENDS = new RegExp(WORD_END, 'g');
const MOST_WORDS = 8;
const SOUNDS_LIKE_ROBOT = /bot|crawl|spider|scrap|fetch/i;
/** Keeps each line readable, and far below what a server accepts. */
const NAMES_A_LINE = 8;

export function refusalOf(robots: Robots): Refusal {
  const isBlocked = (agent: Agent): boolean => isShutOut(robots, agent);
  const named = audienceOf(robots).filter(({ token }) => token !== '*');
  const spared = sparedWords(named.filter((agent) => !isBlocked(agent)));
  const refused: Agent[] = [];
  const leftOut: Refusal['leftOut'][number][] = [];
  for (const agent of named.filter(isBlocked)) {
    const obstacle = obstacleTo(agent, spared);
    if (obstacle) leftOut.push({ token: agent.token, obstacle });
    else refused.push(agent);
  }
  const isDistinct = ({ token }: Agent): boolean => findCrawler(token) !== undefined || SOUNDS_LIKE_ROBOT.test(token);
  return {
    refused: refused.map(({ token }) => token),
    leftOut,
    blocksOthers: isBlocked(otherRobots),
    patterns: [
      ...patternsFor(ANYWHERE, refused.filter(isDistinct)),
      ...patternsFor(
        AS_SENDER,
        refused.filter((agent) => !isDistinct(agent)),
      ),
    ],
  };
}

/** An unknown robot is taken to send the name that the file gives it. */
function headerOf({ token }: Agent): string | null {
  const known = findCrawler(token);
  return known ? known.header : token;
}

function obstacleTo(agent: Agent, spared: ReadonlyMap<string, string>): Obstacle | null {
  const header = headerOf(agent);
  if (header === null) return { kind: 'never-sent' };
  const plausible =
    /^[ -~]{1,100}$/.test(header) && /[a-z]/i.test(header) && header.split(WORD_ENDS).length <= MOST_WORDS;
  if (!plausible) return { kind: 'implausible' };
  const other = spared.get(header.toLowerCase());
  return other ? { kind: 'shared', with: other } : null;
}

/** Every name that a pattern could find in the header of a browser or an allowed crawler, with who sends it. */
function sparedWords(allowed: readonly Agent[]): Map<string, string> {
  const senders = [
    ...allowed.map((agent) => [headerOf(agent) ?? borrowedHeader(agent), agent.token] as const),
    ...browserHeaders.map((header) => [header, 'browsers'] as const),
  ];
  return new Map(senders.flatMap(([header, sender]) => wordRuns(header).map((run) => [run, sender])));
}

/** A crawler without a header of its own, such as Googlebot-News, fetches under its parent's. */
function borrowedHeader({ chain }: Agent): string {
  return findCrawler(chain[1] ?? '')?.header ?? '';
}

function wordRuns(header: string): string[] {
  const text = header.toLowerCase();
  const starts = [0, ...Array.from(text.matchAll(/[;(, ]/g), ({ index }) => index + 1)];
  const ends = Array.from(text.matchAll(WORD_ENDS), ({ index }) => index);
  let next = 0;
  return starts.flatMap((start) => {
    while (ends[next]! <= start) next++;
    return ends.slice(next, next + MOST_WORDS).map((end) => text.slice(start, end));
  });
}

function patternsFor(start: string, agents: readonly Agent[]): string[] {
  const names = [...new Set(agents.map((agent) => headerOf(agent)!))];
  return Array.from(
    { length: Math.ceil(names.length / NAMES_A_LINE) },
    (_, line) => start + anyOf(names.slice(line * NAMES_A_LINE, (line + 1) * NAMES_A_LINE)) + WORD_END,
  );
}
