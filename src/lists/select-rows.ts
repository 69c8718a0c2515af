import { memoiseLast } from '../base/memoise.ts';
import { encodeForRequest } from '../url/escapes.ts';
import { originAt, pathAt, type UrlList } from './url-list.ts';
import type { ListVerdicts } from './verdicts.ts';

export const FILTERS = ['all', 'blocked', 'differ'] as const;
export type Filter = (typeof FILTERS)[number];

export interface RowQuery {
  readonly filter: Filter;
  /** Part of a URL, in any letter case. */
  readonly search: string;
  /** Only the URLs that this line decides. */
  readonly line: number | null;
  /** Only the paths that start with this. */
  readonly folder: string | null;
  readonly byClicks: boolean;
}

export function narrowsRows({ filter, search, line, folder }: RowQuery): boolean {
  return filter !== 'all' || search.trim() !== '' || line !== null || folder !== null;
}

const mostClickedFirst = memoiseLast((clicks: Float64Array) =>
  new Uint32Array(clicks.length).map((_, index) => index).sort((a, b) => clicks[b]! - clicks[a]! || a - b),
);

/** The indexes of the URLs that the query asks for, in its order. */
export function selectRows(checked: ListVerdicts, query: RowQuery): Uint32Array {
  const { list } = checked;
  const order = query.byClicks && list.clicks ? mostClickedFirst(list.clicks) : null;
  const tests = [...verdictTests(checked, query), ...urlTests(list, query)];
  const rows = new Uint32Array(list.size);
  let size = 0;
  for (let place = 0; place < list.size; place++) {
    const index = order ? order[place]! : place;
    if (tests.every((passes) => passes(index))) rows[size++] = index;
  }
  return rows.slice(0, size);
}

type RowTest = (index: number) => boolean;

function verdictTests(checked: ListVerdicts, { filter, line }: RowQuery): RowTest[] {
  const columns = [...new Set(checked.columns)];
  const tests: RowTest[] = [];
  if (filter !== 'all') tests.push((index) => columns.some((verdicts) => verdicts[index]! < 0));
  if (filter === 'differ') tests.push((index) => columns.some((verdicts) => verdicts[index]! >= 0));
  if (line !== null) tests.push((index) => columns.some((verdicts) => Math.abs(verdicts[index]!) === line));
  return tests.length > 0 ? [checked.isCovered, ...tests] : [];
}

function urlTests(list: UrlList, { search, folder }: RowQuery): RowTest[] {
  const sought = encodeForRequest(search.trim()).toLowerCase();
  const tests: RowTest[] = [];
  if (folder !== null) tests.push((index) => pathAt(list, index).startsWith(folder));
  if (sought !== '')
    tests.push((index) => (originAt(list, index) + pathAt(list, index)).toLowerCase().includes(sought));
  return tests;
}
