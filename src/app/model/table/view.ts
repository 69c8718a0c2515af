import { create } from 'zustand';
import type { RowQuery } from '../../../lists/select-rows.ts';
import { showTab } from '../store.ts';

/** A row of the table: a line of the URL tester, counted from 0, or a URL of the imported list. */
export type RowId = { readonly typedLine: number } | { readonly imported: number };

/** What the Access tab is looking at. None of it is saved. */
interface AccessView extends Omit<RowQuery, 'filter'> {
  readonly page: number;
  readonly showsFolders: boolean;
  readonly openFolders: readonly string[];
  readonly selectedRow: RowId;
  readonly selectedColumn: string | null;
}

export const useAccessView = create<AccessView>(() => ({
  search: '',
  line: null,
  folder: null,
  byClicks: false,
  page: 0,
  showsFolders: false,
  openFolders: ['/'],
  selectedRow: { typedLine: 0 },
  selectedColumn: null,
}));

export function showRows(query: Partial<Omit<RowQuery, 'filter'>>): void {
  useAccessView.setState({ ...query, page: 0, showsFolders: false });
  showTab('access');
}
