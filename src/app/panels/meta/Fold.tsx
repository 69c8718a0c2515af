import { useState, type ReactNode } from 'react';

interface Props {
  readonly title: string;
  /** What is inside, in a few words. */
  readonly detail?: string | false;
  readonly startsOpen?: boolean;
  readonly children: ReactNode;
}

/** A part that unfolds on demand, and is rendered only then. */
export function Fold({ title, detail, startsOpen = false, children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details className="fold" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {title} {detail && <span className="muted">{detail}</span>}
      </summary>
      {isOpen && <div className="stack">{children}</div>}
    </details>
  );
}
