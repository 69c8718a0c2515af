import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { shorten } from '../../../base/wording.ts';
import type { Row } from '../../../edit/rows/rows.ts';
import type { Line } from '../../../robots/lines.ts';
import { fileMarks } from '../../parts/file-marks.ts';
import { FixButtons } from '../../parts/FixButtons.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { SeverityBadge } from '../../ui/SeverityBadge.tsx';
import { useRules } from './context.ts';
import './rule-row.css';

interface Props {
  /** Null while the row is being added. */
  readonly row: Row | null;
  /** What follows "Delete" in the name of its button. Without it, the row cannot be deleted. */
  readonly name?: string;
  readonly below?: ReactNode;
  readonly children: ReactNode;
}

/** What all rows have: the marks of the rest of the page, a way to delete them, their comment and their problems. */
export function RowFrame({ row, name, below, children }: Props): ReactNode {
  const { act } = useRules();
  const lines: readonly Line[] = row?.lines ?? [];
  const verdict = useStore(fileMarks, ({ spotlight }) =>
    lines.some(({ number }) => number === spotlight?.line) ? (spotlight!.allowed ? 'allowed' : 'blocked') : undefined,
  );
  return (
    <li className="rule-row" data-verdict={verdict} aria-current={verdict && true} {...useLineMarks(lines)}>
      <div className="rule-line">
        {children}
        {row && name !== undefined && (
          <CrossButton name={`Delete ${shorten(name)}`} onClick={() => act('deleteRow', row)} />
        )}
      </div>
      {below}
      {row?.type !== 'comment' && lines.map((line) => <TrailingComment key={line.number} line={line} />)}
      <LineProblems lines={lines} />
    </li>
  );
}

/** The attributes by which a link to one of the lines finds an element, and lights it up. */
export function useLineMarks(lines: readonly Line[]): Record<string, string | number | undefined> {
  const { shown } = useRules();
  const numbers = lines.map(({ number }) => number);
  const isShown = shown !== null && numbers.includes(shown.line);
  return { 'data-lines': numbers.join(' '), 'data-shown': isShown ? shown.cause : undefined, tabIndex: -1 };
}

export function CrossButton({ name, onClick }: { readonly name: string; readonly onClick: () => void }): ReactNode {
  return (
    <button type="button" className="cross-button" aria-label={name} title={name} onClick={onClick}>
      <Icon name="cross" />
    </button>
  );
}

export function TrailingComment({ line: { commentFrom, to } }: { readonly line: Line }): ReactNode {
  const { text } = useRules().robots;
  return commentFrom < to && <span className="rule-comment">{shorten(text.slice(commentFrom, to), 500)}</span>;
}

const MOST_PROBLEMS = 5;

export function LineProblems({ lines }: { readonly lines: readonly Line[] }): ReactNode {
  const { problemsByLine } = useRules();
  const problems = new Set(lines.flatMap(({ number }) => problemsByLine.get(number) ?? []));
  return [...problems].slice(0, MOST_PROBLEMS).map(({ code, severity, message, fixes }, index) => (
    <div key={`${code} ${index}`} className="rule-problem">
      <p>
        <SeverityBadge severity={severity} /> <Prose text={message} />
      </p>
      <div className="rule-fixes">
        <FixButtons fixes={fixes} onFix={(fix) => fileMarks.getState().found?.onFix(fix)} />
      </div>
    </div>
  ));
}
