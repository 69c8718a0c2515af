import type { ReactNode } from 'react';
import type { Access } from '../../analysis/witness/reach.ts';

const WORDS: Record<Access, string> = { allowed: 'Allowed', partly: 'Partly', blocked: 'Blocked' };

/** A verdict as a word and a sign as well as a colour. */
export function AccessBadge({ access }: { readonly access: Access | boolean }): ReactNode {
  const name = access === true ? 'allowed' : access === false ? 'blocked' : access;
  return <span className={`badge ${name}`}>{WORDS[name]}</span>;
}
