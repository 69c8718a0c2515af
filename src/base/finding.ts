import type { Message } from './message.ts';

export type Severity = 'error' | 'warning' | 'note';

export const WEIGHT: Readonly<Record<Severity, number>> = { error: 3, warning: 2, note: 1 };

/** What every check gives, whether it looks at a robots.txt or at a page's tags. Plain data, so that a worker can send it. */
export interface Finding {
  /** The check that found it. */
  readonly code: string;
  readonly severity: Severity;
  readonly message: Message;
}

export function gravestFirst(a: Pick<Finding, 'severity'>, b: Pick<Finding, 'severity'>): number {
  return WEIGHT[b.severity] - WEIGHT[a.severity];
}
