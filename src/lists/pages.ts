import { LongTextBuilder } from '../base/long-text.ts';
import { finish, inSteps, type Steps } from '../base/steps.ts';
import { placeOf } from '../url/coverage.ts';
import { isStatusNewer, joinFlags, rulesOut } from './join-facts.ts';
import { PageIndex } from './page-index.ts';
import { PathTable } from './path-table.ts';
import { foldTexts, type TextColumn } from './text-column.ts';
import { pathAt, TEXT_FACTS, type TextFact, type UrlList } from './url-list.ts';

/** The list with one row for each page of `site`, or of any site if that is null. */
export function pagesOf(spellings: UrlList, site: string | null): UrlList {
  const pages = finish(joinPages(spellings, site));
  // One string is quicker to search.
  return typeof pages.paths === 'string' ? pages : { ...pages, paths: String(pages.paths) };
}

/** The same in steps, which leave long paths in pieces. */
export function* joinPages(spellings: UrlList, site: string | null): Steps<UrlList> {
  const places = spellings.origins.map((origin) => placeOf(site, origin));
  const areApart = new Set(places.map(({ host }) => host)).size === places.length;
  if (places.length < 2 || (areApart && !places.some(({ isAnywhere }) => isAnywhere))) return spellings;
  const pages = new PageIndex(site, spellings.size);
  for (const origin of spellings.origins) pages.addOrigin(origin);
  const paths = spellings.pathNumbers ?? (yield* numberPaths(spellings));
  const [pageOf, firstRows] = [new Uint32Array(spellings.size), new Uint32Array(spellings.size)];
  yield* inSteps(spellings.size, (row) => {
    const next = pages.rows.size;
    pageOf[row] = pages.pageFor(paths[row]!, spellings.originIndexes[row]!);
    if (pageOf[row] === next) firstRows[next] = row;
  });
  const { size, origins } = pages.rows;
  if (size === spellings.size) return spellings;
  return {
    size,
    ...(yield* pathsOfRows(spellings, firstRows.subarray(0, size))),
    origins: spellings.origins,
    originIndexes: origins.slice(0, size),
    ...(yield* foldFacts(spellings, pageOf, size)),
  };
}

/** For a list that was saved without `pathNumbers`. */
function* numberPaths(list: UrlList): Steps<Uint32Array> {
  const [paths, numbers] = [new PathTable(list.size, list.paths.length), new Uint32Array(list.size)];
  yield* inSteps(list.size, (row) => (numbers[row] = paths.numberOf(pathAt(list, row))));
  return numbers;
}

/** The paths of some rows, which ascend. Those that follow one another are taken a run at a time. */
function* pathsOfRows(list: UrlList, rows: Uint32Array): Steps<Pick<UrlList, 'paths' | 'pathEnds'>> {
  const [paths, pathEnds] = [new LongTextBuilder(), new Uint32Array(rows.length)];
  let [runStart, runEnd, length] = [0, 0, 0];
  yield* inSteps(rows.length, (place) => {
    const row = rows[place]!;
    const start = row && list.pathEnds[row - 1]!;
    if (start !== runEnd) {
      paths.add(list.paths, runStart, runEnd);
      runStart = start;
    }
    runEnd = list.pathEnds[row]!;
    pathEnds[place] = length += runEnd - start;
  });
  paths.add(list.paths, runStart, runEnd);
  return { paths: paths.build(), pathEnds };
}

/** A page has the highest clicks of its rows, and the later of their other facts. */
function* foldFacts(
  list: UrlList,
  pageOf: Uint32Array,
  size: number,
): Steps<Pick<UrlList, 'clicks' | 'statuses' | 'flags' | TextFact>> {
  const clicks = list.clicks && new Float64Array(size);
  const [statuses, flags] = [new Uint16Array(size), new Uint16Array(size)];
  const flagsBefore = new Uint16Array(list.size);
  yield* inSteps(list.size, (row) => {
    const page = pageOf[row]!;
    if (clicks) clicks[page] = Math.max(clicks[page]!, list.clicks![row]!);
    if (isStatusNewer(list.statuses[row], flags[page]!, list.flags[row]!)) statuses[page] = list.statuses[row]!;
    flagsBefore[row] = flags[page]!;
    flags[page] = joinFlags(flags[page]!, list.flags[row]!);
  });
  const texts: Partial<Record<TextFact, TextColumn>> = {};
  for (const fact of TEXT_FACTS) {
    const isWhole = (row: number): boolean => rulesOut(fact, flagsBefore[row]!, list.flags[row]!, list.statuses[row]);
    if (list[fact]) texts[fact] = yield* foldTexts(list[fact], pageOf, size, isWhole);
  }
  return { clicks, statuses, flags, ...texts };
}
