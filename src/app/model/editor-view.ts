import { invertedEffects } from '@codemirror/commands';
import { EditorState, StateEffect, Transaction, type Extension } from '@codemirror/state';
import { EditorView, type ViewUpdate } from '@codemirror/view';
import { onListUrls } from '../../editor/help/known-urls.ts';
import { effectOf, setParsed } from '../../editor/parsed.ts';
import { robotsEditor } from '../../editor/setup.ts';
import { MAX_ROBOTS_BYTES } from '../../base/limits.ts';
import { utf8Length } from '../../base/bytes.ts';
import { formatBytes } from '../../base/wording.ts';
import { showRows, useAccessView } from './table/view.ts';
import { atTypingPause, noteKeystroke } from './jobs/typing-pause.ts';
import { selectRobots } from './derived.ts';
import type { Draft } from './draft.ts';
import { exampleDraft } from './example.ts';
import { dismissConfirmations, notify } from '../ui/notices.ts';
import { useStore, type Opening } from './store.ts';

/** A text up to this long is answered as soon as each keystroke is drawn; a longer one when the typing pauses. */
const INSTANT_LENGTH = 20_000;
/** A key has to wait while a text is being answered, so the longer the text, the longer the pause that it takes. */
const pauseFor = (length: number): number => Math.max(200, length / 800);

/** The one editor. It lives outside React, so no failure there can cost the text or its history. */
export const view = new EditorView();

/** Opens other work along with its text, so that one undo brings the earlier work back whole. */
export const open = StateEffect.define<Opened>();

interface Opened extends Opening {
  readonly parts: Partial<Omit<Draft, 'text'>>;
}

let isAhead = false;

export function startEditor(): void {
  const extensions: Extension = [
    robotsEditor,
    onListUrls.of((line) => showRows({ line, folder: null, search: '' })),
    refuseOversize,
    undoOpening,
    openPastedFile,
    EditorView.updateListener.of(follow),
    // The page handles a dropped file; the editor would insert it at the cursor.
    EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
  ];
  view.setState(EditorState.create({ doc: useStore.getState().draft.text, extensions }));
  publish();
}

/** Brings the store up to date with the editor. */
export function catchUp(): void {
  if (isAhead) publish();
}

function follow({ docChanged, transactions, state, startState }: ViewUpdate): void {
  const opened = transactions.map((transaction) => effectOf(transaction, open)).findLast(Boolean);
  if (opened) return publish(opened);
  if (!docChanged) return;
  if (transactions.some((transaction) => transaction.annotation(Transaction.userEvent))) {
    noteKeystroke();
    dismissConfirmations();
  }
  if (state.doc.lines !== startState.doc.lines && useAccessView.getState().line) useAccessView.setState({ line: null });
  isAhead = true;
  // Nothing else may delay the frame that shows the keystroke.
  requestAnimationFrame(() => setTimeout(state.doc.length <= INSTANT_LENGTH ? catchUp : awaitPause));
}

function awaitPause(): void {
  if (!isAhead || useStore.getState().isTyping) return;
  useStore.setState({ isTyping: true });
  atTypingPause(pauseFor(view.state.doc.length), catchUp);
}

function publish(opened?: Opened): void {
  isAhead = false;
  const text = view.state.doc.toString();
  const { draft, opening } = useStore.getState();
  useStore.setState({
    isTyping: false,
    opening: opened ?? opening,
    draft: text === draft.text && !opened ? draft : { ...draft, ...opened?.parts, text },
  });
  view.dispatch({ effects: setParsed.of(selectRobots(useStore.getState())) });
}

const undoOpening = invertedEffects.of((transaction) => {
  const opened = effectOf(transaction, open);
  if (!opened) return [];
  const before = Object.entries(useStore.getState().draft).filter(([key]) => key in opened.parts);
  return [open.of({ parts: Object.fromEntries(before) })];
});

/** A file pasted over the example is the user's own, and Changes should start from there. */
const openPastedFile = EditorState.transactionExtender.of((transaction) => {
  const isExample = useStore.getState().draft.baseline.text === exampleDraft.text;
  if (!isExample || !transaction.isUserEvent('input.paste')) return null;
  let kept = 0;
  transaction.changes.iterGaps((_from, _to, length) => (kept += length));
  if (kept > 0) return null;
  return {
    effects: open.of({
      parts: { baseline: { text: transaction.newDoc.toString(), label: 'the text as you pasted it' } },
    }),
  };
});

const refuseOversize = EditorState.transactionFilter.of((transaction) => {
  const { newDoc, startState } = transaction;
  const growth = newDoc.length - startState.doc.length;
  // Counting bytes means reading the whole text, which a keystroke must not wait for.
  const isPaste = growth > 1 && newDoc.length * 3 > MAX_ROBOTS_BYTES;
  const size = isPaste ? utf8Length(newDoc.toString()) : newDoc.length;
  if (growth <= 0 || size <= MAX_ROBOTS_BYTES) return transaction;
  notify({
    tone: 'error',
    message: `That would take the text over ${formatBytes(MAX_ROBOTS_BYTES)}, the limit for a robots.txt.`,
  });
  return [];
});
