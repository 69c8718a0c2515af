import type { ReactNode } from 'react';
import type { Severity } from '../../base/finding.ts';

const WORDS: Record<Severity, string> = { error: 'Error', warning: 'Warning', note: 'Note' };

export function SeverityBadge({ severity }: { readonly severity: Severity }): ReactNode {
  return <span className={`badge ${severity}`}>{WORDS[severity]}</span>;
}
