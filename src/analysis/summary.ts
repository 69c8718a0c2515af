import { groupBy } from '../base/group-by.ts';
import { memoiseEach } from '../base/memoise.ts';
import { code, onLine, say, type Message } from '../base/message.ts';
import { count, listOf } from '../base/wording.ts';
import type { Agent } from '../crawlers/crawler.ts';
import { sourceCodeIn, templateSyntaxIn } from '../robots/foreign-syntax.ts';
import type { Line } from '../robots/lines.ts';
import type { Robots } from '../robots/parse.ts';
import type { RuleSet } from '../robots/rule-set.ts';
import type { Rule } from '../robots/rule.ts';
import { standingOf, summaryParts } from './standing.ts';
import { decidingRules, type Access } from './witness/reach.ts';
import { ANY, ANY_PATH } from './witness/witness.ts';

/** What a file means for some crawlers, in a word and a few more. */
export interface Gist {
  /** The leading word. Unlike a standing, it is `allowed` also where all may crawl all but some paths. */
  readonly word: Access;
  /** Follows the word, as in "except 3 paths" or "3 of 28 blocked". Empty if the word is the whole truth. */
  readonly detail: string;
  /** The paths behind the detail, unless it counts crawlers. */
  readonly paths?: Paths | undefined;
}

/** The paths that get the other verdict than the rest of the site. */
export interface Paths {
  /** One that several groups name counts once, and so does one that takes two lines. */
  readonly count: number;
  readonly areOpen: boolean;
  /** Whether all of the crawlers have all of them, or some have all and the rest none, or they have different ones. */
  readonly holdFor: 'all' | 'some' | 'different';
  /** The first few, with the lines that name them. */
  readonly first: readonly { readonly line: number; readonly path: Message }[];
}

export interface Summary {
  /** One for each of `summaryParts`. */
  readonly gists: readonly Gist[];
  /** Why the text may not do what it seems to. */
  readonly caveat: Message | null;
}

const MOST_RULES = 20;

/** "5 of 32" would make light of losing these. */
const MAIN_ENGINES = new Map([
  ['Googlebot', 'Google'],
  ['bingbot', 'Bing'],
]);

/** One rule can block these, and "allowed except 1 path" would make light of it. */
const MAIN_PAGES = [
  {
    name: 'most folders',
    witnesses: 'abcdefghijklmnopqrstuvwxyz'.split('').map((initial) => `/${initial}${ANY}/${ANY}`),
  },
  { name: 'home page', witnesses: ['/'] },
];

export function summarise(robots: Robots): Summary {
  return { gists: summaryParts.map(({ crawlers }) => gistOf(robots, crawlers)), caveat: caveatOf(robots) };
}

/** Counting the paths takes a look at every rule. Without it, they are only "some". */
export function gistOf(robots: Robots, crawlers: readonly Agent[], { countsPaths = true } = {}): Gist {
  const { access, agents } = standingOf(robots, crawlers);
  if (access !== 'partly') return { word: access, detail: '' };
  const ruleSetOf = (agent: Agent): RuleSet => robots.policyFor(agent).ruleSet;
  const shut = crawlers.filter((agent) => !ruleSetOf(agent).allows(ANY_PATH));
  const blocked = agents.blocked.length;
  if (blocked > 0 || (shut.length > 0 && shut.length < crawlers.length))
    return { word: 'partly', detail: countCrawlers(crawlers.length, shut, blocked) };

  // Dialects that read a group alike share its rules, so one stands for all.
  const ruleSets = [...groupBy(crawlers.map(ruleSetOf), ({ rules }) => rules).values()].map((alike) => alike[0]!);
  const paths = countsPaths ? pathsOf(ruleSets) : undefined;
  if (shut.length > 0) {
    const open = paths ? count(paths.count, 'path') : 'some paths';
    return { word: 'partly', detail: `${paths?.holdFor === 'different' ? 'at most' : 'only'} ${open} open`, paths };
  }
  const loss = describeWideBlock(ruleSets);
  if (loss) return { word: 'partly', detail: loss, paths };
  return { word: 'allowed', detail: `except ${paths ? countExceptions(paths) : 'some paths'}`, paths };
}

/** `shut` may crawl only the paths that are opened to them, and `blocked` of these none at all. */
function countCrawlers(all: number, shut: readonly Agent[], blocked: number): string {
  const limited = shut.length - blocked;
  const tally =
    blocked === 0
      ? `${limited} of ${all} limited to some paths`
      : `${blocked} of ${all} blocked${limited > 0 ? `, ${limited} limited` : ''}`;
  const engines = shut.flatMap(({ token }) => MAIN_ENGINES.get(token) ?? []);
  return engines.length > 0 ? `${tally}, including ${listOf(engines)}` : tally;
}

function describeWideBlock(ruleSets: readonly RuleSet[]): string | null {
  for (const { name, witnesses } of MAIN_PAGES) {
    const losers = ruleSets.filter(
      (ruleSet) => witnesses.filter((one) => ruleSet.allows(one)).length < witnesses.length / 2,
    );
    if (losers.length > 0) return `${name} blocked${losers.length < ruleSets.length ? ' for some' : ''}`;
  }
  return null;
}

function countExceptions({ count: amount, holdFor }: Paths): string {
  const paths = count(amount, 'path');
  return { all: paths, some: `${paths} for some`, different: `up to ${paths}` }[holdFor];
}

/** A parameter takes `/*?sort=` and then `/*&sort=`, and a file type `/*.pdf$` and then `/*.pdf?`. Gives the first. */
function leadOf(pattern: string): string {
  if (!pattern.startsWith('/*')) return pattern;
  return pattern.replace(/^\/\*&/, '/*?').replace(/^(\/\*\.[^*?]+)\?$/, '$1$$');
}

/** A rule set, as the verdict on a path that no rule singles out and the rules that give the other verdict. */
interface Exceptions {
  readonly isOpen: boolean;
  /** Only those that win on some URL, and one for each line. */
  readonly rules: readonly Rule[];
}

const exceptionsOf = memoiseEach((ruleSet: RuleSet): Exceptions => {
  const isOpen = ruleSet.allows(ANY_PATH);
  const deciding = decidingRules(ruleSet, !isOpen);
  const rules = deciding.filter(({ line }, index) => line !== deciding[index - 1]?.line);
  return { isOpen, rules };
});

function pathsOf(ruleSets: readonly RuleSet[]): Paths {
  const each = ruleSets.map(exceptionsOf);
  const byPath = new Map<string, Line>();
  for (const { rules } of each) {
    for (const { line } of rules) if (!byPath.has(line.value)) byPath.set(line.value, line);
  }
  const lacking = each.filter(({ rules }) => rules.length < byPath.size);
  const lines = [...byPath.values()].filter(({ value }) => leadOf(value) === value || !byPath.has(leadOf(value)));
  const first = lines.sort((a, b) => a.number - b.number).slice(0, MOST_RULES);
  return {
    count: lines.length,
    areOpen: each.every(({ isOpen }) => !isOpen),
    holdFor: lacking.length === 0 ? 'all' : lacking.every(({ rules }) => rules.length === 0) ? 'some' : 'different',
    first: first.map(({ number, value }) => ({ line: number, path: code(value) })),
  };
}

function caveatOf(robots: Robots): Message | null {
  if (sourceCodeIn(robots)) return 'This text is a program. The robots.txt that it makes may say something else.';
  if (templateSyntaxIn(robots)?.mayBeLiteral === false)
    return 'This text is a template. The robots.txt that is made from it may say something else.';
  if (robots.readEnd < robots.text.length)
    return say`Crawlers stop reading at ${onLine(robots.readLines.length)}, so the rules after it do not count.`;
  return null;
}
