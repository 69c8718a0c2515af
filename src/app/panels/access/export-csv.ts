import { displayName } from '../../../crawlers/names.ts';
import { csvRows, type CsvCell } from '../../../formats/write-csv.ts';
import { covers } from '../../../url/coverage.ts';
import { URL_PROBLEMS } from '../../../url/known-url.ts';
import type { LiveColumn } from '../../model/table/live-table.tsx';
import type { Row, Rows } from '../../model/table/rows.ts';

const BATCH = 2000;

interface Table {
  readonly rows: Rows;
  readonly columns: readonly LiveColumn[];
  readonly site: string | null;
  readonly hasClicks: boolean;
}

/** The table as CSV, made in batches so that the page stays responsive. */
export async function tableAsCsv(table: Table, onProgress: (share: number) => void): Promise<Blob> {
  const { rows, columns, hasClicks } = table;
  const names = columns.map(({ agent, dialect }) => displayName(agent) + (dialect === 'classic' ? ' (old robot)' : ''));
  const header = ['URL', ...(hasClicks ? ['Clicks'] : []), ...names.flatMap((name) => [name, `${name} rule`])];
  const parts = [new Blob([csvRows([header])])];
  for (let first = 0; first < rows.size; first += BATCH) {
    const length = Math.min(BATCH, rows.size - first);
    const batch = new Blob([csvRows(Array.from({ length }, (_, place) => cellsOf(rows.at(first + place), table)))]);
    parts.push(batch);
    onProgress(first / rows.size);
    // Unlike a timer, reading a blob lets the page draw without being slowed in a background tab.
    await batch.slice(0, 1).text();
  }
  return new Blob(parts);
}

function cellsOf(row: Row, { columns, site, hasClicks }: Table): CsvCell[] {
  const url = 'url' in row ? row.url : null;
  const cells: CsvCell[] = [row.typed ?? url!.origin + url!.path];
  if (hasClicks) cells.push(url?.clicks ?? null);
  const unanswered =
    'problem' in row ? URL_PROBLEMS[row.problem] : covers(site, row.url.origin) ? null : 'Not covered by this file';
  for (const { policy } of columns) {
    const rule = unanswered ? null : policy.ruleSet.decide(url!.path);
    const verdict = (rule?.allowed ?? true) ? 'Allowed' : 'Blocked';
    cells.push(unanswered ?? verdict, rule && `Line ${rule.line.number}: ${rule.line.key}: ${rule.line.value}`);
  }
  return cells;
}
