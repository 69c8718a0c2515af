import { Chunk } from '@codemirror/merge';
import { Text } from '@codemirror/state';
import { shorten } from '../../../base/wording.ts';

export interface DiffLine {
  readonly kind: 'removed' | 'added' | 'same';
  /** In the baseline if it was removed, otherwise in the text. */
  readonly number: number;
  readonly text: string;
}

export interface TextDiff {
  readonly hunks: readonly (readonly DiffLine[])[];
  /** How many changed lines were left out. */
  readonly omitted: number;
  /** Only the start of the texts was compared. */
  readonly isPartial: boolean;
}

const MOST_LINES = 300;
/** Twice what crawlers read. Ten million lines would take a gigabyte to compare. */
const MOST_COMPARED = 1_000_000;

export function textDiff(before: string, after: string): TextDiff {
  const [a, b] = [linesIn(before), linesIn(after)];
  const hunks: DiffLine[][] = [];
  let room = MOST_LINES;

  function linesOf(kind: DiffLine['kind'], doc: Text, from: number, to: number): DiffLine[] {
    if (from === to) return [];
    const first = doc.lineAt(from).number;
    const length = doc.lineAt(Math.min(to - 1, doc.length)).number - first + 1;
    const shown = Math.max(0, Math.min(length, room));
    room -= length;
    return Array.from({ length: shown }, (_, place) => lineOf(kind, doc, first + place));
  }

  for (const { fromA, toA, fromB, toB } of Chunk.build(a, b, { timeout: 1000 })) {
    const changed = [...linesOf('removed', a, fromA, toA), ...linesOf('added', b, fromB, toB)];
    const above = b.lineAt(Math.min(fromB, b.length)).number - 1;
    if (changed.length > 0) hunks.push(above > 0 ? [lineOf('same', b, above), ...changed] : changed);
  }
  return { hunks, omitted: Math.max(0, -room), isPartial: Math.max(before.length, after.length) > MOST_COMPARED };
}

function linesIn(text: string): Text {
  return Text.of(text.slice(0, MOST_COMPARED).split('\n'));
}

function lineOf(kind: DiffLine['kind'], doc: Text, number: number): DiffLine {
  return { kind, number, text: shorten(doc.line(number).text, 300) };
}
