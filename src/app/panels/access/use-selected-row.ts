import { useMemo } from 'react';
import { useTypedUrls } from '../../model/derived.ts';
import { useStore } from '../../model/store.ts';
import { findRow, type Row } from '../../model/table/rows.ts';
import { useAccessView } from '../../model/table/view.ts';

export function useSelectedRow(): Row | null {
  const id = useAccessView((view) => view.selectedRow);
  const typed = useTypedUrls();
  const list = useStore((state) => state.list);
  return useMemo(() => findRow(id, typed, list), [id, typed, list]);
}
