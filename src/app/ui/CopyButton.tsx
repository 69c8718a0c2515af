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
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = isCopied ? setTimeout(setCopied, 2000, false) : undefined;
    return () => clearTimeout(timer);
  }, [isCopied]);
  async function copy(): Promise<void> {
    const chosen = typeof text === 'string' ? text : await text();
    if (chosen !== null) setCopied(await copyText(chosen));
  }

  return (
    <button type="button" className={`button ${className}`} aria-live="polite" onClick={() => void copy()}>
      {isCopied ? 'Copied' : 'Copy'}
      {what && <span className="visually-hidden"> {what}</span>}
    </button>
  );
}
