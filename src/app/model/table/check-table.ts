import { memoiseLast } from '../../../base/memoise.ts';
import type { Steps } from '../../../base/steps.ts';
import type { Agent } from '../../../crawlers/crawler.ts';
import type { DialectName } from '../../../crawlers/dialects.ts';
import type { FolderQuery } from '../../../lists/folders.ts';
import { kindsOf } from '../../../lists/kinds/url-kinds.ts';
import { toUrlList } from '../../../lists/list-builder.ts';
import type { RowQuery } from '../../../lists/select-rows.ts';
import { answerTable, type TableAnswer } from '../../../lists/table-answer.ts';
import { twinsOf } from '../../../lists/twins.ts';
import { IS_CRAWLED, urlAt, type UrlList } from '../../../lists/url-list.ts';
import { checkList } from '../../../lists/verdicts.ts';
import { trafficByRow } from '../../../lists/visitors/by-row.ts';
import type { Visits } from '../../../lists/visitors/visits.ts';
import { obstacleFinder } from '../../../meta/read/listing.ts';
import { parse } from '../../../robots/parse.ts';

export interface TableInput {
  readonly text: string;
  readonly typed: UrlList;
  readonly list: UrlList | null;
  readonly columns: readonly { readonly agent: Agent; readonly dialect: DialectName }[];
  readonly site: string | null;
  readonly query: RowQuery;
  /** Set while the folder view is shown. */
  readonly folders: FolderQuery | null;
  /** Set while a robot's requests are shown. */
  readonly visitor: string | null;
  /** Given with a `visitor`, and otherwise left out, so that a long log is sent at most once. */
  readonly visits?: Visits;
}

const noList = toUrlList([]);

/** Filtering, searching and opening a folder leave the rules as they are. The columns come as JSON to compare equal. */
const findRuleSets = memoiseLast((text: string, columns: string) => {
  const robots = parse(text);
  return (JSON.parse(columns) as TableInput['columns']).map(
    ({ agent, dialect }) => robots.policyFor(agent, dialect).ruleSet,
  );
});

const findUnlisted = memoiseLast((agent: string, list: UrlList) => {
  const obstacleAt = obstacleFinder(JSON.parse(agent) as Agent);
  return new Uint8Array(list.size).map((_, row) =>
    list.flags[row]! & IS_CRAWLED && obstacleAt(urlAt(list, row)) ? 1 : 0,
  );
});

const findTwins = memoiseLast(twinsOf);
const findTraffic = memoiseLast(trafficByRow);

/** For a worker, where each step is done again only when its own part of the input changes. */
export function* checkTable(input: TableInput): Steps<TableAnswer> {
  const { text, typed, columns, site, query, folders, visits, visitor } = input;
  const list = input.list ?? noList;
  const ruleSets = findRuleSets(text, JSON.stringify(columns));
  const traffic = visits && visitor !== null ? findTraffic(visits, visitor === '*' ? null : visitor, list, site) : null;
  const lister = query.filter === 'unlisted' ? columns[query.blockedFor!] : undefined;
  const imported = {
    ...(yield* kindsOf(list).check(ruleSets, site)),
    requests: traffic?.requests,
    unlisted: lister && findUnlisted(JSON.stringify(lister.agent), list),
  };
  const checked = { imported, typed: checkList(ruleSets, typed, site), twins: findTwins(typed, list, site) };
  return yield* answerTable(checked, query, folders);
}
