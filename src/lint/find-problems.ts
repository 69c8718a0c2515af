import { gravestFirst, type Severity } from '../base/finding.ts';
import { groupBy } from '../base/group-by.ts';
import { say, type Message } from '../base/message.ts';
import { finish, type Steps } from '../base/steps.ts';
import { count } from '../base/wording.ts';
import { jointIntent } from '../edit/intent.ts';
import type { Robots } from '../robots/parse.ts';
import { compatibleRemedies } from './compatible-remedies.ts';
import { mistakesIn, type Found } from './run-checks.ts';
import type { Mistake, Remedy } from './toolkit/check.ts';
import type { Fix, LintContext, Place, Problem } from './toolkit/problem.ts';

/** More mistakes of one kind than this fold into a single problem. */
const MOST_APART: Readonly<Record<Severity, number>> = { error: 5, warning: 5, note: 2 };

/**
 * Every problem in the file: errors, then warnings, then notes, each in line order, with those about pages last. The
 * fixes are yet to be `vetted`.
 */
export function findProblems(robots: Robots, context: LintContext = {}): Problem[] {
  return finish(findProblemsInSteps(robots, context));
}

export function* findProblemsInSteps(robots: Robots, context: LintContext): Steps<Problem[]> {
  const found = (yield* mistakesIn(robots, context)).sort((a, b) => a.mistake.line.number - b.mistake.line.number);
  return [
    ...groupBy(
      found,
      ({ check, severity, mistake }) => `${check.code} ${severity} ${!mistake.fix} ${!mistake.about}`,
    ).values(),
  ]
    .flatMap((alike) =>
      alike.length > MOST_APART[alike[0]!.severity]
        ? [problemOf(alike, context)]
        : alike.map((one) => problemOf([one], context)),
    )
    .sort((a, b) => gravestFirst(a, b) || Number(!b.about) - Number(!a.about) || a.line - b.line);
}

function problemOf(alike: readonly Found[], { namesUrls }: LintContext): Problem {
  const { check, severity, mistake } = alike[0]!;
  const mistakes = alike.map((one) => one.mistake);
  const { about, message } = mistake;
  const urls = namesUrls && alike.flatMap((one) => one.mistake.urls?.() ?? one.sighting?.urls ?? []);
  return {
    code: check.code,
    severity,
    ...placeOf(mistake),
    message:
      about && alike.length > 1
        ? say`${message} There are ${count(alike.length - 1, 'more problem')} of this kind.`
        : message,
    explanation: check.explanation,
    source: check.source,
    others: about ? [] : mistakes.slice(1).map(placeOf),
    fixes: fixesOf(mistakes),
    ...(about && { about }),
    ...(alike.some((one) => one.mistake.urls ?? one.sighting) && { hasUrls: true }),
    ...(urls && { urls: [...new Set(urls)] }),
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

function fixesOf(mistakes: readonly Mistake[]): Fix[] {
  const remedies = mistakes.flatMap(({ fix, choices = [] }) => (fix ? [fix] : choices.filter(isRemedy)));
  return [...groupBy(remedies, ({ action }) => action.id)].map(([id, alike]) => ({
    id,
    title: titleOf(alike, mistakes.length > 1),
    edits: compatibleRemedies(alike).flatMap(({ edits }) => edits),
    intent: jointIntent(alike.flatMap(({ intent }) => intent)),
    automatic: mistakes[0]!.fix !== undefined,
  }));
}

function titleOf(alike: readonly Remedy[], isFolded: boolean): Message {
  const { action, title } = alike[0]!;
  return isFolded ? say`${action.label} (${count(alike.length, 'place')})` : (title ?? action.label);
}

function isRemedy(choice: Remedy | false | undefined): choice is Remedy {
  return Boolean(choice);
}
