import { useMemo, type ReactNode } from 'react';
import { count } from '../../../base/wording.ts';
import { covers } from '../../../url/coverage.ts';
import { showRows, useDesk, useList, useSite } from '../../model/page.ts';
import { useTable } from '../../model/table/live-table.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useDimming } from '../../ui/use-dimming.ts';
import { AccessRow } from './AccessRow.tsx';
import { ColumnHeading } from './ColumnHeading.tsx';
import { Pager } from './Pager.tsx';
import { useSelectedRow } from './use-selected-row.ts';

/** Browsers cap an element's height well below a million rows, so the table comes in pages. */
const PAGE_SIZE = 50;
const FEW_URLS = 10;

export function AccessTable(): ReactNode {
  const { columns, selectedColumn, rows, areRowsCurrent, totals, unshown } = useTable();
  const dimming = useDimming(!areRowsCurrent);
  const site = useSite();
  const hasClicks = Boolean(useList()?.clicks);
  const byClicks = useDesk(({ view }) => view.byClicks);
  const selectedKey = useSelectedRow()?.key;
  const hasUrls = selectedKey !== undefined;
  const pages = Math.max(1, Math.ceil(rows.size / PAGE_SIZE));
  const page = Math.min(
    useDesk(({ view }) => view.page),
    pages - 1,
  );
  const first = page * PAGE_SIZE;

  const shown = useMemo(
    () => Array.from({ length: Math.min(PAGE_SIZE, rows.size - first) }, (_, place) => rows.at(first + place)),
    [rows, first],
  );
  const joinedKeys = columns.map(({ key }) => key).join('\n');
  const columnKeys = useMemo(() => joinedKeys.split('\n').filter(Boolean), [joinedKeys]);
  const selected = selectedColumn ? columns.indexOf(selectedColumn) : -1;
  const answered = shown.filter((row) => 'url' in row && covers(site, row.url.origin));
  const tabStopRow = answered.find(({ key }) => key === selectedKey) ?? answered[0];
  const hasTotals = totals === null || totals.covered > FEW_URLS;

  return (
    <>
      <div className="access-scroll" {...dimming}>
        <table className="table access-table" aria-label="Access by crawler">
          <thead>
            <tr>
              <th scope="col">URL</th>
              {hasClicks && (
                <th scope="col" className="clicks" aria-sort={byClicks ? 'descending' : 'none'}>
                  <button type="button" className="link" onClick={() => showRows({ byClicks: !byClicks })}>
                    Clicks{byClicks && <Icon name="down" />}
                  </button>
                </th>
              )}
              {columns.map((column, index) => (
                <ColumnHeading
                  key={column.key}
                  column={column}
                  blocked={hasTotals ? totals && totals.blocked[index] : undefined}
                />
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <AccessRow
                key={row.key}
                row={row}
                site={site}
                hasClicks={hasClicks}
                columnKeys={columnKeys}
                verdicts={
                  'url' in row
                    ? columns.map(({ policy }) => (policy.ruleSet.allows(row.url.path) ? 'a' : 'b')).join('')
                    : ''
                }
                selected={row.key === selectedKey ? selected : -1}
                tabStop={row === tabStopRow ? selected : -1}
              />
            ))}
          </tbody>
        </table>
      </div>
      {rows.size === 0 && <p className="muted">{hasUrls ? 'No URL fits the filter.' : 'No URLs yet.'}</p>}
      {pages > 1 && <Pager page={page} pages={pages} summary={count(rows.size, 'URL')} />}
      {unshown > 0 && (
        <p className="muted">The file names {count(unshown, 'more crawler')}. Add any of them with Add crawler.</p>
      )}
    </>
  );
}
