import type { ReactNode } from 'react';
import { count } from '../../base/wording.ts';
import type { TextEdit } from '../../edit/text-edit.ts';
import './paths.css';

const MOST_LINES = 80;

interface Props {
  readonly text: string;
  readonly edits: readonly TextEdit[];
}

/** The lines that edits would remove and add. */
export function EditPreview({ text, edits }: Props): ReactNode {
  const linesOf = (part: string): string[] => (part === '' ? [] : part.replace(/^\n+|\n$/g, '').split('\n'));
  const lines = edits.flatMap(({ from, to, insert }) => [
    ...linesOf(text.slice(from, to)).map((line) => ({ Tag: 'del' as const, line })),
    ...linesOf(insert).map((line) => ({ Tag: 'ins' as const, line })),
  ]);
  if (lines.length === 0) return null;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it
    <section className="edit-preview mono" aria-label="Changes to the text" tabIndex={0}>
      {lines.slice(0, MOST_LINES).map(({ Tag, line }, index) => (
        <Tag key={index}>{line}</Tag>
      ))}
      {lines.length > MOST_LINES && <p className="muted">and {count(lines.length - MOST_LINES, 'more line')}</p>}
    </section>
  );
}
