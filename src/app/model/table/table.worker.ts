import { memoiseLast } from '../../../base/memoise.ts';
import type { OnShare } from '../../../base/progress.ts';
import type { Agent } from '../../../crawlers/crawler.ts';
import type { DialectName } from '../../../crawlers/dialects.ts';
import { folderTree, type Folder } from '../../../lists/folders.ts';
import { narrowsRows, selectRows, type RowQuery } from '../../../lists/select-rows.ts';
import { toUrlList, type UrlList } from '../../../lists/url-list.ts';
import { checkList, totalsOf, type Totals } from '../../../lists/verdicts.ts';
import { parse } from '../../../robots/parse.ts';
import { serveJob } from '../jobs/serve.ts';

export interface TableInput {
  readonly text: string;
  readonly list: UrlList | null;
  readonly columns: readonly { readonly agent: Agent; readonly dialect: DialectName }[];
  readonly site: string | null;
  readonly query: RowQuery;
  /** Set while the folder view is shown. It counts the typed URLs too. */
  readonly folders: { readonly typed: UrlList; readonly column: number; readonly open: readonly string[] } | null;
}

export interface TableOutput {
  readonly totals: Totals;
  /** Null for every row in the list's own order. */
  readonly rows: Uint32Array | null;
  readonly tree: Folder | null;
}

const noList = toUrlList([]);
let onShare: OnShare | undefined;

/** Filtering, searching and opening a folder leave the verdicts as they are. The columns come as JSON to compare equal. */
const check = memoiseLast((text: string, columns: string, list: UrlList, site: string | null) => {
  const robots = parse(text);
  const ruleSets = (JSON.parse(columns) as TableInput['columns']).map(
    ({ agent, dialect }) => robots.policyFor(agent, dialect).ruleSet,
  );
  const imported = checkList(ruleSets, list, site, onShare);
  return { ruleSets, imported, totals: totalsOf(imported) };
});

serveJob(({ text, list, columns, site, query, folders }: TableInput, report): TableOutput => {
  onShare = (share) => report({ share });
  const { ruleSets, imported, totals } = check(text, JSON.stringify(columns), list ?? noList, site);
  return {
    totals,
    rows: narrowsRows(query) || query.byClicks ? selectRows(imported, query) : null,
    tree:
      folders &&
      folderTree([checkList(ruleSets, folders.typed, site), imported], folders.column, new Set(folders.open)),
  };
});
