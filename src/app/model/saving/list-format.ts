import * as v from 'valibot';
import { FAILURE_REASONS } from '../../../fetch/fetching.ts';
import { REMARK_KINDS, SKIP_REASONS, type Remark, type Skipped } from '../../../formats/remarks.ts';
import { FACTS, LIST_FORMATS } from '../../../formats/report.ts';
import { TEXT_FACTS } from '../../../lists/url-list.ts';
import { ENCODINGS } from '../../../robots/file.ts';
import { withoutPasswords } from '../../../url/passwords.ts';
import type { ImportedList } from '../draft.ts';
import { upgradeList } from './version-1.ts';
import { longText, visitsSchema } from './visits-format.ts';

const VERSION = 2;

const texts = v.array(v.string());

const textColumn = v.optional(
  v.object({ texts: longText, ends: v.instance(Uint32Array), numbers: v.instance(Uint32Array) }),
);

const urlsSchema = v.pipe(
  v.object({
    size: v.number(),
    paths: longText,
    pathEnds: v.instance(Uint32Array),
    origins: texts,
    originIndexes: v.instance(Uint32Array),
    clicks: v.nullable(v.instance(Float64Array)),
    statuses: v.instance(Uint16Array),
    flags: v.union([v.instance(Uint16Array), v.instance(Uint8Array)]),
    pathNumbers: v.optional(v.instance(Uint32Array)),
    ...v.entriesFromList(TEXT_FACTS, textColumn),
  }),
  v.check(({ size, pathEnds, originIndexes, clicks, statuses, flags, pathNumbers }) =>
    [pathEnds, originIndexes, clicks ?? flags, statuses, flags, pathNumbers ?? flags].every(
      ({ length }) => length === size,
    ),
  ),
);

const skippedSchema = v.object({
  reason: v.picklist(Object.keys(SKIP_REASONS) as Skipped['reason'][]),
  rows: v.number(),
  example: v.string(),
});

const remarkSchema: v.GenericSchema<Remark> = v.object({
  kind: v.picklist(REMARK_KINDS),
  rows: v.optional(v.number()),
  text: v.optional(v.string()),
  skipped: v.optional(skippedSchema),
  causes: v.optional(v.array(v.lazy(() => remarkSchema))),
});

const reportSchema = v.object({
  name: v.string(),
  format: v.picklist(LIST_FORMATS),
  rows: v.number(),
  added: v.number(),
  folded: v.number(),
  skipped: v.array(skippedSchema),
  warnings: v.array(remarkSchema),
  column: v.optional(v.string()),
  columns: v.optional(texts),
  kept: v.optional(v.array(v.picklist(FACTS))),
  sitemaps: v.optional(texts),
});

const sitemapSchema = v.object({
  url: v.string(),
  line: v.optional(v.string()),
  index: v.optional(v.string()),
  isElsewhere: v.optional(v.boolean()),
  fault: v.optional(
    v.union([
      v.object({ kind: v.literal('status'), status: v.number() }),
      v.object({ kind: v.literal('no-answer'), reason: v.picklist(FAILURE_REASONS) }),
      v.object({ kind: v.literal('content'), remark: remarkSchema }),
      v.object({ kind: v.picklist(['too-large', 'not-absolute']) }),
    ]),
  ),
});

const checkSchema = v.object({
  reading: v.object({
    urls: urlsSchema,
    sitemaps: v.array(sitemapSchema),
    isInferred: v.optional(v.boolean()),
    ...v.entriesFromList(['origin', 'home'], v.string()),
    ...v.entriesFromList(['read', 'left', 'blocked'], v.number()),
    ...v.entriesFromList(['isFolder', 'wasTurnedAway'], v.boolean()),
  }),
  robots: v.nullable(
    v.object({
      text: v.string(),
      encoding: v.picklist(ENCODINGS),
      hasBom: v.boolean(),
      misread: v.optional(v.string()),
    }),
  ),
  source: v.string(),
  choices: v.optional(v.partial(v.object({ maxPages: v.number(), includeBlocked: v.boolean(), preview: v.string() }))),
  at: v.number(),
  files: v.nullable(urlsSchema),
  filesBefore: v.number(),
});

/** A change to this shape needs a new version and a migration. */
const savedListSchema = v.object({
  version: v.literal(VERSION),
  id: v.string(),
  urls: urlsSchema,
  results: v.array(v.union([v.object({ reports: v.array(reportSchema) }), v.object({ leftOut: remarkSchema })])),
  visits: v.optional(visitsSchema),
  check: v.optional(checkSchema),
});

export function toSavedList({ id, urls, results, visits, check }: ImportedList): unknown {
  // A sitemap is named by its address, which may hold a password.
  const clean: unknown = JSON.parse(JSON.stringify(results), (_key, value: unknown) =>
    typeof value === 'string' ? withoutPasswords(value) : value,
  );
  return { version: VERSION, id, urls, results: clean, visits, check };
}

/** Reads a stored list of any version. Null if it is damaged, or from a later release. */
export function readSavedList(stored: unknown): ImportedList | null {
  const list = upgradeList(stored);
  return v.is(savedListSchema, list)
    ? { id: list.id, urls: list.urls, results: list.results, visits: list.visits, check: list.check }
    : null;
}
