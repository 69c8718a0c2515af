import { InputError, orRefusal } from '../../base/input-error.ts';
import { say } from '../../base/message.ts';
import { namesOf } from '../../crawlers/names.ts';
import type { CheckedEdit } from '../../edit/attempt.ts';
import { applyEdits, type TextEdit } from '../../edit/text-edit.ts';
import type { Fix } from '../../lint/toolkit/problem.ts';
import { newlyShutOut } from '../../lint/toolkit/shut-out.ts';
import { parse, Robots } from '../../robots/parse.ts';
import { describeBaseline, type Baseline } from './baseline.ts';
import { selectRobots } from './derived.ts';
import type { Parts } from './draft.ts';
import type { Model } from './model.ts';

/** Applies edits that were made for `text`, as one step. Returns false if the editor has moved on. */
export function applyToText(
  { desk, notify }: Model,
  label: string,
  text: string,
  edits: readonly TextEdit[],
  parts: Parts = {},
): boolean {
  const isCurrent = desk.draft.text === text;
  if (isCurrent) desk.change(label, parts, edits);
  else notify({ tone: 'done', message: 'The text has changed since then, so nothing was edited. Try again.' });
  return isCurrent;
}

/** Makes an edit to the present text and says what happened, or why nothing did. Returns false on a refusal. */
export function makeEdit({ desk, notify }: Model, edit: (robots: Robots) => CheckedEdit, parts: Parts = {}): boolean {
  const checked = orRefusal(() => edit(selectRobots(desk.state)));
  if (checked instanceof InputError) {
    notify({ tone: 'warning', message: checked.wording });
    return false;
  }
  desk.change('the change to the rules', parts, checked.edits);
  notify({ tone: 'done', message: checked.summary });
  return true;
}

/** Applies a fix that was found in `text`, asking first if it would block the whole site. */
export async function applyFix(
  model: Model,
  text: string,
  { title, edits }: Pick<Fix, 'title' | 'edits'>,
): Promise<void> {
  const robots = selectRobots(model.desk.state);
  const shutOut = robots.text === text ? newlyShutOut(robots, parse(applyEdits(text, edits))) : [];
  if (shutOut.length > 0) {
    const answer = await model.ask({
      title: 'This fix blocks the whole site',
      text: say`After “${title}”, ${namesOf(shutOut, 2)} may not crawl any page. Your pages would drop out of their search results.`,
      choices: [
        { id: 'cancel', label: 'Cancel' },
        { id: 'block', label: 'Block the whole site', tone: 'danger' },
      ],
    });
    if (answer !== 'block') return;
  }
  applyToText(model, 'the fix', text, edits);
}

export function setBaseline({ desk, notify }: Model, baseline: Baseline): void {
  const isPinnedAlready = baseline.source.kind === 'pinned' && baseline.text === desk.draft.baseline.text;
  if (!isPinnedAlready) desk.change('the new baseline', { baseline });
  notify({ tone: 'done', message: `Now comparing with ${describeBaseline(desk.draft.baseline)}.` });
}
