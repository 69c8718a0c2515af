import type { Line } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';

/** The lines that the editor has drawn, each once and in order. */
export function visibleLines({ state: { doc }, visibleRanges }: EditorView): Line[] {
  const lines: Line[] = [];
  for (const { from, to } of visibleRanges) {
    // A very long line is drawn in several ranges.
    const first = Math.max(doc.lineAt(from).number, (lines.at(-1)?.number ?? 0) + 1);
    const last = doc.lineAt(to).number;
    for (let number = first; number <= last; number++) lines.push(doc.line(number));
  }
  return lines;
}
