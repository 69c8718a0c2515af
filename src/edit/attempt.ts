import { compareFiles } from '../analysis/compare-files.ts';
import { utf8Length } from '../base/bytes.ts';
import { groupBy } from '../base/group-by.ts';
import { InputError } from '../base/input-error.ts';
import { READ_BYTES } from '../base/limits.ts';
import { code, onLine, say, type Message } from '../base/message.ts';
import { formatBytes } from '../base/wording.ts';
import { findCrawler } from '../crawlers/catalogue/index.ts';
import type { Agent } from '../crawlers/crawler.ts';
import { dialects, type Dialect } from '../crawlers/dialects.ts';
import { nameOf, namesOf } from '../crawlers/names.ts';
import { audienceOf } from '../robots/audience.ts';
import { addresses, agentName } from '../robots/groups.ts';
import type { Robots } from '../robots/parse.ts';
import { Revision } from './revision.ts';
import type { TextEdit } from './text-edit.ts';

/** A change that has been checked to do what `summary` says and no more. Without edits, it was so already. */
export interface CheckedEdit {
  readonly edits: TextEdit[];
  readonly summary: Message;
}

/** Where dialects divide a file differently, an edit that fails in one view may succeed in the other. */
const VIEWS = [dialects.google, dialects.standard, dialects.bing];

/** Returns the first revision in which `faultOf` finds nothing wrong, or throws an InputError that gives the reason. */
export function attempt(
  before: Robots,
  write: (revision: Revision, view: Dialect) => void,
  faultOf: (after: Robots) => Message | undefined,
): Revision {
  let refusal: Message | undefined;
  const tried = new Set<string>();
  for (const view of VIEWS) {
    const revision = new Revision(before);
    write(revision, view);
    if (tried.has(revision.text)) continue;
    const fault = faultOf(revision.robots);
    if (fault === undefined) return revision;
    refusal ??= say`Nothing was changed: ${fault}.${causeOf(revision)}`;
    tried.add(revision.text);
  }
  throw new InputError(refusal!);
}

function causeOf({ original, robots, edits }: Revision): Message {
  const size = Math.max(utf8Length(original.text), utf8Length(robots.text));
  if (size > READ_BYTES) {
    const excess = formatBytes(Math.ceil((size - READ_BYTES) / 1024) * 1024);
    return ` Crawlers stop reading at ${formatBytes(READ_BYTES)}, and the edit would move rules across that point. Shorten the file by ${excess} first.`;
  }
  const starts = VIEWS.map((view) => original.grouping(view).groups.map(({ agents }) => agents[0]!));
  const agreed = starts.map((lines) => new Set(lines.map(({ number }) => number)));
  const distance = ({ from }: { from: number }): number => Math.abs(from - (edits[0]?.from ?? 0));
  const [disputed] = starts
    .flat()
    .filter(({ number }) => !agreed.every((numbers) => numbers.has(number)))
    .sort((a, b) => distance(a) - distance(b));
  return disputed
    ? say` Crawlers disagree on whether ${onLine(disputed.number)} starts a new group. Fix that first.`
    : '';
}

/** Describes the first change of verdict among agents that were meant to have none. */
export function sideEffect(before: Robots, after: Robots, bystanders = audienceOf(before, after)): Message | undefined {
  const [change] = compareFiles(before, after, bystanders);
  return change && describeSideEffect(change.agents[0]!, change.examples[0]);
}

export function describeSideEffect(agent: Agent, example?: { path: string; allowed: boolean }): Message {
  if (!example) return 'the rules are too intricate to check that nothing else would change';
  return say`it would also ${example.allowed ? 'allow' : 'block'} ${code(example.path)} for ${nameOf(agent)}`;
}

/** Everyone but the targets: those who fall back to a target's group, before or after, and those who do not. */
export function othersThan(
  targets: readonly Agent[],
  before: Robots,
  after: Robots,
): { followers: Agent[]; bystanders: Agent[] } {
  const tokens = new Set(targets.map(({ token }) => token.toLowerCase()));
  const loose = targets.filter(({ dialect }) => dialects[dialect].naming !== 'whole-value');
  // "Yahoo! Slurp" is no other crawler than Slurp.
  const isAlias = ({ token }: Agent): boolean =>
    !findCrawler(token) &&
    loose.some((target) => {
      const dialect = dialects[target.dialect];
      return addresses(agentName(token, dialect), target.token.toLowerCase(), dialect);
    });
  const follows = (agent: Agent): boolean =>
    [before, after].some((robots) => tokens.has(robots.policyFor(agent).via?.toLowerCase() ?? ''));
  const others = audienceOf(before, after).filter((agent) => !tokens.has(agent.token.toLowerCase()) && !isAlias(agent));
  return { followers: others.filter(follows), bystanders: others.filter((agent) => !follows(agent)) };
}

/** Names the followers whose verdicts changed, as a further sentence. */
export function alsoAffected(before: Robots, after: Robots, followers: Agent[]): string {
  const changed = new Set(compareFiles(before, after, followers).flatMap(({ agents }) => agents));
  const named = followers.filter((agent) => changed.has(agent) && !findCrawler(agent.token)?.retired);
  if (named.length === 0) return '';
  // One of each operator leads, since Applebot among Google's crawlers is what nobody expects.
  const leaders = [...groupBy(named, ({ token }) => findCrawler(token)?.operator).values()].map(([first]) => first!);
  return ` This also applies to ${namesOf([...new Set([...leaders, ...named])])}, which ${named.length === 1 ? 'follows' : 'follow'} the same group.`;
}
