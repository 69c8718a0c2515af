import { createContext, use, type ReactNode } from 'react';

/** How the page shows a line of the file, counted from 1. */
export const ShowLine = createContext<(line: number) => void>(() => {});

interface Props {
  readonly line: number;
  readonly children?: ReactNode;
}

export function LineLink({ line, children }: Props): ReactNode {
  const showLine = use(ShowLine);
  return (
    <button type="button" className="link" onClick={() => showLine(line)}>
      {children ?? `Line ${line}`}
    </button>
  );
}
