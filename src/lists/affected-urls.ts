import type { AccessChange } from '../analysis/compare-files.ts';
import { groupBy } from '../base/group-by.ts';
import { shareOfPart, type OnShare } from '../base/progress.ts';
import { finish } from '../base/steps.ts';
import type { Agent } from '../crawlers/crawler.ts';
import type { Robots } from '../robots/parse.ts';
import type { RuleSet } from '../robots/rule-set.ts';
import type { KnownUrl } from '../url/known-url.ts';
import { ChangedUrls, type ChangedKinds } from './kinds/changed-urls.ts';
import { areEqual } from './row-arrays.ts';
import { urlAt, type UrlList } from './url-list.ts';

/** The user's URLs that one line now blocks, or now allows. */
export interface Cause extends ChangedKinds {
  readonly urls: number;
  readonly clicks: number;
  /** All of them, the most clicked first, for `affectedUrl` to look up. They are gathered each time that this is read. */
  readonly rows: Int32Array;
  /** The first few. */
  readonly sample: readonly KnownUrl[];
}

export interface CountedChange extends AccessChange {
  /** The largest first. */
  readonly causes: readonly Cause[];
}

export interface UserUrls {
  readonly typed: UrlList;
  readonly imported: UrlList | null;
  readonly site: string | null;
  /** Of the imported URLs, only those with clicks count. */
  readonly onlyClicked?: boolean;
}

const SAMPLE_SIZE = 20;
/** Beyond this, agents that were too costly to compare are too costly to count for as well. */
const MOST_UNCOMPARED = 500;

/** Counts what each change does to the user's URLs, splitting it where its crawlers turn out to fare differently. */
export function withAffectedUrls(
  changes: readonly AccessChange[],
  [before, after]: readonly [Robots, Robots],
  urls: UserUrls,
  onShare?: OnShare,
): CountedChange[] {
  if (changes.length === 0 || (urls.typed.size === 0 && !urls.imported?.size))
    return changes.map((change) => ({ ...change, causes: [] }));
  const pairs = changes.map(({ complete, agents }) =>
    complete || agents.length <= MOST_UNCOMPARED ? pairsOf(agents, before, after) : null,
  );
  const ruleSets = new Set(pairs.flatMap((some) => some ?? []).flatMap(({ old, current }) => [old, current]));
  const changed = finish(ChangedUrls.among([...ruleSets], urls), shareOfPart(onShare, 0, 2));
  return changes.flatMap((change, place) => {
    shareOfPart(onShare, 1, 2)(place / changes.length);
    if (!pairs[place]) return { ...change, causes: [] };
    const outcomes: { found: ChangedKinds[]; agents: Agent[] }[] = [];
    for (const { old, current, agents } of pairs[place]) {
      const found = changed.between(old, current);
      const same = outcomes.find((outcome) => areAlike(outcome.found, found));
      if (same) same.agents = same.agents.concat(agents);
      else outcomes.push({ found, agents });
    }
    return outcomes.map(({ found, agents }) => {
      const members = new Set(agents);
      return {
        ...change,
        agents: change.agents.filter((agent) => members.has(agent)),
        causes: found
          .map((kinds) => causeOf(kinds, changed, urls))
          .sort((a, b) => b.clicks - a.clicks || b.urls - a.urls),
      };
    });
  });
}

/** A row is an index into the imported list or, with its bits turned over, into the typed one. */
export function affectedUrl({ typed, imported }: Omit<UserUrls, 'site'>, row: number): KnownUrl {
  return row < 0 ? urlAt(typed, ~row) : urlAt(imported!, row);
}

/** Some agents that follow one rule set in each file. */
interface Pair {
  readonly old: RuleSet;
  readonly current: RuleSet;
  readonly agents: Agent[];
}

function pairsOf(agents: readonly Agent[], before: Robots, after: Robots): Pair[] {
  return [...groupBy(agents, (agent) => before.policyFor(agent).ruleSet)].flatMap(([old, followers]) =>
    [...groupBy(followers, (agent) => after.policyFor(agent).ruleSet)].map(([current, agents]) => ({
      old,
      current,
      agents,
    })),
  );
}

function areAlike(some: readonly ChangedKinds[], others: readonly ChangedKinds[]): boolean {
  const isSame = (a: ChangedKinds, b: ChangedKinds): boolean =>
    a.allowed === b.allowed &&
    a.lineAfter === b.lineAfter &&
    a.lineBefore === b.lineBefore &&
    areEqual(a.kinds, b.kinds);
  return some.length === others.length && some.every((kinds, place) => isSame(kinds, others[place]!));
}

function causeOf(found: ChangedKinds, changed: ChangedUrls, urls: UserUrls): Cause {
  return {
    ...found,
    ...changed.count(found.kinds),
    sample: Array.from(changed.rows(found.kinds, SAMPLE_SIZE), (row) => affectedUrl(urls, row)),
    get rows() {
      return changed.rows(found.kinds);
    },
  };
}
