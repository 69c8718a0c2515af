import { Annotation, EditorState, type ChangeSet, type Extension, type Transaction } from '@codemirror/state';
import { EditorView, type ViewUpdate } from '@codemirror/view';
import { flushSync } from 'react-dom';
import { MAX_ROBOTS_BYTES } from '../../base/limits.ts';
import { formatBytes } from '../../base/wording.ts';
import { markProblems } from '../../editor/diagnostics.ts';
import { onListUrls } from '../../editor/help/known-urls.ts';
import { flashChanges, markLine, setSpotlight } from '../../editor/highlights.ts';
import { effectOf, parsed, setParsed } from '../../editor/parsed.ts';
import { robotsEditor } from '../../editor/setup.ts';
import { bytesIn } from '../../editor/size.ts';
import { replacesAll } from '../model/change.ts';
import { selectRobots } from '../model/derived.ts';
import type { EditorInput, TextCause } from '../model/desk.ts';
import { Pace } from '../model/jobs/pace.ts';
import { atTypingPause, noteKeystroke } from '../model/jobs/typing-pause.ts';
import { replaceAllInEditor } from '../model/opening/replace-all.ts';
import { desk, model, showRows } from '../model/page.ts';
import { NO_FILTERS } from '../../lists/select-rows.ts';
import { dismissOutdated, notify } from '../ui/notices.ts';
import { fileMarks } from './file-marks.ts';

/** A text up to this long is answered after each key, whatever the pace of those before it. */
const SHORT_TEXT = 20_000;
/** An answer that takes no longer than this, begun straight after a key, is over before the next one comes. */
const BETWEEN_KEYS_MS = 50;
const pace = new Pace(BETWEEN_KEYS_MS);

/** The one editor. It lives outside React, so no failure there can cost the text. */
export const view = new EditorView();

/** In characters. */
const MOST_DRAWN_HIDDEN = 10_000;

const fromDesk = Annotation.define<true>();

/** Keeps the editor and the desk in step, both ways. */
export function startEditor(): void {
  const extensions: Extension = [
    robotsEditor,
    onListUrls.of((line) => showRows({ ...NO_FILTERS, line })),
    refuseOversize,
    EditorView.updateListener.of(takeTyping),
    EditorView.updateListener.of(shareSpotlight),
    // The page handles a dropped file; the editor would insert it at the cursor.
    EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
  ];
  view.setState(EditorState.create({ doc: desk.doc, extensions }));
  desk.on.text.add(showEdits);
  desk.store.subscribe(shareParse);
  shareParse();
}

export function chooseView(showsRules: boolean): void {
  fileMarks.setState({ shown: null });
  desk.look({ showsRules });
}

/** Leads to a line, counted from 1, in whichever view the file is shown. */
export function showLine(line: number): void {
  const { text, readEnd, readLines } = selectRobots(desk.state);
  // Lines that crawlers do not read have no rows.
  if (!desk.state.view.showsRules || (readEnd < text.length && line >= readLines.length)) return showAsText(line);
  showFile();
  fileMarks.setState({ shown: { line, cause: 'link' } });
}

/** Moves the editor's cursor to a line. */
export function showAsText(number: number): void {
  chooseView(false);
  showFile();
  const { doc } = view.state;
  const { from } = doc.line(Math.min(number, doc.lines));
  view.dispatch({
    selection: { anchor: from },
    effects: [EditorView.scrollIntoView(from, { y: 'center' }), markLine.of(from)],
  });
  view.focus();
}

/** On a narrow screen the file must be in view before it can scroll. */
function showFile(): void {
  flushSync(() => desk.store.setState({ showsEditor: true }));
}

function shareSpotlight({ transactions }: ViewUpdate): void {
  for (const transaction of transactions) {
    const spotlight = effectOf(transaction, setSpotlight);
    if (spotlight !== undefined) fileMarks.setState({ spotlight });
  }
}

function showEdits(changes: ChangeSet, cause: TextCause): void {
  const ranges: [from: number, to: number][] = [];
  changes.iterChangedRanges((_from, _to, from, to) => ranges.push([from, to]));
  const [from = 0, to = 0] = ranges[0] ?? [];
  const isWhole = cause === 'switch' || replacesAll(view.state.doc, changes);
  dismissOutdated(isWhole);
  const anchor = isWhole ? 0 : cause === 'history' ? to : from;
  const edit = view.state.update({
    changes,
    annotations: fromDesk.of(true),
    filter: false,
    selection: isWhole || cause === 'history' ? { anchor } : undefined,
    effects: [
      EditorView.scrollIntoView(anchor, { yMargin: 60 }),
      ...(cause === 'edit' && !isWhole ? [flashChanges.of(true)] : []),
    ],
  });
  // While it is hidden, CodeMirror would draw every line that an edit writes. Given a whole state, it draws a screenful.
  if (!view.inView && ranges.some(([start, end]) => end - start > MOST_DRAWN_HIDDEN)) view.setState(edit.state);
  else view.dispatch(edit);
  const written = isWhole ? undefined : ranges.findLast(([start, end]) => start < end);
  fileMarks.setState({ shown: written ? { line: desk.doc.lineAt(written[1] - 1).number, cause: 'edit' } : null });
  if (cause === 'switch') markProblems(view, [], () => {});
}

function takeTyping({ transactions }: ViewUpdate): void {
  for (const transaction of transactions) {
    if (!transaction.docChanged || transaction.annotation(fromDesk)) continue;
    const how = kindOf(transaction);
    noteKeystroke();
    const isWhole = replacesAll(desk.doc, transaction.changes);
    dismissOutdated(isWhole);
    if (isWhole) replaceAllInEditor(model, transaction.changes, how);
    else desk.typeInEditor(transaction.changes, how);
    // Nothing else may delay the frame that shows the keystroke.
    requestAnimationFrame(() => setTimeout(followKey));
  }
}

function kindOf(transaction: Transaction): EditorInput {
  if (transaction.isUserEvent('input.paste')) return 'paste';
  const isKey = ['input.type', 'delete.backward', 'delete.forward', 'delete.selection'].some((event) =>
    transaction.isUserEvent(event),
  );
  return isKey ? 'key' : 'command';
}

/** The page answers at once or, where that would hold up the next key, when the typing pauses. */
function followKey(): void {
  if (!desk.isAhead || desk.store.getState().isTyping) return;
  if (desk.doc.length <= SHORT_TEXT || pace.pauseMs === 0) return answer();
  desk.store.setState({ isTyping: true });
  atTypingPause(pace.pauseMs, answer);
}

function answer(): void {
  if (!desk.isAhead) return;
  const start = performance.now();
  flushSync(() => desk.catchUp());
  pace.note(performance.now() - start);
}

function shareParse(): void {
  if (!desk.isAhead && view.state.field(parsed) === null)
    view.dispatch({ effects: setParsed.of(selectRobots(desk.state)) });
}

const refuseOversize = EditorState.transactionFilter.of((transaction: Transaction) => {
  const { newDoc, startState } = transaction;
  if (bytesIn(newDoc) <= Math.max(MAX_ROBOTS_BYTES, bytesIn(startState.doc))) return transaction;
  notify({
    tone: 'error',
    message: `That would take the text over ${formatBytes(MAX_ROBOTS_BYTES)}, the limit for a robots.txt.`,
  });
  return [];
});
