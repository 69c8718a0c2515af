import { useState, type ReactNode } from 'react';

interface Props {
  readonly title: string;
  /** What is inside, in a few words. */
  readonly detail?: string | false;
  readonly children: ReactNode;
}

/** A part that unfolds on demand, and is rendered only then. */
export function Fold({ startsOpen = false, ...props }: Props & { readonly startsOpen?: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  return <ControlledFold {...props} isOpen={isOpen} onToggle={setOpen} />;
}

export interface FoldState {
  readonly isOpen: boolean;
  readonly onToggle: (isOpen: boolean) => void;
}

export function ControlledFold({ title, detail, isOpen, onToggle, children }: Props & FoldState): ReactNode {
  return (
    <details className="fold" open={isOpen} onToggle={({ currentTarget }) => onToggle(currentTarget.open)}>
      <summary>
        {title} {detail && <span className="muted">{detail}</span>}
      </summary>
      {isOpen && <div className="stack">{children}</div>}
    </details>
  );
}
