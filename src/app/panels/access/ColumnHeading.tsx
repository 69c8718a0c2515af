import type { ReactNode } from 'react';
import { formatNumber, listOf, shorten } from '../../../base/wording.ts';
import { findCrawler } from '../../../crawlers/catalogue/index.ts';
import { displayName } from '../../../crawlers/names.ts';
import { NO_FILTERS } from '../../../lists/select-rows.ts';
import type { Policy } from '../../../robots/parse.ts';
import { desk, showRows, useDesk } from '../../model/page.ts';
import { withColumn, withoutColumn } from '../../model/table/columns.ts';
import type { LiveColumn } from '../../model/table/live-table.tsx';
import { Menu, MenuHeading, MenuItem } from '../../ui/Menu.tsx';

interface Props {
  readonly column: LiveColumn;
  /** How many URLs are blocked: null while they are being counted, undefined where a total would say little. */
  readonly blocked: number | null | undefined;
}

function groupLabel({ agent, dialect, via }: Policy): string {
  if (dialect.name === 'classic') return 'as an old robot';
  if (via === null) return 'no group';
  if (agent.token === '*') return 'follow *';
  return via === agent.token ? 'own group' : `follows ${via}`;
}

export function ColumnHeading({ column, blocked }: Props): ReactNode {
  const { agent, alike, policy } = column;
  const choices = useDesk((state) => state.draft.columns);
  const obeys = findCrawler(agent.token)?.obeys;
  const title = shorten(displayName(agent), 20) + (alike.length > 0 ? ` +${formatNumber(alike.length)}` : '');
  return (
    <th scope="col">
      <Menu label={title} className="quiet column-menu">
        {alike.length > 0 && <MenuHeading>The same rules apply to {listOf(alike, 20)}</MenuHeading>}
        {column.dialect !== 'classic' && (
          <MenuItem
            detail="No Allow, no wildcards, and the first group that fits"
            onSelect={() => desk.change('adding the column', { columns: withColumn(choices, agent, true) })}
          >
            Add as an old robot
          </MenuItem>
        )}
        <MenuItem onSelect={() => desk.change('removing the column', { columns: withoutColumn(choices, column) })}>
          Remove column
        </MenuItem>
      </Menu>
      <small>{groupLabel(policy)}</small>
      {(obeys === 'no' || obeys === 'not-always') && <small className="verdict-warning">may ignore the file</small>}
      {blocked !== undefined && (
        <small className="total">
          {blocked ? (
            <button
              type="button"
              className="link"
              onClick={() => showRows({ ...NO_FILTERS, filter: 'blocked', blockedFor: column.key })}
            >
              {formatNumber(blocked)} blocked
            </button>
          ) : blocked === null ? (
            'counting…'
          ) : (
            '0 blocked'
          )}
        </small>
      )}
    </th>
  );
}
