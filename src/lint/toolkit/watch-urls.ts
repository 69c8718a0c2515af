import { accessOf } from '../../analysis/witness/reach.ts';
import { firstIndexWhere } from '../../base/bisect.ts';
import { URLS_A_REPORT } from '../../base/progress.ts';
import { inSteps, type Steps } from '../../base/steps.ts';
import { coverageOf, pathAt, type UrlList } from '../../lists/url-list.ts';
import { matchRules } from '../../robots/match-rules.ts';
import type { Rule } from '../../robots/rule.ts';
import type { Check } from './check.ts';
import { googlebot, type LintedFile } from './linted-file.ts';
import { rowsNear } from './rows-near.ts';
import { Sightings, type Sighting } from './sightings.ts';

/** One of the user's URLs. The object is reused for the next, so a watcher must not keep it. */
export interface Visit {
  path: string;
  /** The rule that decides it for Googlebot. */
  decider: Rule | null;
  /** The same, if it blocks. */
  blocker: Rule | null;
  clicks: number;
  status: number;
  flags: number;
}

/**
 * Answers with the rule at fault for a URL, if any. After an edit it is asked only about `rowsNear` the rules that
 * changed, so its answer may rest on nothing but Googlebot's rules that match the URL, or nearly do.
 */
export type Watcher = (visit: Readonly<Visit>) => Rule | null | undefined;

/** What the watchers made of a list. It is changed in place, and holds at each step, so the next run can go on from any. */
interface Answers {
  readonly site: string | null;
  rules: readonly Rule[];
  /** For each check and row, the position in `rules` of the rule at fault, counted from 1, or 0 for none. */
  readonly blamed: Map<Check, Uint32Array>;
  /** 1 for each row that the watchers have yet to be asked about. */
  readonly unasked: Uint8Array;
  /** Rules that have come or gone, and whose rows are not yet all marked as unasked. */
  changed: readonly Rule[];
}

interface Watching {
  readonly check: Check;
  readonly watcher: Watcher;
}

/** Fewer than other work takes, as a dozen watchers look at each. */
const URLS_A_STEP = 512;

const lastAnswers = new WeakMap<UrlList, Answers>();

/** The URLs that each watching check finds fault with, among those that the file governs. */
export function* watchUrls(file: LintedFile, checks: readonly Check[]): Steps<Map<Check, Sighting[]>> {
  const { urls = [], namesUrls } = file.context;
  const lists = urls.filter(({ size }) => size > 0);
  // Where the whole site is blocked, that is the one problem.
  if (lists.length === 0 || accessOf(file.rulesOf(googlebot)) === 'blocked') return new Map();

  const watching: Watching[] = [];
  for (const check of checks) {
    yield 0;
    if (check.watch) watching.push({ check, watcher: check.watch(file) });
  }
  const watchingAll = watching.filter(({ check }) => !check.watchesOnly);
  const seen = new Map(watching.map(({ check }) => [check, new Sightings(namesUrls)]));
  for (const list of lists) {
    const answers = yield* answersCarriedOver(file, list);
    yield* askAgain(file, list, answers, watchingAll);
    for (const [check, positions] of answers.blamed) {
      yield 1;
      addBlamed(seen.get(check)!, list, positions, answers.rules);
    }
    const visitTo = visitorOf(file, list);
    for (const { check, watcher } of watching) {
      for (const row of check.watchesOnly ? yield* rowsMatching(list, check.watchesOnly) : []) {
        const visit = visitTo(row);
        const rule = visit && watcher(visit);
        if (rule) seen.get(check)!.add(rule, list, row);
      }
    }
  }
  return new Map([...seen].map(([check, sightings]) => [check, sightings.all()]));
}

/** Every row is unasked the first time, and after that those that the edit could have changed. */
function* answersCarriedOver(file: LintedFile, list: UrlList): Steps<Answers> {
  const { site = null } = file.context;
  const { rules, dialect } = file.rulesOf(googlebot);
  let answers = lastAnswers.get(list);
  if (answers?.site === site) renumber(answers, rules);
  else answers = { site, rules, blamed: new Map(), unasked: new Uint8Array(list.size).fill(1), changed: [] };
  lastAnswers.set(list, answers);

  let marked = 0;
  for (const row of rowsNear(list, answers.changed, dialect)) {
    answers.unasked[row] = 1;
    if (++marked % URLS_A_REPORT === 0) yield 0;
  }
  answers.changed = [];
  return answers;
}

function renumber(answers: Answers, rules: readonly Rule[]): void {
  const { positions, changed } = matchRules(answers.rules, rules);
  for (const column of changed.length === 0 ? [] : answers.blamed.values()) {
    for (let row = 0; row < column.length; row++) column[row] = positions[column[row]!]!;
  }
  answers.rules = rules;
  answers.changed = [...answers.changed, ...changed];
}

function* askAgain(file: LintedFile, list: UrlList, answers: Answers, watching: readonly Watching[]): Steps<void> {
  const { rules, blamed, unasked } = answers;
  const visitTo = visitorOf(file, list);
  const columns = watching.map(({ check }) => blamed.get(check));
  let asked = 0;
  for (let row = unasked.indexOf(1); row >= 0; row = unasked.indexOf(1, row + 1)) {
    if (asked++ % URLS_A_STEP === 0) yield row / list.size;
    const visit = visitTo(row);
    for (let index = 0; visit && index < watching.length; index++) {
      const { check, watcher } = watching[index]!;
      const rule = watcher(visit);
      if (rule && !columns[index]) blamed.set(check, (columns[index] = new Uint32Array(list.size)));
      if (columns[index]) columns[index]![row] = rule ? positionOf(rule, rules) : 0;
    }
    unasked[row] = 0;
  }
}

/** Counted from 1. Rules stand in file order, and a line gives at most two. */
function positionOf(rule: Rule, rules: readonly Rule[]): number {
  return (
    rules.indexOf(
      rule,
      firstIndexWhere(rules, ({ line }) => line.number >= rule.line.number),
    ) + 1
  );
}

function addBlamed(sightings: Sightings, list: UrlList, positions: Uint32Array, rules: readonly Rule[]): void {
  for (let row = 0; row < list.size; row++) if (positions[row]) sightings.add(rules[positions[row]! - 1]!, list, row);
}

/** Gives null for a row that the file does not govern. */
function visitorOf(file: LintedFile, list: UrlList): (row: number) => Readonly<Visit> | null {
  const ruleSet = file.rulesOf(googlebot);
  const isCovered = coverageOf(list, file.context.site ?? null);
  const visit: Visit = { path: '', decider: null, blocker: null, clicks: 0, status: 0, flags: 0 };
  return (row) => {
    if (!isCovered(row)) return null;
    visit.path = pathAt(list, row);
    visit.decider = ruleSet.decide(visit.path);
    visit.blocker = visit.decider?.allowed === false ? visit.decider : null;
    visit.clicks = list.clicks?.[row] ?? 0;
    visit.status = list.statuses[row]!;
    visit.flags = list.flags[row]!;
    return visit;
  };
}

const knownRows = new WeakMap<UrlList, Map<RegExp, number[]>>();

function* rowsMatching(list: UrlList, paths: RegExp): Steps<number[]> {
  const known = knownRows.get(list) ?? new Map<RegExp, number[]>();
  if (!known.has(paths)) {
    const rows: number[] = [];
    for (const _ of inSteps(list.size, (row) => paths.test(pathAt(list, row)) && rows.push(row))) yield 1;
    knownRows.set(list, known.set(paths, rows));
  }
  return known.get(paths)!;
}
