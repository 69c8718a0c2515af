import * as v from 'valibot';
import type { Remark, Skipped } from '../../../formats/remarks.ts';
import type { Baseline } from '../baseline.ts';
import { newId } from '../draft.ts';

// Version 1 stored sentences where version 2 stores facts. The wording here is that release's, and must stay as it is.

const draftSchema = v.looseObject({
  version: v.literal(1),
  savedAt: v.number(),
  draft: v.looseObject({}),
});
const baselineSchema = v.object({ text: v.string(), label: v.string() });

const reportSchema = v.looseObject({
  skipped: v.array(v.looseObject({ reason: v.string() })),
  warnings: v.array(v.string()),
});
const listSchema = v.object({
  version: v.literal(1),
  list: v.unknown(),
  results: v.array(v.union([v.object({ reports: v.array(reportSchema) }), v.object({ leftOut: v.string() })])),
});

const SOURCES = new Map<string, Baseline['source']>([
  ['the example', { kind: 'example' }],
  ['an empty file', { kind: 'empty' }],
  ['the text as you pasted it', { kind: 'pasted' }],
  ['the link as it was opened', { kind: 'link' }],
  ['the file as it was piped in', { kind: 'piped' }],
  ['the live site, which has no file', { kind: 'no-live-file' }],
]);
const NAMED_SOURCES = [
  ['opened', /^(.*) as it was opened$/],
  ['on-disk', /^(.*) as it is now on disk$/],
  ['live', /^the live file of (.*)$/],
] as const;
const MISREADINGS = [
  ['utf-16', ', which crawlers cannot read (UTF-16)'],
  ['windows-1252', ', as crawlers read it (not UTF-8)'],
] as const;

const SKIP_REASONS = new Map<string, Skipped['reason']>([
  ['Not an http or https address', 'not-web'],
  ['The host name is missing', 'no-host'],
  ['Not a valid host name', 'bad-host'],
  ['An address starts with http:// or https://', 'mistyped-scheme'],
  ['No URL in the row', 'empty-cell'],
  ['No request on the line', 'no-request'],
  ['The request names no page', 'no-page'],
  ['In a table of something else', 'other-table'],
  ['More cells than the header has', 'too-many-cells'],
]);

/** A stored draft of version 1 as version 2. Anything else is given back as it is. */
export function upgradeDraft(stored: unknown): unknown {
  if (!v.is(draftSchema, stored)) return stored;
  const { savedAt, draft } = stored;
  const baseline = v.is(baselineSchema, draft.baseline) ? upgradeBaseline(draft.baseline) : undefined;
  const upgraded = { ...draft, baseline, workedSite: draft.site, disk: null, loaded: null, list: null };
  return { version: 2, savedAt, revision: String(savedAt), draft: upgraded };
}

function upgradeBaseline({ text, label }: v.InferOutput<typeof baselineSchema>): Baseline {
  const [misread, caveat = ''] = MISREADINGS.find(([, ending]) => label.endsWith(ending)) ?? [];
  return { text, source: sourceOf(label.slice(0, label.length - caveat.length)), ...(misread && { misread }) };
}

function sourceOf(label: string): Baseline['source'] {
  const [named] = NAMED_SOURCES.flatMap(
    ([kind, pattern]) =>
      pattern
        .exec(label)
        ?.slice(1)
        .map((name) => ({ kind, name })) ?? [],
  );
  const at = Date.parse(/^the version pinned on (.*)$/.exec(label)?.[1]?.replace(/,| at\b/, '') ?? '');
  // Any other label is the name of a file that was chosen, and shows unchanged.
  return SOURCES.get(label) ?? named ?? (at ? { kind: 'pinned', at } : { kind: 'chosen', name: label });
}

/** The same for the one list that version 1 stored. */
export function upgradeList(stored: unknown): unknown {
  if (!v.is(listSchema, stored)) return stored;
  const recorded = (text: string): Remark => ({ kind: 'recorded', text });
  const results = stored.results.map((result) =>
    'leftOut' in result
      ? { leftOut: recorded(result.leftOut) }
      : {
          reports: result.reports.map((report) => ({
            ...report,
            skipped: report.skipped.map((rows) => ({ ...rows, reason: SKIP_REASONS.get(rows.reason) ?? 'not-a-url' })),
            warnings: report.warnings.map(recorded),
          })),
        },
  );
  return { version: 2, id: newId(), urls: stored.list, results };
}
