import type { TextEdit } from '../edit/text-edit.ts';
import type { Remedy } from './toolkit/check.ts';

const REPLACED = 1;
const INSERTED = 2;

/** The remedies that can be applied together: each that touches no text which an earlier one changes. */
export function compatibleRemedies(remedies: readonly Remedy[]): Remedy[] {
  if (remedies.length < 2) return [...remedies];
  const end = remedies.reduce((most, { edits }) => edits.reduce((far, { to }) => Math.max(far, to), most), 0);
  // Even slots are the gaps between characters and odd slots the characters, so an insertion has a slot too.
  const taken = new Uint8Array(2 * end + 1);
  const slotsOf = ({ from, to }: TextEdit): Uint8Array =>
    from === to ? taken.subarray(2 * from, 2 * from + 1) : taken.subarray(2 * from + 1, 2 * to);
  const insertions = new Set<string>();
  // Different lines may be inserted at one place, but the same line only once.
  const clashes = (edit: TextEdit): boolean =>
    edit.from === edit.to
      ? taken[2 * edit.from] === REPLACED || insertions.has(`${edit.from} ${edit.insert}`)
      : slotsOf(edit).some(Boolean);

  return remedies.filter(({ edits }) => {
    if (edits.some(clashes)) return false;
    for (const edit of edits) {
      if (edit.from === edit.to) insertions.add(`${edit.from} ${edit.insert}`);
      slotsOf(edit).fill(edit.from === edit.to ? INSERTED : REPLACED);
    }
    return true;
  });
}
