import type { ReactNode } from 'react';
import { shorten } from '../../../base/wording.ts';
import { readablePath } from '../../../url/escapes.ts';
import { desk, showRows, useDesk, useList, useTypedUrls } from '../../model/page.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { AddCrawlerButton } from './AddCrawlerButton.tsx';
import { ColumnOptions } from './ColumnOptions.tsx';
import { ExportCsvButton } from './ExportCsvButton.tsx';

const FILTER_OPTIONS = [
  { value: 'all', label: 'All' },
  { value: 'blocked', label: 'Blocked' },
  { value: 'differ', label: 'Crawlers differ' },
] as const;

const VIEW_OPTIONS = [
  { value: false, label: 'URLs' },
  { value: true, label: 'Folders' },
];

/** Below this many URLs, search and folders would only crowd the page. */
const MANY_URLS = 10;

export function Toolbar(): ReactNode {
  const hasList = useList() !== null;
  const { filter, blockedFor, search, line, folder, showsFolders } = useDesk(({ view }) => view);
  const hasMany = useTypedUrls().list.size > MANY_URLS || hasList || search !== '' || showsFolders;
  return (
    <>
      <div className="row">
        <h2>Access by crawler</h2>
        <span className="push" />
        {!showsFolders && (
          <Segmented
            name="Rows to show"
            options={FILTER_OPTIONS}
            value={filter}
            onChange={(chosen) => showRows({ filter: chosen })}
          />
        )}
        <AddCrawlerButton />
        <ExportCsvButton />
      </div>
      {(hasMany || filter === 'blocked' || line !== null || folder !== null) && (
        <div className="row">
          {hasMany && (
            <Segmented
              name="View"
              options={VIEW_OPTIONS}
              value={showsFolders}
              onChange={(value) => desk.look({ showsFolders: value })}
            />
          )}
          {hasMany && !showsFolders && (
            <input
              className="input small"
              type="search"
              aria-label="Find a URL"
              placeholder="Find a URL"
              value={search}
              onChange={({ target }) => showRows({ search: target.value })}
            />
          )}
          {!showsFolders && filter === 'blocked' && (
            <label className="row">
              Blocked for
              <select
                className="input small"
                value={blockedFor ?? ''}
                onChange={({ target }) => showRows({ blockedFor: target.value || null })}
              >
                <option value="">any of these crawlers</option>
                <ColumnOptions />
              </select>
            </label>
          )}
          {!showsFolders && line !== null && (
            <Chip label={`Decided by line ${line}`} onClear={() => showRows({ line: null })} />
          )}
          {!showsFolders && folder !== null && (
            <Chip label={`In ${shorten(readablePath(folder), 40)}`} onClear={() => showRows({ folder: null })} />
          )}
        </div>
      )}
    </>
  );
}

function Chip({ label, onClear }: { readonly label: string; readonly onClear: () => void }): ReactNode {
  return (
    <button type="button" className="button small chip" onClick={onClear}>
      {label}
      <span className="visually-hidden">: clear this filter</span>
      <Icon name="cross" />
    </button>
  );
}
