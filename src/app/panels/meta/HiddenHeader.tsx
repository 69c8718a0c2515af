import type { ReactNode } from 'react';
import { groupBy } from '../../../base/group-by.ts';
import { listOf } from '../../../base/wording.ts';
import type { Hidden } from '../../../publish/hidden.ts';
import { readablePath } from '../../../url/escapes.ts';
import { LineLink } from '../../ui/LineLink.tsx';

/** Where robots.txt keeps engines from addresses that the header is to take out of search. */
export function HiddenHeader({ hidden }: { readonly hidden: readonly Hidden[] }): ReactNode {
  return [...groupBy(hidden, ({ line }) => line)].map(([line, alike]) => {
    const { path, isGeneral } = alike[0]!;
    const names = listOf(
      alike.map(({ engine }) => engine.label),
      Infinity,
    );
    return (
      <p key={line} className={`callout ${isGeneral ? 'error' : 'warning'}`}>
        <b>
          {names} will never see the header on {isGeneral ? 'most or all' : 'some'} of these addresses
        </b>
        , and may list them anyway. <LineLink line={line} /> of robots.txt blocks <code>{readablePath(path)}</code>, for
        one. To leave search results, they have to be open to crawling once the header is live. Anything secret needs a
        login.
      </p>
    );
  });
}
