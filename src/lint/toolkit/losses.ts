import { compareRuleSets } from '../../analysis/compare-rule-sets.ts';
import { say, type Message } from '../../base/message.ts';
import { withClicks } from '../../base/wording.ts';
import type { Agent } from '../../crawlers/crawler.ts';
import { nameOf } from '../../crawlers/names.ts';
import { coverageOf, IN_SITEMAP, pathAt, type UrlList } from '../../lists/url-list.ts';
import type { Robots } from '../../robots/parse.ts';
import type { Rule } from '../../robots/rule.ts';
import { urlsOf } from './phrases.ts';
import type { LintContext } from './problem.ts';
import { mainEngines } from './shut-out.ts';

/** The user's URLs that one rule blocks. */
export interface Loss {
  readonly rule: Rule;
  /** The most clicked of them. */
  path: string;
  mostClicks: number;
  total: number;
  clicks: number;
}

export type UrlFilter = (list: UrlList, index: number) => boolean;

export const hasClicks: UrlFilter = ({ clicks }, index) => (clicks?.[index] ?? 0) > 0;
export const isInSitemap: UrlFilter = ({ flags }, index) => (flags[index]! & IN_SITEMAP) !== 0;

/** What `after` blocks for the agent that `before` did not, among the URLs that count. The most clicks come first. */
export function lossesBetween(
  before: Robots | null,
  after: Robots,
  agent: Agent,
  { urls = [], site = null }: LintContext,
  counts: UrlFilter = () => true,
): Loss[] {
  const [old, current] = [before?.policyFor(agent).ruleSet, after.policyFor(agent).ruleSet];
  // To compare the rules is quicker than to decide a long list, and most changes block nothing.
  if (old && urls.some(({ size }) => size > current.rules.length)) {
    const { examples, complete } = compareRuleSets(old, current);
    if (complete && examples.every(({ allowed }) => allowed)) return [];
  }
  const losses = new Map<Rule, Loss>();
  for (const list of urls) {
    const isCovered = coverageOf(list, site);
    for (let index = 0; index < list.size; index++) {
      if (!counts(list, index) || !isCovered(index)) continue;
      const path = pathAt(list, index);
      const rule = current.decide(path);
      if (!rule || rule.allowed || old?.allows(path) === false) continue;
      const clicks = list.clicks?.[index] ?? 0;
      const loss = losses.get(rule) ?? { rule, path, mostClicks: clicks, total: 0, clicks: 0 };
      if (clicks > loss.mostClicks) [loss.path, loss.mostClicks] = [path, clicks];
      loss.total++;
      loss.clicks += clicks;
      losses.set(rule, loss);
    }
  }
  return [...losses.values()].sort((a, b) => b.clicks - a.clicks || b.total - a.total);
}

/** "`/a` and 2 more of your URLs, with 40 clicks". */
export function describeLoss(loss: Loss): Message {
  return say`${urlsOf(loss)}${withClicks(loss.clicks)}`;
}

/** Names the user's URLs that a main search engine could no longer crawl. */
export function lossOf(before: Robots, after: Robots, context: LintContext, counts?: UrlFilter): Message | undefined {
  for (const agent of mainEngines) {
    const [first, ...rest] = lossesBetween(before, after, agent, context, counts);
    if (!first) continue;
    const all = rest.reduce(
      (sum, { total, clicks }) => ({ ...sum, total: sum.total + total, clicks: sum.clicks + clicks }),
      first,
    );
    return say`${nameOf(agent)} could no longer crawl ${describeLoss(all)}.`;
  }
  return undefined;
}
