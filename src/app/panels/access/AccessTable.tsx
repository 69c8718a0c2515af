import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { covers } from '../../../url/coverage.ts';
import { columnName } from '../../model/table/columns.ts';
import { showRows, useList, useSite } from '../../model/page.ts';
import { useTable } from '../../model/table/live-table.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useDimming } from '../../ui/use-dimming.ts';
import { AccessRow } from './AccessRow.tsx';
import { ColumnHeading } from './ColumnHeading.tsx';
import { moveInGrid, reveal } from './grid.ts';
import { PAGE_SIZE, usePage } from '../../model/table/use-page.ts';
import { useSelectedRow } from './use-selected-row.ts';
import './access-table.css';

export function AccessTable(): ReactNode {
  const { columns, selectedColumn, lister, rows, areRowsCurrent, shownBlocked, query, pages, isLong, job } = useTable();
  const dimming = useDimming(!areRowsCurrent);
  const site = useSite();
  const list = useList();
  const hasClicks = Boolean(list?.clicks);
  const { byClicks, requestedBy } = query;
  const selectedKey = useSelectedRow()?.key;
  const { page } = usePage(rows.size);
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

  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => void (scroller.current!.scrollTop = 0), [page, query, list]);
  useEffect(() => {
    const element = scroller.current!;
    const heading = [...element.querySelectorAll('.crawler')][selected];
    const cell = element.querySelector('[aria-selected=true]') ?? heading;
    if (cell) reveal(cell);
  }, [selectedKey, selected]);

  return (
    <div ref={scroller} className={isLong ? 'access-scroll long' : 'access-scroll'} {...dimming}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-to-interactive-role -- HTML allows a table to be a grid */}
      <table className="table access-table" role="grid" aria-label="Access by crawler" onKeyDownCapture={moveInGrid}>
        <thead>
          <tr>
            <th scope="col">URL</th>
            {requestedBy !== null && (
              <th scope="col" className="figure" aria-sort={byClicks ? 'none' : 'descending'}>
                Requests
              </th>
            )}
            {hasClicks && (
              <th scope="col" className="figure" aria-sort={byClicks ? 'descending' : 'none'}>
                <button type="button" className="link" tabIndex={-1} onClick={() => showRows({ byClicks: !byClicks })}>
                  Clicks{byClicks && <Icon name="down" />}
                </button>
              </th>
            )}
            {lister && (
              <th scope="col" className="listing">
                Can be listed <small>by {columnName(lister, 20)}</small>
              </th>
            )}
            {columns.map((column, index) => (
              <ColumnHeading
                key={column.key}
                column={column}
                blocked={isLong ? shownBlocked[index] : undefined}
                isCounting={job.error === null}
                isTabStop={!tabStopRow && index === selected}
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
              hidesOrigin={site !== null || list?.origins.filter(Boolean).length === 1}
              hasClicks={hasClicks}
              hasRequests={requestedBy !== null}
              columnKeys={columnKeys}
              lister={lister?.agent}
              listerColumn={lister ? columns.indexOf(lister) : -1}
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
      {rows.size === 0 && <p className="muted">{pages > 0 ? 'No URL fits the filter.' : 'No URLs yet.'}</p>}
    </div>
  );
}
