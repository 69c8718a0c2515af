import { compareFiles } from '../analysis/compare-files.ts';
import { groupBy } from '../base/group-by.ts';
import { sentences } from '../base/message.ts';
import { count } from '../base/wording.ts';
import type { Agent } from '../crawlers/crawler.ts';
import { affectedUrl } from '../lists/affected-urls.ts';
import { costOfEdit } from '../lists/edit-cost.ts';
import { toUrlList } from '../lists/list-builder.ts';
import type { UrlList } from '../lists/url-list.ts';
import type { Robots } from '../robots/parse.ts';
import type { CheckedEdit } from './attempt.ts';
import { overreach } from './intent.ts';
import { patternsOf } from './path-target.ts';
import { Region } from './region.ts';
import { Revision } from './revision.ts';
import { addMissing } from './write-rules.ts';

/** A block that leaves the URLs with clicks open. */
export interface Sparing {
  /** How many URLs with clicks the plain block would take from search engines. */
  readonly urls: number;
  /** Null where a few rules cannot spare them. */
  readonly edit: CheckedEdit | null;
}

const MOST_PATTERNS = 10;

/** Ways to let a path through, the narrowest first. Each gives the same pattern for the paths that it takes together. */
const WAYS: readonly ((path: string) => string)[] = [
  exactly,
  // The same query on any page of the top folder: `/shoes/*?color=red$`.
  (path) => exactly(path).replace(/^(\/(?:[^/?]+\/)?)[^?]*(?=\?)/, '$1*'),
  // The same page and first parameter, with any value: `/shoes?color=`.
  (path) => /^[^?]*\?[^=&]+=/.exec(exactly(path))?.[0] ?? exactly(path),
];

function exactly(path: string): string {
  return patternsOf({ kind: 'page', value: path })[0]!;
}

/** Adds Allow rules to a block. Null if it takes no URL with clicks from a search engine, or nothing else. */
export function spareClicks(before: Robots, block: CheckedEdit, list: UrlList, site: string | null): Sparing | null {
  const urls = { typed: toUrlList([]), imported: list, site, onlyClicked: true };
  const blocked = (): Revision => {
    const revision = new Revision(before);
    revision.apply(block.edits);
    return revision;
  };
  const plain = blocked().robots;
  const { effects } = costOfEdit(before, plain, urls);
  const losses = effects.map(({ agents, isForSearch, blocked: { rows } }) => ({
    agents,
    isForSearch,
    paths: Array.from(rows, (row) => affectedUrl(urls, row).path),
  }));
  const lost = new Set(losses.flatMap(({ isForSearch, paths }) => (isForSearch ? paths : []))).size;
  if (lost === 0) return null;

  for (const way of WAYS) {
    // Each crawler gets back only what it would lose, so one that is kept from a URL today stays so.
    const allowances = losses.map(({ agents, paths }) => ({ agents, patterns: patternsFor(paths, way) }));
    const patterns = [...new Set(allowances.flatMap((each) => each.patterns))];
    if (patterns.length > MOST_PATTERNS) continue;
    const revision = blocked();
    for (const each of allowances) write(revision, each.agents, each.patterns, true);
    const opened = revision.robots;
    // An Allow may outrank a rule of today where the two overlap, which then needs a longer Disallow.
    for (const { agents, examples } of compareFiles(before, opened)) {
      const beaten = examples.flatMap((each) => (each.allowed ? before.lines[each.lineBefore! - 1]!.value : []));
      if (beaten.length > 0) write(revision, agents, [...new Set(beaten)], false);
    }
    const after = revision.robots;
    if (distinctLines(after) - distinctLines(opened) > MOST_PATTERNS) continue;
    const changes = compareFiles(before, after);
    if (changes.length === 0 && way === exactly) return null;
    const onlyBlocks = changes.every(({ complete, examples }) => complete && examples.every(({ allowed }) => !allowed));
    if (changes.length === 0 || !onlyBlocks || costOfEdit(before, after, urls).effects.length > 0) continue;
    if (overreach(plain, after, { agents: losses.flatMap(({ agents }) => agents), patterns })) continue;
    const summary = sentences(block.summary, `Left open: the ${count(lost, 'URL')} with clicks.`);
    return { urls: lost, edit: { ...block, edits: revision.edits, summary } };
  }
  return { urls: lost, edit: null };
}

/** It stops once there are too many. */
function patternsFor(paths: readonly string[], way: (path: string) => string): string[] {
  const patterns = new Set<string>();
  for (const path of paths) if (patterns.add(way(path)).size > MOST_PATTERNS) break;
  return [...patterns];
}

function distinctLines({ text }: Robots): number {
  return new Set(text.split('\n')).size;
}

function write(revision: Revision, agents: readonly Agent[], patterns: readonly string[], allows: boolean): void {
  for (const alike of groupBy(agents, ({ dialect }) => dialect).values())
    addMissing(revision, alike, (dialect) => new Region(patterns, allows, dialect));
}
