import type { ReactNode } from 'react';
import { formatNumber } from '../../base/wording.ts';
import { useList, useSite, useTypedUrls } from '../model/page.ts';
import { useTable } from '../model/table/live-table.tsx';

/** A site's address with or without `www` is enough to leave a whole import out of every count. */
export function UncoveredNote(): ReactNode {
  const { totals } = useTable();
  const site = useSite();
  const imported = useList()?.size ?? 0;
  const all = useTypedUrls().list.size + imported;
  if (!totals || totals.covered === all || imported === 0) return null;
  return (
    <p className="callout warning">
      Left out of the counts: {formatNumber(all - totals.covered)} of your {formatNumber(all)} URLs, whose scheme, host
      or port differs from <code>{site}</code>. If they are this site's, correct its address at the top of the page.
    </p>
  );
}
