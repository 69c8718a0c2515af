import { createContext, use, useMemo, type ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Folder } from '../../../lists/folders.ts';
import { narrowsRows, selectRows } from '../../../lists/select-rows.ts';
import { addTotals, checkList, totalsOf, type Totals } from '../../../lists/verdicts.ts';
import type { Policy } from '../../../robots/parse.ts';
import { Background } from '../jobs/background.ts';
import { useJob, type JobState } from '../jobs/use-job.ts';
import { useDesk, useList, useRobots, useSite, useTypedUrls } from '../page.ts';
import { columnsFor, type Column } from './columns.ts';
import { rowsOf, type Rows } from './rows.ts';
import type { TableInput, TableOutput } from './table.worker.ts';

export interface LiveColumn extends Column {
  readonly policy: Policy;
}

/** The user's URLs against the table's columns. Typed URLs are checked here and now, imported ones in a worker. */
export interface LiveTable {
  readonly columns: readonly LiveColumn[];
  readonly selectedColumn: LiveColumn | undefined;
  /** How many more agents the file names than have a column. */
  readonly unshown: number;
  readonly rows: Rows;
  /** Whether `rows` are the ones that the filters ask for. Their verdicts are always current. */
  readonly areRowsCurrent: boolean;
  /** Null while the imported list is being checked. */
  readonly totals: Totals | null;
  readonly tree: Folder | null;
  readonly job: JobState<TableInput, TableOutput>;
}

const background = new Background<TableInput, TableOutput>(
  () => new Worker(new URL('./table.worker.ts', import.meta.url), { type: 'module' }),
);

const TableContext = createContext<LiveTable | null>(null);

export const useTable = (): LiveTable => use(TableContext)!;

export function TableProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const [robots, typed, site] = [useRobots(), useTypedUrls(), useSite()];
  const list = useList();
  const choices = useDesk((state) => state.draft.columns);
  const query = useDesk(
    useShallow(({ view: { filter, search, line, folder, byClicks } }) => ({ filter, search, line, folder, byClicks })),
  );
  const openFolders = useDesk(({ view }) => (view.showsFolders ? view.openFolders : null));
  const selectedKey = useDesk(({ view }) => view.selectedColumn);

  const { columns, unshown } = useMemo(() => {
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

  const typedVerdicts = useMemo(
    () =>
      checkList(
        columns.map(({ policy }) => policy.ruleSet),
        typed.list,
        site,
      ),
    [columns, typed, site],
  );

  const folders = useMemo(
    () => (openFolders && columns.length > 0 ? { typed: typed.list, column: selected, open: openFolders } : null),
    [openFolders, columns, typed, selected],
  );
  const input = useMemo(() => {
    const crawlers = columns.map(({ agent, dialect }) => ({ agent, dialect }));
    return list || folders ? { text: robots.text, columns: crawlers, site, query, folders, list } : null;
  }, [robots, columns, site, query, folders, list]);
  const state = useJob(background, input);
  const output = state.last?.input.list === list ? state.last.output : null;
  const current = state.isCurrent ? output : null;

  const totals = useMemo(() => {
    if (!list) return totalsOf(typedVerdicts);
    return current && addTotals(totalsOf(typedVerdicts), current.totals);
  }, [list, typedVerdicts, current]);

  const isWholeList = !narrowsRows(query) && !query.byClicks;
  const importedRows = isWholeList ? null : (output?.rows ?? null);
  const typedRows = useMemo(
    () => (narrowsRows(query) ? selectRows(typedVerdicts, query) : null),
    [typedVerdicts, query],
  );
  const rows = useMemo(() => rowsOf(typed, typedRows, list, importedRows), [typed, typedRows, list, importedRows]);

  const areRowsCurrent = !list || isWholeList || state.isCurrent;
  const tree = output?.tree ?? null;
  return (
    <TableContext
      value={{ columns, selectedColumn: columns[selected], unshown, rows, areRowsCurrent, totals, tree, job: state }}
    >
      {children}
    </TableContext>
  );
}
