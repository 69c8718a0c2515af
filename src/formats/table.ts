import { InputError } from '../base/input-error.ts';
import { code, say, sayAll } from '../base/message.ts';
import type { Chunks } from './chunks.ts';
import { csvRecords } from './csv-records.ts';
import { FactColumns } from './facts.ts';
import { headingRank, NAMES_OTHER_PAGES, namesUrls } from './headings.ts';
import { findLayout, isComment, isFilled, isValue, overflows, type Cells } from './layout.ts';
import { plainReader } from './plain.ts';
import type { Remark } from './remarks.ts';
import { readRow, type FormatReader, type Row } from './row.ts';

/** Offered for a table without a header, which may be a list whose URLs all hold commas. */
const WHOLE_LINE = 'The whole line';

/** CSV and its kin. `wanted` is the name of the column to take in place of the likeliest. */
export function tableReader(head: string, wanted?: string): FormatReader | null {
  const layout = findLayout(head);
  if (!layout) return null;
  const { headings, sample, delimiter } = layout;
  const columns = [...layout.columns.map(({ name }) => name), ...(headings.length === 0 ? [WHOLE_LINE] : [])];
  const column =
    wanted === undefined ? columns[0] : columns.find((name) => name.toLowerCase() === wanted.toLowerCase());
  if (column === undefined)
    throw new InputError(
      say`No column of URLs is called ${code(wanted!)}. Choose from ${sayAll(columns.map(code), 8)}.`,
    );
  if (column === WHOLE_LINE) return { ...plainReader(), describe: () => ({ format: 'table', column, columns }) };

  const { index } = layout.columns[columns.indexOf(column)]!;
  const isAboutOthers = headingRank(column) === NAMES_OTHER_PAGES;
  const facts = new FactColumns(
    isAboutOthers && layout.columns.length > 1 ? { ...layout, headings: [] } : layout,
    index,
  );
  const keepsToHeader = sample.filter((cells) => overflows(cells, headings)).length * 2 < sample.length;
  let rowsAbove = layout.start;
  let followsComment = false;
  let isOtherTable = false;

  function readCells(cells: Cells): Row | Row[] {
    if (!isFilled(cells) || rowsAbove-- > 0) return [];
    const text = cells[index]?.trim() ?? '';
    // Analytics writes several tables to one file, each below a comment.
    const isHeader = text === headings[index] || (followsComment && head.startsWith('#') && !cells.some(isValue));
    followsComment = isComment(cells);
    if (followsComment) return [];
    if (isHeader) {
      isOtherTable = text !== headings[index] && !namesUrls(text);
      return [];
    }
    if (isOtherTable && !text.startsWith('/') && !/^https?:/i.test(text)) return { problem: 'other-table', text };
    const url = readRow(text);
    if (!('path' in url)) return { problem: url.problem, text: text || cells.join(delimiter) };
    // A separator inside a cell that has no quotes has cut the URL short or shifted the columns.
    if (keepsToHeader && overflows(cells, headings)) return { problem: 'too-many-cells', text: cells.join(delimiter) };
    return facts.describe(url, cells);
  }

  async function* rows(text: Chunks<string>): AsyncGenerator<Row[]> {
    for await (const records of csvRecords(text, delimiter)) yield records.flatMap(readCells);
  }

  const warnings = (): Remark[] => [
    ...facts.warnings,
    ...(headings.length === 0 && wanted === undefined ? [{ kind: 'no-header' as const }] : []),
    ...(column === columns[0] && isAboutOthers ? [{ kind: 'other-pages' as const, text: column }] : []),
  ];
  return { rows, describe: () => ({ format: 'table', column, columns, kept: facts.kept, warnings: warnings() }) };
}
