import { memo, type ReactNode } from 'react';
import { formatNumber, shorten } from '../../../base/wording.ts';
import { covers } from '../../../url/coverage.ts';
import { readablePath } from '../../../url/escapes.ts';
import { URL_PROBLEMS, type KnownUrl } from '../../../url/known-url.ts';
import { robotsAddress } from '../../../url/site.ts';
import { desk } from '../../model/page.ts';
import type { Row } from '../../model/table/rows.ts';
import { AccessBadge } from '../../ui/AccessBadge.tsx';
import { moveBetweenCells } from './arrow-keys.ts';

interface Props {
  readonly row: Row;
  readonly site: string | null;
  readonly hasClicks: boolean;
  readonly columnKeys: readonly string[];
  /** A letter for each column: `a` for allowed, `b` for blocked. As a string, it lets an unchanged row skip its render. */
  readonly verdicts: string;
  /** The column of this row's selected cell, or -1. */
  readonly selected: number;
  /** The column of this row's cell that Tab stops at, or -1. */
  readonly tabStop: number;
}

/** Says how typed text was read wherever that is not plain from the text itself. */
function readingOf(typed: string | null, { origin, path }: KnownUrl): string | null {
  const shown = readablePath(path);
  if (typed === null || [path, shown, origin + path, origin + shown, origin].includes(typed)) return null;
  return `read as ${origin.startsWith('//') ? `host ${origin.slice(2)}, ` : ''}path ${shorten(shown, 200)}`;
}

export const AccessRow = memo(function AccessRow(props: Props): ReactNode {
  const { row, site, hasClicks, columnKeys, verdicts, selected, tabStop } = props;
  const span = Math.max(1, columnKeys.length + Number(hasClicks));
  if ('problem' in row) {
    return (
      <tr>
        <th scope="row" className="mono">
          {shorten(row.typed ?? '', 200)}
        </th>
        <td colSpan={span} className="verdict-warning">
          {URL_PROBLEMS[row.problem]}
        </td>
      </tr>
    );
  }

  const { url, typed } = row;
  const isCovered = covers(site, url.origin);
  const label = typed ?? (site !== null && isCovered ? '' : url.origin) + readablePath(url.path);
  const notes = [readingOf(typed, url), url.status !== 200 && url.status, url.noindex && 'noindex'].filter(Boolean);
  return (
    <tr>
      <th scope="row">
        <span className="mono">{shorten(label, 200)}</span>
        {notes.length > 0 && <small> {notes.join(' · ')}</small>}
      </th>
      {hasClicks && isCovered && <td className="clicks">{url.clicks === undefined ? '' : formatNumber(url.clicks)}</td>}
      {isCovered ? (
        columnKeys.map((key, column) => (
          <td key={key}>
            <button
              type="button"
              className="cell"
              aria-current={column === selected || undefined}
              tabIndex={column === tabStop ? 0 : -1}
              onKeyDown={moveBetweenCells}
              onClick={() => desk.look({ selectedRow: row.id, selectedColumn: key })}
            >
              <AccessBadge access={verdicts[column] === 'a'} />
            </button>
          </td>
        ))
      ) : (
        <td colSpan={span} className="muted">
          This URL is not covered by this file: see <code>{robotsAddress(url.origin)}</code>
        </td>
      )}
    </tr>
  );
});
