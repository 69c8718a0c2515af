import { useEffect, useState, type ReactNode } from 'react';
import { copyText } from './clipboard.ts';

interface Props {
  readonly text: string | (() => string);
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
  return (
    <button
      type="button"
      className={`button ${className}`}
      aria-live="polite"
      onClick={() => void copyText(typeof text === 'string' ? text : text()).then(setCopied)}
    >
      {isCopied ? 'Copied' : 'Copy'}
      {what && <span className="visually-hidden"> {what}</span>}
    </button>
  );
}
