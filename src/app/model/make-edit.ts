import { InputError, orRefusal } from '../../base/input-error.ts';
import type { CheckedEdit } from '../../edit/attempt.ts';
import type { Robots } from '../../robots/parse.ts';
import { applyToEditor, currentDraft, currentRobots, undoLastEdit } from './commands.ts';
import { notify } from '../ui/notices.ts';

/** Applies an edit to the editor's text and says what happened, or why nothing did. Returns false on a refusal. */
export function makeEdit(edit: (robots: Robots) => CheckedEdit): boolean {
  const robots = currentRobots();
  const outcome = orRefusal(() => edit(robots));
  if (outcome instanceof InputError) {
    notify({ tone: 'warning', message: outcome.message });
    return false;
  }
  if (!applyToEditor(robots.text, outcome.edits)) return false;
  if (outcome.edits.length > 0) announceEdit(outcome.summary);
  else notify({ tone: 'done', message: outcome.summary });
  return true;
}

/** Reports the edit just made, and offers to undo it for as long as it is the last step. */
export function announceEdit(message: string): void {
  const { text } = currentDraft();
  notify({
    tone: 'done',
    message,
    action: { label: 'Undo', run: () => currentDraft().text === text && undoLastEdit() },
  });
}
