import type { ReactNode } from 'react';
import { showLine } from '../model/commands.ts';

interface Props {
  readonly line: number;
  readonly children?: ReactNode;
}

export function LineLink({ line, children }: Props): ReactNode {
  return (
    <button type="button" className="link" onClick={() => showLine(line)}>
      {children ?? `Line ${line}`}
    </button>
  );
}
