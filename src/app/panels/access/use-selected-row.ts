import { useMemo } from 'react';
import { useDesk, useList, useTypedUrls } from '../../model/page.ts';
import { findRow, type Row } from '../../model/table/rows.ts';

export function useSelectedRow(): Row | null {
  const id = useDesk(({ view }) => view.selectedRow);
  const typed = useTypedUrls();
  const list = useList();
  return useMemo(() => findRow(id, typed, list), [id, typed, list]);
}
