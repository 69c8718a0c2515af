import type { ReactNode } from 'react';
import { copyLink } from '../../model/links/links.ts';

export function ShareButton(): ReactNode {
  return (
    <button type="button" className="button quiet" title="Copy a link to this work" onClick={() => void copyLink()}>
      Share
    </button>
  );
}
