import { useEffect, useState, type ReactNode } from 'react';
import { copyText } from './clipboard.ts';

interface Props {
  /** A function may decline, by giving null. */
  readonly text: string | (() => Promise<string | null>);
  /** What is copied, for screen readers, where a view has several of these buttons. */
  readonly what?: string;
  readonly className?: string;
}

export function CopyButton({ text, what, className = '' }: Props): ReactNode {
  const [copied, setCopied] = useState<string | null>(null);
  // Beside another text, the word would send the user off to paste the wrong one.
  const isCopied = typeof text === 'string' ? copied === text : copied !== null;
  useEffect(() => {
    const timer = copied === null ? undefined : setTimeout(setCopied, 2000, null);
    return () => clearTimeout(timer);
  }, [copied]);
  async function copy(): Promise<void> {
    const chosen = typeof text === 'string' ? text : await text();
    if (chosen !== null) setCopied((await copyText(chosen)) ? chosen : null);
  }

  return (
    <button type="button" className={`button ${className}`} aria-live="polite" onClick={() => void copy()}>
      {isCopied ? 'Copied' : 'Copy'}
      {what && <span className="visually-hidden"> {what}</span>}
    </button>
  );
}
