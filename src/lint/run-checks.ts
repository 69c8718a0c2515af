import { WEIGHT, type Severity } from '../base/finding.ts';
import { asPart, type Steps } from '../base/steps.ts';
import type { TextEdit } from '../edit/text-edit.ts';
import type { Line } from '../robots/lines.ts';
import type { Robots } from '../robots/parse.ts';
import { checks, checksAcrossLines } from './checks/index.ts';
import type { Check, Mistake, Remedy } from './toolkit/check.ts';
import { LintedFile } from './toolkit/linted-file.ts';
import type { LintContext } from './toolkit/problem.ts';
import { byLine, type Sighting } from './toolkit/sightings.ts';
import { silencer } from './toolkit/silencer.ts';
import { watchUrls } from './toolkit/watch-urls.ts';

export interface Found {
  readonly check: Check;
  readonly severity: Severity;
  readonly mistake: Mistake;
  /** The URLs that the check's watcher blamed on the mistake's line. */
  readonly sighting?: Sighting;
}

/** Runs every check, and leaves out what is silenced or is a symptom of something as grave that was found earlier. */
export function* mistakesIn(robots: Robots, context: LintContext): Steps<Found[]> {
  const file = new LintedFile(robots, context);
  const sightings = yield* asPart(watchUrls(file, checks), 0, 2);
  return yield* asPart(runChecks(file, sightings), 1, 2);
}

function* runChecks(file: LintedFile, sightings: ReadonlyMap<Check, Sighting[]>): Steps<Found[]> {
  const { robots } = file;
  const isSilenced = silencer(file);
  // For each line, how grave the gravest cause is that was found for it so far.
  const causeWeights = new Uint8Array(robots.readLines.length + 1);
  const found: Found[] = [];
  const foreign: Line[] = [];
  let hasBranches = false;
  for (const [index, check] of checks.entries()) {
    yield index / checks.length;
    if (hasBranches && checksAcrossLines.has(check)) continue;
    file.renewBudget();
    const seen = sightings.get(check) ?? [];
    const blamed = byLine(seen);
    const mistakes: Mistake[] = [];
    for (const mistake of check.find(file, seen)) {
      if (mistake) mistakes.push(mistake);
      else yield index / checks.length;
    }
    const fresh = mistakes
      .map((mistake) => ({
        check,
        severity: mistake.severity ?? check.severity,
        mistake,
        sighting: blamed.get(mistake.line.number),
      }))
      .filter(
        ({ severity, mistake }) =>
          check.isAboutFile || mistake.about !== undefined || causeWeights[mistake.line.number]! < WEIGHT[severity],
      );
    for (const one of fresh) {
      const { line, explains = [] } = one.mistake;
      for (const { number } of check.isRootCause ? [line, ...explains] : explains)
        causeWeights[number] = Math.max(causeWeights[number]!, WEIGHT[one.severity]);
      if (!isSilenced(one.mistake.about === undefined ? check : { ...check, isAboutFile: true }, line))
        found.push({ ...one, mistake: withSafeRemedies(robots, foreign, one.mistake) });
    }
    for (const { mistake } of fresh) {
      hasBranches ||= mistake.hasBranches === true;
      for (const line of mistake.foreign ?? []) {
        causeWeights[line.number] = WEIGHT.error;
        foreign.push(line);
      }
    }
  }
  return found;
}

/** A line that crawlers cut short is known only in part, and an edit to it, or to a foreign line, would garble it. */
function withSafeRemedies({ text, readEnd, readLines }: Robots, foreign: readonly Line[], mistake: Mistake): Mistake {
  const isWhole = mistake.line.to === readLines[mistake.line.number - 1]!.to;
  if (isWhole && readEnd === text.length && foreign.length === 0) return mistake;
  const lastWhole = readEnd === text.length ? text.length : readLines.at(-1)!.from;
  const isSafe = ({ from, to }: TextEdit): boolean =>
    to <= lastWhole && (from === to || !foreign.some((line) => from < line.to && to > line.from));
  const ifSafe = (remedy: Remedy | false | undefined): Remedy | undefined =>
    remedy && isWhole && remedy.edits.every(isSafe) ? remedy : undefined;
  return { ...mistake, fix: ifSafe(mistake.fix), choices: mistake.choices?.map(ifSafe) };
}
