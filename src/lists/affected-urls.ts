import type { AccessChange } from '../analysis/compare-files.ts';
import { shareOfPart, type OnShare } from '../base/progress.ts';
import type { Agent } from '../crawlers/crawler.ts';
import type { Robots } from '../robots/parse.ts';
import type { RuleSet } from '../robots/rule-set.ts';
import type { Rule } from '../robots/rule.ts';
import type { KnownUrl } from '../url/known-url.ts';
import { twinsOf, type Twins } from './twins.ts';
import { coverageOf, pathAt, urlAt, type UrlList } from './url-list.ts';

/** The user's URLs that one line now blocks, or now allows. */
export interface Cause {
  readonly allowed: boolean;
  /** The line that decides them now, or null where no rule matches any more. */
  readonly lineAfter: number | null;
  /** The baseline's line that decided them, where that no longer applies. */
  readonly lineBefore: number | null;
  readonly urls: number;
  readonly clicks: number;
  /** All of them, the most clicked first, for `affectedUrl` to look up. */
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
  const twins: Twins = urls.imported ? twinsOf(urls.typed, urls.imported, urls.site) : new Map();
  return changes.flatMap((change, part) => {
    if (!change.complete && change.agents.length > MOST_UNCOMPARED) return { ...change, causes: [] };
    const byRuleSets = new Map<RuleSet, Map<RuleSet, Agent[]>>();
    const byOutcome = new Map<string, CountedChange>();
    for (const [index, agent] of change.agents.entries()) {
      const [old, current] = [before.policyFor(agent).ruleSet, after.policyFor(agent).ruleSet];
      const known = byRuleSets.get(old) ?? new Map<RuleSet, Agent[]>();
      if (!known.has(current)) {
        shareOfPart(onShare, part, changes.length)(index / change.agents.length);
        const causes = causesBetween(old, current, urls, twins);
        const key = JSON.stringify(causes.map(({ rows, ...cause }) => [cause, rows.reduce(hashed, 0)]));
        if (!byOutcome.has(key)) byOutcome.set(key, { ...change, agents: [], causes });
        byRuleSets.set(old, known.set(current, byOutcome.get(key)!.agents));
      }
      known.get(current)!.push(agent);
    }
    return [...byOutcome.values()];
  });
}

/** A row is an index into the imported list or, with its bits turned over, into the typed one. */
export function affectedUrl({ typed, imported }: Omit<UserUrls, 'site'>, row: number): KnownUrl {
  return row < 0 ? urlAt(typed, ~row) : urlAt(imported!, row);
}

const hashed = (hash: number, row: number): number => (Math.imul(hash, 31) + row) | 0;
const identity = ({ allowed, line }: Rule): string => `${allowed} ${line.value}`;

function causesBetween(old: RuleSet, current: RuleSet, urls: UserUrls, twins: Twins): Cause[] {
  const { typed, imported, site } = urls;
  const kept = new Set(current.rules.map(identity));
  const gone = new Set(old.rules.filter((rule) => !kept.has(identity(rule))));
  const found = new Map<string, Pick<Cause, 'allowed' | 'lineBefore' | 'lineAfter'> & { rows: number[] }>();
  for (const list of imported ? [imported, typed] : [typed]) {
    const isCovered = coverageOf(list, site);
    for (let index = 0; index < list.size; index++) {
      const path = pathAt(list, index);
      const was = old.decide(path);
      const is = current.decide(path);
      const allowed = is?.allowed ?? true;
      if ((was?.allowed ?? true) === allowed || !isCovered(index) || (list === typed && twins.has(index))) continue;
      const lineAfter = is?.line.number ?? null;
      const lineBefore = was && (!is || gone.has(was)) ? was.line.number : null;
      const key = `${lineAfter} ${lineBefore}`;
      if (!found.has(key)) found.set(key, { allowed, lineAfter, lineBefore, rows: [] });
      found.get(key)!.rows.push(list === typed ? ~index : index);
    }
  }
  const clicksOf = (row: number): number => (row < 0 ? 0 : (imported!.clicks?.[row] ?? 0));
  const causes = [...found.values()].map(({ rows, ...lines }) => {
    if (imported?.clicks) rows.sort((a, b) => clicksOf(b) - clicksOf(a));
    return {
      ...lines,
      urls: rows.length,
      clicks: rows.reduce((sum, row) => sum + clicksOf(row), 0),
      rows: Int32Array.from(rows),
      sample: rows.slice(0, SAMPLE_SIZE).map((row) => affectedUrl(urls, row)),
    };
  });
  return causes.sort((a, b) => b.clicks - a.clicks || b.urls - a.urls);
}
