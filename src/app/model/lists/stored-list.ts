import { createStore, del, get, set } from 'idb-keyval';
import * as v from 'valibot';
import type { FileResult } from '../../../lists/read-files.ts';
import { FACTS, LIST_FORMATS } from '../../../formats/report.ts';
import type { UrlList } from '../../../lists/url-list.ts';

export interface ImportedList {
  readonly list: UrlList;
  /** One for each file that was read. */
  readonly results: readonly FileResult[];
}

const VERSION = 1;
const KEY = 'list';
const lists = createStore('robotsmith-lists', 'lists');

const texts = v.array(v.string());

const listSchema = v.pipe(
  v.object({
    size: v.number(),
    paths: v.string(),
    pathEnds: v.instance(Uint32Array),
    origins: texts,
    originIndexes: v.instance(Uint32Array),
    clicks: v.nullable(v.instance(Float64Array)),
    statuses: v.instance(Uint16Array),
    flags: v.instance(Uint8Array),
  }),
  v.check(({ size, pathEnds, originIndexes, clicks, statuses, flags }) =>
    [pathEnds, originIndexes, clicks ?? flags, statuses, flags].every(({ length }) => length === size),
  ),
);

const reportSchema = v.object({
  name: v.string(),
  format: v.picklist(LIST_FORMATS),
  rows: v.number(),
  added: v.number(),
  folded: v.number(),
  skipped: v.array(v.object({ reason: v.string(), rows: v.number(), example: v.string() })),
  warnings: texts,
  column: v.optional(v.string()),
  columns: v.optional(texts),
  kept: v.optional(v.array(v.picklist(FACTS))),
  sitemaps: v.optional(texts),
});

/** A change to this shape needs a new version and a migration. */
const storedSchema = v.object({
  version: v.literal(VERSION),
  list: listSchema,
  results: v.array(v.union([v.object({ reports: v.array(reportSchema) }), v.object({ leftOut: v.string() })])),
});

/** Null if none is stored, or if storage is blocked, which saving reports. */
export async function loadList(): Promise<ImportedList | 'unreadable' | null> {
  let stored: unknown;
  try {
    stored = await get(KEY, lists);
  } catch {
    return null;
  }
  if (stored === undefined) return null;
  return v.is(storedSchema, stored) ? stored : 'unreadable';
}

export async function storeList(imported: ImportedList | null): Promise<void> {
  // Apart from the write, so that if that fails, a reload does not bring back a list that was replaced.
  const writes = [del(KEY, lists)];
  if (imported) writes.push(set(KEY, { version: VERSION, list: imported.list, results: imported.results }, lists));
  await Promise.all(writes);
}
