import type { ReactNode } from 'react';
import { formatNumber } from '../../../base/wording.ts';
import { desk } from '../../model/page.ts';
import { Icon } from '../../ui/Icon.tsx';

interface Props {
  /** Counted from 0. */
  readonly page: number;
  readonly pages: number;
  readonly summary: string;
}

export function Pager({ page, pages, summary }: Props): ReactNode {
  const turnTo = (to: number): void => desk.look({ page: Math.max(0, Math.min(to, pages - 1)) });
  return (
    <nav className="row pager" aria-label="Table pages">
      <span className="muted">{summary}</span>
      <button
        type="button"
        className="button small push"
        aria-label="Previous page"
        data-repeats
        disabled={page === 0}
        onClick={() => turnTo(page - 1)}
      >
        <Icon name="left" />
      </button>
      <label>
        Page{' '}
        <input
          className="input small"
          type="number"
          min={1}
          max={pages}
          value={page + 1}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => turnTo(Math.trunc(target.valueAsNumber || 1) - 1)}
        />{' '}
        of {formatNumber(pages)}
      </label>
      <button
        type="button"
        className="button small"
        aria-label="Next page"
        data-repeats
        disabled={page === pages - 1}
        onClick={() => turnTo(page + 1)}
      >
        <Icon name="right" />
      </button>
    </nav>
  );
}
