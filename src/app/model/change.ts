import type { ChangeSet, Text } from '@codemirror/state';
import { isSamePart, type Draft, type Parts } from './draft.ts';

/** What one step does to a draft. */
export interface Change {
  readonly parts: Parts;
  readonly edits: ChangeSet;
}

/** A change with the one that takes it back. */
export interface Reversible {
  readonly forward: Change;
  readonly back: Change;
}

/** Leaves out the parts that would stay as they are. */
export function reversible(draft: Draft, doc: Text, { parts, edits }: Change): Reversible {
  const keys = (Object.keys(parts) as (keyof Parts)[]).filter((key) => !isSamePart(parts[key], draft[key]));
  const pick = (from: Parts): Parts => Object.fromEntries(keys.map((key) => [key, from[key]]));
  return { forward: { parts: pick(parts), edits }, back: { parts: pick(draft), edits: edits.invert(doc) } };
}

export function changesNothing({ parts, edits }: Change): boolean {
  return edits.empty && Object.keys(parts).length === 0;
}

/** Two changes, one after the other, as one. */
export function merged(first: Reversible, second: Reversible): Reversible {
  const then = (a: Change, b: Change): Change => ({
    parts: { ...a.parts, ...b.parts },
    edits: a.edits.compose(b.edits),
  });
  return { forward: then(first.forward, second.forward), back: then(second.back, first.back) };
}

/** Whether `next` goes on where `earlier` left off. */
export function continues(earlier: ChangeSet, next: ChangeSet): boolean {
  let touches = false;
  earlier.iterChangedRanges((_from, _to, from, to) => (touches ||= next.touchesRange(from, to) !== false));
  return touches;
}

/** Whether none of a text is left, blank lines aside. */
export function replacesAll(doc: Text, edits: ChangeSet): boolean {
  let keepsSome = false;
  edits.iterGaps(
    (from, _to, length) => (keepsSome ||= length > 8 || doc.sliceString(from, from + length).trim() !== ''),
  );
  return !keepsSome && !edits.empty;
}
