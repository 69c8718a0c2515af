import { LongTextBuilder } from '../base/long-text.ts';
import { finish, inSteps, type Steps } from '../base/steps.ts';
import { everyRow, rowsWhere, type UrlList } from './url-list.ts';

/** The paths of some rows, which ascend. Those that follow one another are taken a run at a time. */
export function* pathsOfRows(list: UrlList, rows: Uint32Array): Steps<Pick<UrlList, 'paths' | 'pathEnds'>> {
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

/** With its paths as one string, which is quicker to search. Not for the page's own thread. */
export function inOnePiece(list: UrlList): UrlList {
  return typeof list.paths === 'string' ? list : { ...list, paths: String(list.paths) };
}

/** The URLs that have clicks, with those and no other facts. Not for the page's own thread either. */
export function clickedIn(list: UrlList): UrlList {
  const rows = rowsWhere(everyRow(list), (row) => (list.clicks?.[row] ?? 0) > 0);
  const clicks = new Float64Array(rows.length).map((_, place) => list.clicks![rows[place]!]!);
  return inOnePiece({
    size: rows.length,
    ...finish(pathsOfRows(list, rows)),
    origins: list.origins,
    originIndexes: rows.map((row) => list.originIndexes[row]!),
    clicks,
    statuses: new Uint16Array(rows.length),
    flags: new Uint8Array(rows.length),
  });
}
