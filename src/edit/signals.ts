import { code, say } from '../base/message.ts';
import { otherRobots } from '../crawlers/resolve.ts';
import type { Line } from '../robots/lines.ts';
import type { Robots } from '../robots/parse.ts';
import { attempt, sideEffect, type CheckedEdit } from './attempt.ts';
import type { Revision } from './revision.ts';
import { insertAfter, replaceValue } from './text-edit.ts';
import { addGroup, record, removeLines } from './write-groups.ts';

export type Signal = 'search' | 'ai-input' | 'ai-train';
export type Preference = 'yes' | 'no' | 'unset';

/** The Content-Signal lines for the whole site: those under `*` or above all groups, and not limited to a path. */
function siteSignals(robots: Robots): Line[] {
  const firstGroup = robots.readLines.findIndex(({ field }) => field === 'User-agent');
  const above = firstGroup < 0 ? robots.readLines : robots.readLines.slice(0, firstGroup);
  return [...above, ...robots.policyFor(otherRobots).groups.flatMap(({ others }) => others)].filter(
    ({ field, value }) => field === 'Content-Signal' && !value.startsWith('/'),
  );
}

function pairsOf({ value }: Line): string[] {
  return value
    .split(',')
    .map((pair) => pair.trim())
    .filter(Boolean);
}

function valueFor(signal: Signal, pair: string): string | undefined {
  const [key, value = ''] = pair.toLowerCase().split('=');
  return key?.trim() === signal ? value.trim() : undefined;
}

export function preferenceOf(robots: Robots, signal: Signal): Preference {
  const values = siteSignals(robots).flatMap((line) => pairsOf(line).map((pair) => valueFor(signal, pair)));
  return values.find((value) => value === 'yes' || value === 'no') ?? 'unset';
}

export function setPreference(before: Robots, signal: Signal, preference: Preference): CheckedEdit {
  const stated = `${signal}=${preference}`;
  const { edits } = attempt(
    before,
    (revision) => {
      if (siteSignals(before).length > 0) rewrite(revision, signal, preference === 'unset' ? [] : [stated]);
      else if (preference !== 'unset') add(revision, record(revision, 'Content-Signal', stated));
    },
    (after) => (preferenceOf(after, signal) === preference ? sideEffect(before, after) : 'crawlers would not read it'),
  );
  const summary =
    preference === 'unset'
      ? say`The file states nothing about ${code(signal)}.`
      : say`The file states ${code(stated)}.`;
  return { edits, summary };
}

/** Named groups that repeat the site's line are kept in step with it. */
function rewrite(revision: Revision, signal: Signal, stated: string[]): void {
  const values = new Set(siteSignals(revision.robots).map(({ value }) => value));
  const emptied: Line[] = [];
  const edits = revision.robots.readLines.flatMap((line) => {
    if (line.field !== 'Content-Signal' || !values.has(line.value)) return [];
    const at = pairsOf(line).findIndex((pair) => valueFor(signal, pair) !== undefined);
    const kept = pairsOf(line).filter((pair) => valueFor(signal, pair) === undefined);
    const pairs = kept.toSpliced(at < 0 ? kept.length : at, 0, ...stated);
    if (pairs.length > 0) return [replaceValue(line, pairs.join(/,\S/.test(line.value) ? ',' : ', '))];
    emptied.push(line);
    return [];
  });
  revision.apply([...edits, ...removeLines(revision, emptied)]);
}

function add(revision: Revision, line: string): void {
  // Bing ends a run of User-agent lines at any record, so the line goes where it has ended already.
  const last = revision.robots.policyFor(otherRobots, 'bing').groups[0]?.agents.at(-1);
  if (last) revision.apply([insertAfter(revision.text, revision.whole(last), [line])]);
  else addGroup(revision, ['*'], [line, record(revision, 'Disallow', '')]);
}
