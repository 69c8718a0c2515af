import { groupBy } from '../base/group-by.ts';
import { count } from '../base/wording.ts';
import type { Robots } from '../robots/parse.ts';
import { compatibleRemedies } from './compatible-remedies.ts';
import type { Mistake, Remedy } from './toolkit/check.ts';
import { findingsIn, WEIGHT, type Found } from './findings.ts';
import type { Fix, LintContext, Place, Problem, Severity } from './toolkit/problem.ts';

export type { Fix, LintContext, Place, Problem, Severity } from './toolkit/problem.ts';

/** More findings of one kind than this fold into a single problem. */
const MOST_APART: Readonly<Record<Severity, number>> = { error: 5, warning: 5, note: 2 };

/** Every problem in the file: errors, then warnings, then notes, each in line order. */
export function lint(robots: Robots, context: LintContext = {}): Problem[] {
  const found = findingsIn(robots, context).sort((a, b) => a.finding.line.number - b.finding.line.number);
  return [...groupBy(found, ({ check, severity }) => `${check.code} ${severity}`).values()]
    .flatMap((alike) =>
      alike.length > MOST_APART[alike[0]!.severity] ? [problemOf(alike)] : alike.map((one) => problemOf([one])),
    )
    .sort((a, b) => WEIGHT[b.severity] - WEIGHT[a.severity] || a.line - b.line);
}

function problemOf(alike: readonly Found[]): Problem {
  const { check, severity, finding } = alike[0]!;
  const findings = alike.map((one) => one.finding);
  return {
    code: check.code,
    severity,
    ...placeOf(finding),
    message: finding.message,
    explanation: check.explanation,
    source: check.source,
    others: findings.slice(1).map(placeOf),
    fixes: fixesOf(findings),
  };
}

function placeOf({ line, span }: Mistake): Place {
  const valueTo = line.valueFrom + line.value.length;
  const [from, to] =
    typeof span === 'object'
      ? span
      : span === 'key'
        ? [line.keyFrom, line.keyFrom + line.key.length]
        : [span === 'record' || line.value === '' ? line.keyFrom : line.valueFrom, valueTo];
  return { line: line.number, column: from - line.from + 1, from, to };
}

function fixesOf(findings: readonly Mistake[]): Fix[] {
  const remedies = findings.flatMap(({ fix, choices = [] }) => (fix ? [fix] : choices.filter(isRemedy)));
  const automatic = new Set(findings.map(({ fix }) => fix));
  return [...groupBy(remedies, ({ action }) => action)].map(([action, alike]) => ({
    title: findings.length === 1 ? (alike[0]!.title ?? action) : `${action} (${count(alike.length, 'place')})`,
    edits: compatibleRemedies(alike).flatMap(({ edits }) => edits),
    automatic: alike.every((remedy) => automatic.has(remedy)),
  }));
}

function isRemedy(choice: Remedy | false | undefined): choice is Remedy {
  return Boolean(choice);
}
