import Papa from 'papaparse';
import { groupBy } from '../base/group-by.ts';
import { readListedUrl } from '../url/listed.ts';
import { isClearlyUrl } from '../url/unwrap.ts';
import { headingRank, namesUrls } from './headings.ts';

export type Cells = readonly string[];

interface UrlColumn {
  readonly name: string;
  readonly index: number;
}

/** How a table is laid out, as far as its first rows show. */
export interface Layout {
  readonly delimiter: string;
  /** Empty if the table has no header. */
  readonly headings: Cells;
  /** How many rows come before the data, the header included. */
  readonly start: number;
  readonly sample: readonly Cells[];
  /** The likeliest first. */
  readonly columns: readonly UrlColumn[];
}

/** `, ` is tried before `,`, which would take a quote after the space for part of the cell. */
const DELIMITERS = ['\t', ', ', ',', '; ', ';', '|'];
/** Details above a header may name the site or a filter. More URLs than this are data. */
const MOST_URLS_ABOVE = 3;
const NUMBER = /^[-+]?[\d.,%\s]+$/;

export function isFilled(cells: Cells): boolean {
  return cells.some((cell) => cell.trim() !== '');
}

/** Whether a row has filled cells beyond the header's, as when a separator stands in a cell without quotes. */
export function overflows(cells: Cells, headings: Cells): boolean {
  return cells.length > headings.length && isFilled(cells.slice(headings.length));
}

/** Null if the text is no table, or has no column of URLs. */
export function findLayout(head: string): Layout | null {
  const declared = /^"?sep=(.)/i.exec(head)?.[1];
  const layouts = (declared ? [declared, `${declared} `] : DELIMITERS).flatMap(
    (delimiter) => layoutWith(head, delimiter) ?? [],
  );
  const evenRows = ({ sample, headings }: Layout): number =>
    sample.filter((row) => row.length === headings.length).length;
  return layouts.sort((a, b) => evenRows(b) - evenRows(a) || b.headings.length - a.headings.length)[0] ?? null;
}

function layoutWith(head: string, delimiter: string): Layout | null {
  const parsed = Papa.parse<string[]>(head, { delimiter, newline: '\n' }).data;
  const rows = parsed.filter(isFilled).map((row) => row.map((cell) => cell.trim()));
  const start = headerIndex(rows) + 1;
  const headings = rows[start - 1] ?? [];
  const sample = rows.slice(start).filter((row) => !isComment(row));
  const urlRows = sample.filter((row) => row.some(isClearlyUrl));
  const isHeader =
    headings.some(namesUrls) || urlRows.filter((row) => row.length >= headings.length).length * 2 > urlRows.length;
  if (start > 0 && isHeader) return withColumns({ delimiter, headings, start, sample });
  const isOneColumn = rows.slice(0, MOST_URLS_ABOVE).some((row) => row.length === 1 && namesUrls(row[0]!));
  return !isOneColumn && isHeaderlessTable(urlRows, delimiter)
    ? withColumns({ delimiter, headings: [], start: 0, sample: urlRows })
    : null;
}

/** Not `#N/A` or `#1`, which are cells. */
export function isComment(row: Cells): boolean {
  return (
    /^(?:#[ #-]|#$|```)/.test(row[0]!) &&
    !row.slice(1).some((cell) => isClearlyUrl(cell.trim())) &&
    (row[0] !== '#' || !row.some(namesUrls))
  );
}

/** A URL or a number, which no heading would be. */
export function isValue(cell: string): boolean {
  return isClearlyUrl(cell.trim()) || NUMBER.test(cell);
}

/** Titles, export details and rows of units or totals may stand around the header. -1 if there is none. */
function headerIndex(rows: readonly Cells[]): number {
  let best = { index: -1, score: 0 };
  let urlsAbove = 0;
  for (let index = 0; index < rows.length && urlsAbove <= MOST_URLS_ABOVE; index++) {
    const row = rows[index]!;
    if (row.some(isClearlyUrl)) urlsAbove++;
    else if (row.length > 1 && !isComment(row)) {
      const below = rows.slice(index + 1, index + 6);
      const isNamed = row.some((cell, at) => below.some((next) => isClearlyUrl(next[at] ?? '')) && namesUrls(cell));
      const isAboveUrls = urlsAbove === 0 && below.some((next) => next.some(isClearlyUrl));
      const words = row.filter((cell) => cell !== '' && !NUMBER.test(cell)).length;
      const score = words * (isNamed ? 1e6 : isAboveUrls ? 1e3 : urlsAbove === 0 ? 1 : 0);
      if (score > best.score) best = { index, score };
    }
  }
  return best.index;
}

/**
 * `/a,200` on every line is a table, but `/a,b` is a URL with a comma in it. So are `?ids=1,2` and `/a,1,b.html`, though
 * they have numbers after their commas.
 */
function isHeaderlessTable(rows: readonly Cells[], delimiter: string): boolean {
  const wide = rows.filter((row) => row.length > 1);
  if (delimiter === '\t' || wide.some((row) => !isClearlyUrl(row[0]!))) return wide.length * 2 > rows.length;
  const isOwnValue = (cell: string): boolean => /^$|\s|^https?:|^\/|^[A-Z][A-Za-z]*$/.test(cell) || NUMBER.test(cell);
  const isEven = rows.length > 1 && wide.length === rows.length && wide.every((row) => row.slice(1).some(isOwnValue));
  const isOneUrl = (row: Cells): boolean =>
    (row.length === 2 && /\d$/.test(row[0]!) && /[=@]/.test(row[0]!)) ||
    /^[\w-]+(?:\.[a-z]{3,4}|\/)$/.test(row.at(-1)!);
  return isEven && !rows.every(isOneUrl);
}

function withColumns(table: Omit<Layout, 'columns'>): Layout | null {
  const filled = table.sample.flatMap((row) => row.flatMap((cell, index) => (cell ? { cell, index } : [])));
  const candidates = [...groupBy(filled, ({ index }) => index)].flatMap(([index, column]) => {
    const cells = column.map(({ cell }) => cell);
    const heading = table.headings[index] ?? '';
    const urls = cells.filter(namesUrls(heading) ? (cell) => 'path' in readListedUrl(cell) : isClearlyUrl);
    if (urls.length * 2 <= (namesUrls(heading) ? 0 : cells.length)) return [];
    const name = heading !== '' && table.headings.indexOf(heading) === index ? heading : `Column ${index + 1}`;
    return [{ name, index, rank: isOneSite(urls) ? headingRank(heading) : -1, urls: urls.length }];
  });
  const columns = candidates.sort((a, b) => b.rank - a.rank || b.urls - a.urls || a.index - b.index);
  return columns.length > 0 ? { ...table, columns } : null;
}

/** In a report of backlinks, a column of many sites is other people's pages, whatever its heading. */
function isOneSite(urls: readonly string[]): boolean {
  const sites = urls.map((url) => /^https?:\/\/([^/?#]*)/i.exec(url)?.[1]!.split('.').slice(-2).join('.') ?? '');
  const distinct = new Set(sites).size;
  return distinct < 3 || distinct * 3 < sites.length;
}
