import type { ReactNode } from 'react';
import type { Finding } from '../../../base/finding.ts';
import { count } from '../../../base/wording.ts';
import { Prose } from '../../ui/Prose.tsx';
import { SeverityBadge } from '../../ui/SeverityBadge.tsx';

const MOST_SHOWN = 30;

export function Findings({
  findings,
  name,
}: {
  readonly findings: readonly Finding[];
  readonly name: string;
}): ReactNode {
  if (findings.length === 0) return null;
  return (
    <ul className="meta-findings" aria-label={name}>
      {findings.slice(0, MOST_SHOWN).map(({ severity, message }, index) => (
        <li key={index}>
          <SeverityBadge severity={severity} /> <Prose text={message} />
        </li>
      ))}
      {findings.length > MOST_SHOWN && <li className="muted">And {count(findings.length - MOST_SHOWN, 'other')}.</li>}
    </ul>
  );
}
