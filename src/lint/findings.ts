import type { Robots } from '../robots/parse.ts';
import type { Check, Mistake, Remedy } from './toolkit/check.ts';
import { checks } from './checks/index.ts';
import { LintedFile } from './toolkit/linted-file.ts';
import type { LintContext, Severity } from './toolkit/problem.ts';
import { silencer } from './silence.ts';
import { watchUrls } from './toolkit/watch-urls.ts';

export const WEIGHT: Readonly<Record<Severity, number>> = { error: 3, warning: 2, note: 1 };

export interface Found {
  readonly check: Check;
  readonly severity: Severity;
  readonly finding: Mistake;
}

/** Runs every check, and leaves out what is silenced or is a symptom of something as grave that was found earlier. */
export function findingsIn(robots: Robots, context: LintContext): Found[] {
  const file = new LintedFile(robots, context);
  const isSilenced = silencer(file);
  const sightings = watchUrls(file, checks);
  const causeWeights = new Uint8Array(robots.readLines.length + 1);
  const found: Found[] = [];
  for (const check of checks) {
    file.renewBudget();
    const fresh = [...check.find(file, sightings.get(check) ?? [])]
      .map((finding) => ({ check, severity: finding.severity ?? check.severity, finding }))
      .filter(({ severity, finding }) => check.isAboutFile || causeWeights[finding.line.number]! < WEIGHT[severity]);
    for (const one of fresh) {
      const { line, explains = [] } = one.finding;
      for (const { number } of check.isRootCause ? [line, ...explains] : explains)
        causeWeights[number] = Math.max(causeWeights[number]!, WEIGHT[one.severity]);
      if (!isSilenced(check, line)) found.push({ ...one, finding: withSoundRemedies(robots, one.finding) });
    }
  }
  return found;
}

/** A line that crawlers cut short is known only in part, and an edit to that part would garble it. */
function withSoundRemedies({ text, readEnd, readLines }: Robots, finding: Mistake): Mistake {
  const isWhole = finding.line.to === readLines[finding.line.number - 1]!.to;
  if (isWhole && readEnd === text.length) return finding;
  const lastWhole = readLines.at(-1)!.from;
  const sound = (remedy: Remedy | false | undefined): Remedy | undefined =>
    remedy && isWhole && remedy.edits.every(({ to }) => to <= lastWhole) ? remedy : undefined;
  return { ...finding, fix: sound(finding.fix), choices: finding.choices?.map(sound) };
}
