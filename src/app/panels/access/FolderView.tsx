import type { ReactNode } from 'react';
import { count, formatNumber, shorten } from '../../../base/wording.ts';
import { displayName } from '../../../crawlers/names.ts';
import type { Folder } from '../../../lists/folders.ts';
import { readablePath } from '../../../url/escapes.ts';
import { desk, showRows, useDesk } from '../../model/page.ts';
import { useTable, type LiveColumn } from '../../model/table/live-table.tsx';
import { PathMenu } from '../../parts/PathMenu.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useDimming } from '../../ui/use-dimming.ts';

function toggle(path: string): void {
  const { openFolders } = desk.state.view;
  desk.look({
    openFolders: openFolders.includes(path) ? openFolders.filter((open) => open !== path) : [...openFolders, path],
  });
}

export default function FolderView(): ReactNode {
  const { columns, selectedColumn, tree, job } = useTable();
  const dimming = useDimming(!job.isCurrent);
  if (!selectedColumn) return <p className="muted">Add a crawler to see its folders.</p>;
  return (
    <>
      <label className="row">
        Folders as seen by
        <select
          className="input small"
          value={selectedColumn.key}
          onChange={({ target }) => desk.look({ selectedColumn: target.value })}
        >
          {columns.map(({ key, agent, dialect }) => (
            <option key={key} value={key}>
              {displayName(agent) + (dialect === 'classic' ? ' as an old robot' : '')}
            </option>
          ))}
        </select>
      </label>
      <ul className="folders" aria-label="Folders" {...dimming}>
        {tree && <FolderItem folder={tree} column={selectedColumn} />}
      </ul>
    </>
  );
}

function FolderItem({ folder, column }: { readonly folder: Folder; readonly column: LiveColumn }): ReactNode {
  const { path, urls, blocked, hasFolders, children, omitted } = folder;
  const isOpen = useDesk(({ view }) => view.openFolders.includes(path));
  const name = path === '/' ? 'Whole site' : shorten(readablePath(path), 70);
  return (
    <li>
      <div className="folder">
        <button
          type="button"
          className="button quiet small"
          aria-label={`Folders in ${name}`}
          aria-expanded={isOpen}
          disabled={!hasFolders}
          onClick={() => toggle(path)}
        >
          <Icon name={isOpen ? 'down' : 'right'} />
        </button>
        <button type="button" className="link mono" onClick={() => showRows({ folder: path === '/' ? null : path })}>
          {name}
        </button>
        <span className="folder-bar" aria-hidden="true">
          {blocked > 0 && <span style={{ width: `${(100 * blocked) / urls}%` }} />}
        </span>
        <span className={blocked > 0 ? 'folder-count danger' : 'folder-count muted'}>
          {blocked > 0 ? `${formatNumber(blocked)} of ${formatNumber(urls)} blocked` : `${formatNumber(urls)} allowed`}
        </span>
        <span className="folder-action">
          {path !== '/' && column.dialect !== 'classic' && (
            <PathMenu agent={column.agent.token} path={path} allowed={blocked * 2 <= urls} folder />
          )}
        </span>
      </div>
      {isOpen && children.length > 0 && (
        <ul>
          {children.map((child) => (
            <FolderItem key={child.path} folder={child} column={column} />
          ))}
          {omitted > 0 && <li className="muted folder">and {count(omitted, 'smaller folder')}</li>}
        </ul>
      )}
    </li>
  );
}
