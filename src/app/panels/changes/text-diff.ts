import { diffArrays } from 'diff';
import { shorten } from '../../../base/wording.ts';

export interface DiffLine {
  readonly kind: 'removed' | 'added' | 'same';
  /** In the earlier text if it was removed, otherwise in the later. */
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
/** The work grows with the square of this. */
const MOST_MOVED_LINES = 2000;

/** Null where too many lines have changed places to be followed. */
export function textDiff(before: string, after: string): TextDiff | null {
  const [a, b] = [linesIn(before), linesIn(after)];
  const kept = keptLines(a, b);
  if (!kept) return null;
  const hunks: DiffLine[][] = [];
  let room = MOST_LINES;

  function linesOf(kind: DiffLine['kind'], lines: readonly string[], from: number, to: number): DiffLine[] {
    const shown = Math.max(0, Math.min(to - from, room));
    room -= to - from;
    return Array.from({ length: shown }, (_, place) => lineOf(kind, lines, from + place));
  }

  let [fromA, fromB] = [0, 0];
  let followsChange = false;
  for (const [toA, toB] of [...kept, [a.length, b.length] as const]) {
    const changed = [...linesOf('removed', a, fromA, toA), ...linesOf('added', b, fromB, toB)];
    if (changed.length > 0) {
      if (!followsChange) hunks.push([]);
      if (fromB > 0) hunks.at(-1)!.push(lineOf('same', b, fromB - 1));
      hunks.at(-1)!.push(...changed);
    }
    followsChange = changed.length > 0;
    [fromA, fromB] = [toA + 1, toB + 1];
  }
  return { hunks, omitted: Math.max(0, -room), isPartial: Math.max(before.length, after.length) > MOST_COMPARED };
}

/** Each untouched line's place in both texts. Lines that only one text has are set aside first, which leaves little to search. */
function keptLines(a: readonly string[], b: readonly string[]): (readonly [number, number])[] | null {
  const [inA, inB] = [placesOfShared(a, b), placesOfShared(b, a)];
  const runs = diffArrays(
    inA.map((place) => a[place]),
    inB.map((place) => b[place]),
    { maxEditLength: MOST_MOVED_LINES },
  );
  let [nextA, nextB] = [0, 0];
  return (
    runs?.flatMap(({ added, removed, count }) => {
      const [firstA, firstB] = [nextA, nextB];
      if (!added) nextA += count;
      if (!removed) nextB += count;
      const length = added || removed ? 0 : count;
      return Array.from({ length }, (_, step) => [inA[firstA + step]!, inB[firstB + step]!] as const);
    }) ?? null
  );
}

function placesOfShared(lines: readonly string[], others: readonly string[]): number[] {
  const shared = new Set(others);
  return [...lines.keys()].filter((place) => shared.has(lines[place]!));
}

/** A line is the same whether or not a line end follows it. */
function linesIn(text: string): string[] {
  return text === '' ? [] : text.slice(0, MOST_COMPARED).replace(/\n$/, '').split('\n');
}

function lineOf(kind: DiffLine['kind'], lines: readonly string[], index: number): DiffLine {
  return { kind, number: index + 1, text: shorten(lines[index]!, 300) };
}
