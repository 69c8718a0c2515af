import { diff } from '@codemirror/merge';
import { compareFiles, type AccessChange } from '../../../analysis/compare-files.ts';
import { code, say, sayAll, type Message } from '../../../base/message.ts';
import { count } from '../../../base/wording.ts';
import { applyEdits, type TextEdit } from '../../../edit/text-edit.ts';
import { tidy } from '../../../edit/tidy.ts';
import { describeRest, fixAll } from '../../../lint/fix-all.ts';
import { lossOf } from '../../../lint/toolkit/losses.ts';
import type { Fix, LintContext } from '../../../lint/toolkit/problem.ts';
import { harmOf, overreachOfFix } from '../../../lint/vet.ts';
import { isRobotName, namedAgents } from '../../../robots/audience.ts';
import { parse, type Robots } from '../../../robots/parse.ts';

export type Task = 'tidy' | 'fix-all' | Fix;

/** A change to the text with all that it does, to be shown before it is made. */
export interface Rewrite {
  readonly edits: readonly TextEdit[];
  /** What it does to the text, or why it does nothing. */
  readonly steps: readonly Message[];
  readonly changes: readonly AccessChange[];
  /** What it costs the site. */
  readonly harm: Message | undefined;
  readonly remarks: readonly Message[];
  /** The button's words, and those that confirm it. */
  readonly verb: string;
  readonly done: Message;
}

type Plan = Pick<Rewrite, 'steps' | 'verb' | 'done'> & { readonly text: string; readonly remarks?: readonly Message[] };

export function planRewrite(task: Task, robots: Robots, context: LintContext): Rewrite {
  const {
    text,
    remarks = [],
    ...plan
  } = task === 'tidy' ? planTidy(robots) : task === 'fix-all' ? planFixAll(robots, context) : planFix(robots, task);
  const after = parse(text);
  const changes = compareFiles(robots, after);
  return {
    ...plan,
    edits: editsBetween(robots.text, text),
    changes,
    harm: harmOf(robots, after, context) ?? lossOf(robots, after, context),
    remarks: [...(changes.length > 0 ? describeLeftOut(robots, after) : []), ...remarks],
  };
}

function planTidy(robots: Robots): Plan {
  const { text, removed, respaced } = tidy(robots);
  const [rules, lines] = [count(removed, 'redundant rule'), count(respaced, 'line')];
  const steps = [removed > 0 && `Remove ${rules}`, respaced > 0 && `Even out ${lines}`].filter(
    (step) => step !== false,
  );
  const done = [removed > 0 && `removed ${rules}`, respaced > 0 && `evened out ${lines}`].filter(Boolean);
  const remarks = steps.length === 0 ? ['There is nothing to tidy.'] : [];
  return { text, steps, remarks, verb: 'Apply', done: `Tidy ${done.join(' and ')}.` };
}

function planFixAll(robots: Robots, context: LintContext): Plan {
  const { text, applied, ...rest } = fixAll(robots, context);
  const fixes = count(
    applied.reduce((sum, { places }) => sum + places, 0),
    'fix',
    'fixes',
  );
  return {
    text,
    steps: applied.map(
      ({ action, places }) => say`${action.label}${places > 1 ? ` in ${count(places, 'place')}` : ''}`,
    ),
    remarks: describeRest(rest),
    verb: applied.length > 0 ? `Apply ${fixes}` : 'Apply',
    done: [`Applied ${fixes}.`, ...describeRest({ ...rest, withheld: 0 })].join(' '),
  };
}

function planFix(robots: Robots, { title, edits, intent }: Fix): Plan {
  const text = applyEdits(robots.text, edits);
  const fault = overreachOfFix(robots, parse(text), intent);
  const plan = { steps: [title], verb: 'Apply', done: 'Applied the fix.' };
  return fault
    ? { ...plan, text: robots.text, remarks: [say`This cannot be done here: ${fault}.`] }
    : { ...plan, text };
}

/** A comparison passes over such values, and a reader would look for them in it. */
function describeLeftOut(before: Robots, after: Robots): Message[] {
  const kept = new Set(namedAgents(after).map(({ token }) => token));
  const gone = namedAgents(before).filter(({ token }) => !isRobotName(token) && !kept.has(token));
  if (gone.length === 0) return [];
  return [
    say`No robot is called ${sayAll(gone.map(({ token }) => code(token)))}, so there are no verdicts to show under that name.`,
  ];
}

/** Small edits keep the cursor in place and light up only what changed. */
function editsBetween(before: string, after: string): TextEdit[] {
  return diff(before, after, { timeout: 300 }).map(({ fromA, toA, fromB, toB }) => ({
    from: fromA,
    to: toA,
    insert: after.slice(fromB, toB),
  }));
}
