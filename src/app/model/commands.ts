import { isolateHistory, undo } from '@codemirror/commands';
import type { TransactionSpec } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { flushSync } from 'react-dom';
import { flashChanges } from '../../editor/highlights.ts';
import type { Robots } from '../../robots/parse.ts';
import type { TextEdit } from '../../edit/text-edit.ts';
import { selectRobots } from './derived.ts';
import type { Draft } from './draft.ts';
import { exampleDraft } from './example.ts';
import { notify } from '../ui/notices.ts';
import { useStore, type Opening } from './store.ts';
import { open, catchUp, view } from './editor-view.ts';

/** The parse of what the editor holds at this moment, even in the middle of typing. */
export function currentRobots(): Robots {
  catchUp();
  return selectRobots(useStore.getState());
}

export function currentDraft(): Draft {
  catchUp();
  return useStore.getState().draft;
}

function dispatchAsOneStep(spec: TransactionSpec): void {
  view.dispatch({ ...spec, annotations: isolateHistory.of('full') });
  catchUp();
}

/** Applies edits made for `text`, highlighted and as one undo step. Returns false if the editor has moved on. */
export function applyToEditor(text: string, edits: readonly TextEdit[]): boolean {
  if (currentDraft().text !== text) {
    notify({ tone: 'done', message: 'The text has changed since then, so nothing was edited. Try again.' });
    return false;
  }
  const changes = view.state.changes([...edits]);
  const first = edits.reduce((earliest, { from }) => Math.min(earliest, from), text.length);
  const reveal = EditorView.scrollIntoView(changes.mapPos(first), { yMargin: 60 });
  if (!changes.empty) dispatchAsOneStep({ changes, effects: [flashChanges.of(true), reveal] });
  return true;
}

/** Replaces the text, and any other parts of the draft given, as one undo step. The earlier work stays in Recent. */
export function openDraft({ text, ...rest }: Partial<Draft> & { text: string }, resumes?: Opening['resumes']): void {
  // Of the example's URLs, only the home page is on every site.
  const parts = currentDraft().urls === exampleDraft.urls ? { urls: '/', ...rest } : rest;
  const changes = { from: 0, to: view.state.doc.length, insert: text };
  dispatchAsOneStep({ changes, selection: { anchor: 0 }, effects: open.of({ parts, resumes }), scrollIntoView: true });
}

export function undoLastEdit(): void {
  undo(view);
  catchUp();
}

/** Moves the cursor to a line, counted from 1. */
export function showLine(number: number): void {
  // On a narrow screen the editor must be in view before it can scroll.
  flushSync(() => useStore.setState({ showsEditor: true }));
  const { doc } = view.state;
  const { from } = doc.line(Math.min(number, doc.lines));
  view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
  view.focus();
}
