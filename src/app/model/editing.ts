import { InputError, orRefusal } from '../../base/input-error.ts';
import { code, onLine, say, sentences } from '../../base/message.ts';
import { count } from '../../base/wording.ts';
import { RefusalWithOffer, type CheckedEdit } from '../../edit/attempt.ts';
import { applyEdits, type TextEdit } from '../../edit/text-edit.ts';
import { lossOf } from '../../lint/toolkit/losses.ts';
import { parse, type Robots } from '../../robots/parse.ts';
import { describeBaseline, type Baseline } from './baseline.ts';
import { selectRobots, selectSite } from './derived.ts';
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

type Edit = (robots: Robots) => CheckedEdit;

/** Makes an edit to the present text and says what happened, or why nothing did. Returns false on a refusal. */
export function makeEdit(model: Model, edit: Edit, parts: Parts = {}): boolean {
  const checked = tryEdit(model, edit);
  if (!checked) return false;
  model.desk.change('the change to the rules', parts, checked.edits);
  model.notify({ tone: 'done', message: checked.summary });
  return true;
}

interface Care {
  /** The user has seen the lines that go. */
  readonly isPreviewed?: boolean;
  /** It blocks more than one URL, so it may catch some of the imported list. */
  readonly blocksMany?: boolean;
  readonly onDone?: () => void;
}

/** The same for an edit that may reach further than it looks, which then shows that and asks first. */
export async function makeEditWithCare(model: Model, edit: Edit, care: Care = {}): Promise<void> {
  const checked = tryEdit(model, edit);
  if (!checked) return;
  const { state, draft } = model.desk;
  const lost = care.isPreviewed ? [] : (checked.lost ?? []);
  const loss =
    care.blocksMany &&
    draft.list &&
    lossOf(selectRobots(state), parse(applyEdits(draft.text, checked.edits)), {
      urls: [draft.list.urls],
      site: selectSite(state),
    });
  if (lost.length > 0 || loss) {
    const deletes = `deletes ${count(lost.length, 'rule')}`;
    const answer = await model.ask({
      title: loss ? 'This blocks URLs in your list' : `This ${deletes}`,
      text: sentences(
        loss,
        lost.length > 0 && `${loss ? `It also ${deletes}. ` : ''}Only Undo brings back what is deleted:`,
      ),
      items: lost.map(({ number, key, value }) => say`${code(`${key}: ${value}`)} on ${onLine(number)}`),
      choices: [
        { id: 'cancel', label: 'Cancel' },
        { id: 'go', label: loss ? 'Block anyway' : `Delete ${lost.length === 1 ? 'it' : 'them'}`, tone: 'danger' },
      ],
    });
    if (answer !== 'go') return;
  }
  if (!applyToText(model, 'the change to the rules', draft.text, checked.edits)) return;
  model.notify({ tone: 'done', message: checked.summary });
  care.onDone?.();
}

function tryEdit(model: Model, edit: Edit): CheckedEdit | null {
  const checked = orRefusal(() => edit(selectRobots(model.desk.state)));
  if (!(checked instanceof InputError)) return checked;
  const offer = checked instanceof RefusalWithOffer && {
    action: { label: checked.label, run: () => makeEdit(model, checked.edit) },
    isAboutDraft: true,
  };
  model.notify({ tone: 'warning', message: checked.wording, ...offer });
  return null;
}

export function setBaseline({ desk, notify }: Model, baseline: Baseline): void {
  const isPinnedAlready = baseline.source.kind === 'pinned' && baseline.text === desk.draft.baseline.text;
  if (!isPinnedAlready) desk.change('the new baseline', { baseline });
  notify({ tone: 'done', message: `Now comparing with ${describeBaseline(desk.draft.baseline)}.` });
}
