import type { ReactNode } from 'react';
import { columnName } from '../../model/table/columns.ts';
import { useTable } from '../../model/table/live-table.tsx';

/** An option for each of the table's columns, by its key. */
export function ColumnOptions(): ReactNode {
  return useTable().columns.map((column) => (
    <option key={column.key} value={column.key}>
      {columnName(column)}
    </option>
  ));
}
