import type { AccessChange } from '../analysis/compare-files.ts';
import { shareOfPart, type OnShare } from '../base/progress.ts';
import type { Agent } from '../crawlers/crawler.ts';
import type { Robots } from '../robots/parse.ts';
import type { RuleSet } from '../robots/rule-set.ts';
import type { KnownUrl } from '../url/known-url.ts';
import { coverageOf, pathAt, urlAt, type UrlList } from './url-list.ts';

/** The user's URLs that one line now blocks, or now allows. */
export interface Cause {
  readonly allowed: boolean;
  /** The line that decides them now, or null where no rule matches any more. */
  readonly lineAfter: number | null;
  /** The baseline's line that blocked them, where `lineAfter` is null. */
  readonly lineBefore: number | null;
  urls: number;
  clicks: number;
  /** The most clicked of them. */
  readonly sample: KnownUrl[];
}

export interface CountedChange extends AccessChange {
  /** The largest first. */
  readonly causes: readonly Cause[];
}

export interface UserUrls {
  readonly typed: UrlList;
  readonly imported: UrlList | null;
  readonly site: string | null;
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
  return changes.flatMap((change, part) => {
    if (!change.complete && change.agents.length > MOST_UNCOMPARED) return { ...change, causes: [] };
    const byRuleSets = new Map<RuleSet, Map<RuleSet, Agent[]>>();
    const byOutcome = new Map<string, CountedChange>();
    for (const [index, agent] of change.agents.entries()) {
      const [old, current] = [before.policyFor(agent).ruleSet, after.policyFor(agent).ruleSet];
      const known = byRuleSets.get(old) ?? new Map<RuleSet, Agent[]>();
      if (!known.has(current)) {
        shareOfPart(onShare, part, changes.length)(index / change.agents.length);
        const causes = causesBetween(old, current, urls);
        const key = JSON.stringify(causes);
        if (!byOutcome.has(key)) byOutcome.set(key, { ...change, agents: [], causes });
        byRuleSets.set(old, known.set(current, byOutcome.get(key)!.agents));
      }
      known.get(current)!.push(agent);
    }
    return [...byOutcome.values()];
  });
}

function causesBetween(old: RuleSet, current: RuleSet, { typed, imported, site }: UserUrls): Cause[] {
  const causes = new Map<number, Cause>();
  const onlyTyped = new Set(Array.from({ length: typed.size }, (_, index) => pathAt(typed, index)));
  for (const list of imported ? [imported, typed] : [typed]) {
    const isCovered = coverageOf(list, site);
    for (let index = 0; index < list.size; index++) {
      const path = pathAt(list, index);
      const was = old.decide(path);
      const is = current.decide(path);
      const allowed = is?.allowed ?? true;
      if ((was?.allowed ?? true) === allowed || !isCovered(index)) continue;
      // A URL that is both imported and typed counts once.
      if (!onlyTyped.delete(path) && list === typed) continue;
      const key = is ? is.line.number : -was!.line.number;
      let cause = causes.get(key);
      if (!cause) {
        cause = { allowed, lineAfter: is ? key : null, lineBefore: is ? null : -key, urls: 0, clicks: 0, sample: [] };
        causes.set(key, cause);
      }
      add(cause, list, index);
    }
  }
  return [...causes.values()].sort((a, b) => b.clicks - a.clicks || b.urls - a.urls);
}

function add(cause: Cause, list: UrlList, index: number): void {
  const { sample } = cause;
  const clicks = list.clicks?.[index] ?? 0;
  cause.urls++;
  cause.clicks += clicks;
  if (sample.length === SAMPLE_SIZE && clicks <= (sample.at(-1)!.clicks ?? 0)) return;
  sample.splice(sample.findLastIndex((url) => (url.clicks ?? 0) >= clicks) + 1, 0, urlAt(list, index));
  sample.length = Math.min(sample.length, SAMPLE_SIZE);
}
