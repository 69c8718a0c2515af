import { createContext, use, useMemo, type ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import type { FolderAnswer, FolderQuery } from '../../../lists/folders.ts';
import { narrowsRows, NO_FILTERS, selectRows, type RowQuery } from '../../../lists/select-rows.ts';
import type { TableAnswer } from '../../../lists/table-answer.ts';
import { wasCrawled } from '../../../lists/url-list.ts';
import { checkList, totalsOf, type Totals } from '../../../lists/verdicts.ts';
import type { Policy } from '../../../robots/parse.ts';
import { useIsLate } from '../../ui/use-dimming.ts';
import { Background } from '../jobs/background.ts';
import { useJob, type JobState } from '../jobs/use-job.ts';
import { useDesk, useList, useRobots, useSite, useTypedUrls, useVisits } from '../page.ts';
import type { TableInput } from './check-table.ts';
import { carryOver, columnsFor, type Column } from './columns.ts';
import { rowsOf, type Rows } from './rows.ts';
import { PAGE_SIZE } from './use-page.ts';

export interface LiveColumn extends Column {
  readonly policy: Policy;
}

/** The user's URLs against the table's columns. Typed URLs are checked here and now, imported ones in a worker. */
export interface LiveTable {
  readonly columns: readonly LiveColumn[];
  readonly selectedColumn: LiveColumn | undefined;
  /** The crawler for which the table tells whether each page can be listed, once something is known of that. */
  readonly lister: LiveColumn | undefined;
  /** How many more agents the file names than have a column. */
  readonly unshown: number;
  /** How many crawlers the user has taken out of the table. */
  readonly hidden: number;
  readonly query: RowQuery;
  readonly rows: Rows;
  /** Whether `rows` are the ones that the filters ask for. Their verdicts are always current. */
  readonly areRowsCurrent: boolean;
  /** Null while the imported list is being checked. */
  readonly totals: Totals | null;
  /** For a moment after an edit the figures from before it stay, so that they do not blink with each key. */
  readonly keepsEarlierTotals: boolean;
  /** How many URLs each column shows as blocked, or null while they are being counted. */
  readonly shownBlocked: readonly (number | null)[];
  /** How many pages there are, typed or imported, covered or not. */
  readonly pages: number;
  /** Too many to take in at a glance, so that totals, filters and other views are of use. */
  readonly isLong: boolean;
  /** The latest answer for the folder view, with the robot whose requests it counts. */
  readonly folders: (FolderAnswer & { readonly visitor: string | null }) | null;
  readonly job: JobState<TableInput, TableAnswer>;
}

export const FEW_URLS = 10;
const TOTALS_GRACE_MS = 300;

const background = new Background<TableInput, TableAnswer>(
  () => new Worker(new URL('./table.worker.ts', import.meta.url), { type: 'module' }),
);

const TableContext = createContext<LiveTable | null>(null);

export const useTable = (): LiveTable => use(TableContext)!;

export function TableProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const [robots, typed, site] = [useRobots(), useTypedUrls(), useSite()];
  const [list, allVisits] = [useList(), useVisits()];
  const choices = useDesk((state) => state.draft.columns);
  // Only the table shows the filters, so none is in force elsewhere.
  const filters = useDesk(
    useShallow(
      ({
        view: {
          filter,
          blockedFor,
          search,
          line,
          twinLine,
          folder,
          ownPages,
          requestedBy,
          parameter,
          byClicks,
          listView,
        },
      }) =>
        listView !== 'table'
          ? { ...NO_FILTERS, byClicks }
          : { filter, blockedFor, search, line, twinLine, folder, ownPages, requestedBy, parameter, byClicks },
    ),
  );
  const selectedKey = useDesk(({ view }) => view.selectedColumn);

  const { columns, unshown, hidden } = useMemo(() => {
    const layout = columnsFor(robots, choices);
    const live = layout.columns.map((column) => ({
      ...column,
      policy: robots.policyFor(column.agent, column.dialect),
    }));
    return { ...layout, columns: live };
  }, [robots, choices]);
  const selected = Math.max(
    0,
    columns.findIndex(({ key }) => key === selectedKey),
  );

  const blocker = columns.findIndex(({ key }) => key === filters.blockedFor);
  const tellsListing = list !== null && columns.length > 0 && wasCrawled(list);
  const query = useMemo((): RowQuery => {
    if (filters.filter !== 'unlisted') return { ...filters, blockedFor: blocker < 0 ? null : blocker };
    return { ...filters, filter: tellsListing ? 'unlisted' : 'all', blockedFor: Math.max(0, blocker) };
  }, [filters, blocker, tellsListing]);

  const typedVerdicts = useMemo(
    () =>
      checkList(
        columns.map(({ policy }) => policy.ruleSet),
        typed.list,
        site,
      ),
    [columns, typed, site],
  );

  const folderQuery = useDesk(
    useShallow(
      ({
        view: { listView, openFolder: path, folderSearch: search, sizeBy: measure, byBlocked, page },
      }): FolderQuery | null =>
        listView === 'folders' && columns.length > 0
          ? { column: selected, path, search, measure, byBlocked, page, pageSize: PAGE_SIZE }
          : null,
    ),
  );
  const visitor = allVisits && (folderQuery ? columns[selected]!.agent.token : query.requestedBy);
  const visits = visitor === null ? null : allVisits;
  const input = useMemo((): TableInput | null => {
    if (!list && !folderQuery) return null;
    const crawlers = columns.map(({ agent, dialect }) => ({ agent, dialect }));
    const { text } = robots;
    return {
      text,
      columns: crawlers,
      site,
      query,
      folders: folderQuery,
      typed: typed.list,
      list,
      visitor,
      ...(visits && { visits }),
    };
  }, [robots, columns, site, query, folderQuery, typed, list, visits, visitor]);
  const state = useJob(background, input);
  const output = state.last?.input.list === list ? state.last.output : null;
  const current = state.isCurrent ? output : null;

  const totals = useMemo(
    () => (list ? (current?.totals ?? null) : totalsOf(typedVerdicts)),
    [list, typedVerdicts, current],
  );
  const isLate = useIsLate(totals === null, state.isLagging ? 0 : TOTALS_GRACE_MS);
  const earlier = totals === null && !isLate ? output?.totals : undefined;
  const shownBlocked = earlier
    ? carryOver(earlier.blocked, state.last!.input.columns, columns)
    : columns.map((_, index) => totals?.blocked[index] ?? null);

  const isWholeList = !narrowsRows(query) && !query.byClicks;
  // An answer for other filters is no nearer to the whole list than the list itself.
  const importedRows = isWholeList && state.last?.input.query !== query ? null : (output?.rows ?? null);
  const twins = state.last?.input.typed === typed.list ? output?.twins : undefined;
  const countedFor = state.last?.input.visitor ?? null;
  const requests = countedFor === query.requestedBy ? output?.requests : undefined;
  const typedRows = useMemo(
    () => (narrowsRows(query) ? selectRows(typedVerdicts, query) : null),
    [typedVerdicts, query],
  );
  const rows = useMemo(
    () => rowsOf(typed, typedRows, list, importedRows, twins, requests),
    [typed, typedRows, list, importedRows, twins, requests],
  );

  const areRowsCurrent =
    !list ||
    state.isCurrent ||
    (isWholeList && (typed.list.size === 0 || (state.last?.input.query === query && twins !== undefined)));
  const pages = typed.list.size + (list?.size ?? 0) - (twins?.size ?? 0);
  const folders = useMemo(
    () => (output?.folders ? { ...output.folders, visitor: countedFor } : null),
    [output, countedFor],
  );
  return (
    <TableContext
      value={{
        columns,
        selectedColumn: columns[selected],
        lister: tellsListing ? columns[query.filter === 'unlisted' ? query.blockedFor! : selected] : undefined,
        unshown,
        hidden,
        query,
        rows,
        areRowsCurrent,
        totals,
        keepsEarlierTotals: earlier !== undefined,
        shownBlocked,
        pages,
        isLong: list !== null || pages > FEW_URLS,
        folders,
        job: state,
      }}
    >
      {children}
    </TableContext>
  );
}
