import { useState, type ReactNode } from 'react';
import { downloadText } from '../../ui/download.ts';
import { useSite } from '../../model/derived.ts';
import { notifyError } from '../../ui/notices.ts';
import { useStore } from '../../model/store.ts';
import { useTable } from '../../model/table/live-table.tsx';

export function ExportCsvButton(): ReactNode {
  const { rows, columns, areRowsCurrent } = useTable();
  const site = useSite();
  const hasClicks = useStore((state) => Boolean(state.list?.clicks));
  const isTyping = useStore((state) => state.isTyping);
  const [percent, setPercent] = useState<number | null>(null);

  async function exportRows(): Promise<void> {
    try {
      const { tableAsCsv } = await import('./export-csv.ts');
      const csv = await tableAsCsv({ rows, columns, site, hasClicks }, (share) =>
        setPercent(Math.floor(share * 100) || null),
      );
      downloadText('access.csv', csv, 'text/csv');
    } catch (error) {
      notifyError(error);
    }
    setPercent(null);
  }

  return (
    <button
      type="button"
      className="button quiet small"
      disabled={percent !== null || !areRowsCurrent || isTyping || rows.size === 0}
      onClick={() => void exportRows()}
    >
      {percent === null ? 'Export CSV' : `Exporting ${percent}%`}
    </button>
  );
}
