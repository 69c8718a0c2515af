import { useMemo, type ReactNode } from 'react';
import { count } from '../../base/wording.ts';
import { changedLines, type TextEdit } from '../../edit/text-edit.ts';
import './paths.css';

const MOST_LINES = 80;

interface Props {
  readonly text: string;
  readonly edits: readonly TextEdit[];
}

/** The lines that edits would remove and add. */
export function EditPreview({ text, edits }: Props): ReactNode {
  const lines = useMemo(() => changedLines(text, edits), [text, edits]);
  if (lines.length === 0) return null;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it
    <section className="edit-preview mono" aria-label="Changes to the text" tabIndex={0}>
      {lines
        .slice(0, MOST_LINES)
        .map(({ isAdded, line }, index) => (isAdded ? <ins key={index}>{line}</ins> : <del key={index}>{line}</del>))}
      {lines.length > MOST_LINES && <p className="muted">and {count(lines.length - MOST_LINES, 'more line')}</p>}
    </section>
  );
}
