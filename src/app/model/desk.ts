import { ChangeSet, Text } from '@codemirror/state';
import { createStore } from 'zustand/vanilla';
import type { TextEdit } from '../../edit/text-edit.ts';
import { withLineFeeds } from '../../robots/file.ts';
import { changesNothing, continues, merged, replacesAll, reversible, type Change, type Reversible } from './change.ts';
import { isSamePart, type Draft, type Parts } from './draft.ts';
import { exampleDraft, ownPins, ownUrls } from './example.ts';
import { createHistory, type Step } from './history.ts';
import { asOpen, type OpenDraft, type Passing } from './open-draft.ts';
import type { View } from './view.ts';

export interface State extends OpenDraft {
  /** The editor is ahead of `draft.text`, and answering takes so long that it waits for a pause. */
  readonly isTyping: boolean;
  /** On a narrow screen, the editor is shown instead of a tab. */
  readonly showsEditor: boolean;
}

/** Keys typed into one field, which make one step until a pause this long. */
export interface Typing {
  readonly field: unknown;
  readonly pauseMs: number;
}

export type EditorInput = 'key' | 'paste' | 'command';
export type TextCause = 'edit' | 'history' | 'switch';

interface Listeners {
  /** The text has changed, other than by typing. */
  readonly text: Set<(edits: ChangeSet, cause: TextCause) => void>;
  /** Something that is saved has changed. */
  readonly change: Set<() => void>;
  /** An action other than typing has succeeded. */
  readonly step: Set<() => void>;
  /** The latest step is the first under a newly typed address. They get the draft as it was under the earlier one. */
  readonly move: Set<(earlier: Draft) => void>;
  /** Another draft is about to be shown. */
  readonly leave: Set<() => void>;
}

interface Run extends Reversible, Step {
  readonly typing: Typing | undefined;
  readonly at: number;
}

const EDITOR_TYPING: Typing = { field: 'editor', pauseMs: 500 };
export const SITE_TYPING: Typing = { field: 'site', pauseMs: Infinity };

const isRun = (step: Step): step is Run => 'forward' in step;
const docOf = (text: string): Text => Text.of(withLineFeeds(text).split('\n'));

/** Holds the open draft, and is the one way to change or switch it, so that all of that shares one Undo. */
export class Desk {
  readonly history = createHistory();
  readonly store = createStore<State>(() => ({ ...asOpen(exampleDraft), isTyping: false, showsEditor: true }));
  readonly on: Listeners = { text: new Set(), change: new Set(), step: new Set(), move: new Set(), leave: new Set() };
  /** The text to the last key. */
  doc = docOf(exampleDraft.text);
  /** Whether `doc` has keys that `draft.text` lacks. */
  isAhead = false;
  private run: Run | undefined;

  /** The state, brought up to the last key. */
  get state(): State {
    this.catchUp();
    return this.store.getState();
  }

  get draft(): Draft {
    return this.state.draft;
  }

  /** The open draft to the last key, without making the page answer for it. */
  snapshot(): OpenDraft {
    const { slot, draft, view, passing } = this.store.getState();
    return { slot, view, passing, draft: this.isAhead ? { ...draft, text: this.doc.toString() } : draft };
  }

  catchUp(): void {
    if (!this.isAhead) return;
    const { draft } = this.snapshot();
    this.isAhead = false;
    this.set({ draft, isTyping: false });
  }

  /** Changes parts of the draft, and its text by edits to the present one, as one step. */
  change(label: string, parts: Parts, edits: readonly TextEdit[] = []): void {
    const change = { parts, edits: ChangeSet.of([...edits], this.doc.length) };
    this.apply(this.record(label, change), 'edit');
  }

  /** Takes in what is typed into a field. */
  typeInField(parts: Parts, typing: Typing): void {
    this.apply(this.record('typing', { parts, edits: ChangeSet.empty(this.doc.length) }, typing), 'edit');
  }

  /** Takes in what the user did in the editor. The page follows at `catchUp`. */
  typeInEditor(edits: ChangeSet, how: EditorInput): void {
    const parts = replacesAll(this.doc, edits)
      ? afterReplacement(this.store.getState().draft, edits.apply(this.doc), how === 'paste')
      : {};
    const label = { key: 'typing', paste: 'the paste', command: 'the edit' }[how];
    this.apply(this.record(label, { parts, edits }, how === 'key' ? EDITOR_TYPING : undefined), null);
  }

  /** The last typing into a field, with the steps that followed. Null if one of them changed the text or the draft. */
  runsSince({ field }: Typing): Run[] | null {
    const { steps } = this.history;
    const first = steps.findLastIndex(
      (step) => !isRun(step) || !step.forward.edits.empty || step.typing?.field === field,
    );
    const runs = steps.slice(first).filter(isRun);
    return first >= 0 && runs[0] === steps[first] && runs[0]!.typing?.field === field ? runs : null;
  }

  /** Takes back what has just been typed into a field, leaving nothing to redo. */
  dropTyping(typing: Typing): void {
    if (this.runsSince(typing)?.length === 1) this.history.dropLatest();
  }

  /** Notes a fact that is no action of the user's, so that Undo passes it by. */
  note(parts: Parts): void {
    this.set({ draft: { ...this.draft, ...parts } });
  }

  /** Changes how the draft is shown. That is saved, but is no step for Undo. */
  look(changes: Partial<View>): void {
    // On a narrow screen, the editor would hide the tab.
    if (changes.tab) this.store.setState({ showsEditor: false });
    const view = { ...this.store.getState().view, ...changes };
    if (!isSamePart(view, this.store.getState().view)) this.set({ view });
  }

  /** Changes what goes with the draft only until the page closes. */
  pass(changes: Partial<Passing>): void {
    this.store.setState(({ passing }) => ({ passing: { ...passing, ...changes } }));
  }

  /** Shows another draft, as one step. */
  switchTo(label: string, next: OpenDraft): void {
    let other = next;
    const swap = (): void => void (other = this.show(other));
    swap();
    this.addStep({ label, undo: swap, redo: swap });
  }

  /** Shows another draft, and gives back the one that was open. */
  show(next: OpenDraft): OpenDraft {
    for (const listener of this.on.leave) listener();
    const left = this.snapshot();
    const edits = ChangeSet.of({ from: 0, to: this.doc.length, insert: docOf(next.draft.text) }, this.doc.length);
    this.doc = edits.apply(this.doc);
    this.isAhead = false;
    for (const listener of this.on.text) listener(edits, 'switch');
    this.set({ ...next, isTyping: false });
    return left;
  }

  private record(label: string, { parts, edits }: Change, typing?: Typing): Change {
    const { draft } = this.store.getState();
    const own = reversible(draft, this.doc, { parts, edits });
    if (changesNothing(own.forward)) return own.forward;
    // Work on this draft shows that it is still the one in hand, so the field goes back to its address.
    if (this.store.getState().passing.otherAddress !== null) this.pass({ otherAddress: null, siteAnswer: null });
    const workedSite = typing === SITE_TYPING ? draft.workedSite : (parts.site ?? draft.site);
    const step =
      workedSite === draft.workedSite ? own : reversible(draft, this.doc, { parts: { ...parts, workedSite }, edits });
    const earlier = this.runContinuedBy(edits, typing);
    const { forward, back } = earlier ? merged(earlier, step) : step;
    const [undo, redo] = [() => this.apply(back, 'history'), () => this.apply(forward, 'history')];
    this.run = { label, forward, back, undo, redo, typing, isTyping: typing !== undefined, at: Date.now() };
    this.addStep(this.run, earlier !== undefined);
    if (workedSite !== draft.workedSite && parts.site === undefined)
      for (const listener of this.on.move) listener({ ...this.snapshot().draft, site: draft.workedSite });
    return step.forward;
  }

  private addStep(step: Step, replacesLatest = false): void {
    this.history.add(step, replacesLatest);
    if (!step.isTyping) for (const listener of this.on.step) listener();
  }

  private runContinuedBy(edits: ChangeSet, typing: Typing | undefined): Run | undefined {
    const { run } = this;
    if (!typing || !run || run !== this.history.latest || run.typing?.field !== typing.field) return undefined;
    // To wipe out the text may be taken back by itself, without the keys before it.
    if (replacesAll(this.doc, edits)) return undefined;
    return Date.now() - run.at < typing.pauseMs && (edits.empty || continues(run.forward.edits, edits))
      ? run
      : undefined;
  }

  /** A null cause is typing, which the editor shows already. */
  private apply({ parts, edits }: Change, cause: TextCause | null): void {
    if (!edits.empty) {
      const doc = edits.apply(this.doc);
      if (movesLine(this.store.getState().view.line, this.doc, doc, edits)) this.look({ line: null });
      this.doc = doc;
      this.isAhead = true;
      if (cause) for (const listener of this.on.text) listener(edits, cause);
    }
    if (Object.keys(parts).length > 0) this.set({ draft: { ...this.store.getState().draft, ...parts } });
    if (cause && !edits.empty) this.catchUp();
    for (const listener of this.on.change) listener();
  }

  private set(changes: Partial<State>): void {
    this.store.setState(changes);
    for (const listener of this.on.change) listener();
  }
}

/** Whether the line with this number may no longer be the same rule. */
function movesLine(line: number | null, before: Text, after: Text, edits: ChangeSet): boolean {
  if (line === null) return false;
  return before.lines !== after.lines || line > before.lines || edits.touchesRange(before.line(line).from) !== false;
}

/** What was known of the earlier text is not true of one that replaces it. The first that is pasted is the user's own. */
function afterReplacement(draft: Draft, doc: Text, isPaste: boolean): Parts {
  const { baseline, columns } = draft;
  const isFirst = isPaste && (baseline.source.kind === 'example' || baseline.source.kind === 'empty');
  return {
    file: null,
    loaded: null,
    ...(columns.removed.length > 0 && { columns: { ...columns, untilNamed: columns.removed } }),
    ...(isFirst && {
      baseline: { text: doc.toString(), source: { kind: 'pasted' } },
      urls: ownUrls(draft),
      expectations: ownPins(draft),
    }),
  };
}
