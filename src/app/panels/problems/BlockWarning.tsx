import type { ReactNode } from 'react';
import type { Agent } from '../../../crawlers/crawler.ts';
import { namesOf } from '../../../crawlers/names.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Prose } from '../../ui/Prose.tsx';

export interface RiskyFix {
  readonly title: string;
  readonly shutOut: readonly Agent[];
  readonly apply: () => void;
}

interface Props {
  readonly fix: RiskyFix;
  readonly onClose: () => void;
}

/** Asks before a fix that would block the whole site. */
export function BlockWarning({ fix, onClose }: Props): ReactNode {
  function confirm(): void {
    fix.apply();
    onClose();
  }

  return (
    <Dialog title="This fix blocks the whole site" onClose={onClose}>
      <p>
        After “<Prose text={fix.title} />
        ”, {namesOf(fix.shutOut, 2)} may not crawl any page. Your pages would drop out of their search results.
      </p>
      <div className="dialog-actions">
        <button type="button" className="button" onClick={onClose}>
          Cancel
        </button>
        <button type="button" className="button danger" onClick={confirm}>
          Block the whole site
        </button>
      </div>
    </Dialog>
  );
}
