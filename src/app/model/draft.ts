import * as v from 'valibot';
import type { Purpose } from '../../crawlers/crawler.ts';
import { purposes } from '../../crawlers/purposes.ts';
import type { FileResult } from '../../lists/results.ts';
import type { UrlList } from '../../lists/url-list.ts';
import type { Visits } from '../../lists/visitors/visits.ts';
import { defaultMetaForm, metaFormSchema } from '../../meta/form.ts';
import { originOf } from '../../url/site.ts';
import type { PageCheck } from './audit/page-check.ts';
import { baselineSchema } from './baseline.ts';

const columnSchema = v.object({ agent: v.string(), asOldRobot: v.boolean() });

const expected = { url: v.string(), under: v.optional(v.boolean()), allowed: v.boolean() };
const expectationSchema = v.union([
  v.object({ agent: v.string(), ...expected }),
  v.object({ purpose: v.picklist(Object.keys(purposes) as Purpose[]), ...expected }),
]);

const siteAnswerSchema = v.object({
  kind: v.literal('file'),
  origin: v.string(),
  status: v.nullable(v.number()),
  redirects: v.pipe(v.array(v.nullable(v.number())), v.readonly()),
  url: v.string(),
  misplaced: v.nullable(v.string()),
  hadPassword: v.boolean(),
  isPublic: v.boolean(),
  body: v.nullable(
    v.object({
      bytes: v.number(),
      type: v.nullable(v.string()),
      fault: v.nullable(v.picklist(['too-large', 'binary', 'utf-16'])),
    }),
  ),
});

/** A draft less its list. It is saved in this shape, so a change to it needs a new version and a migration. */
export const draftSchema = v.object({
  /** What the user calls it, if anything. */
  name: v.optional(v.string()),
  /** With LF line ends, as the editor holds it and as it is downloaded. */
  text: v.string(),
  /** The URL tester's text. */
  urls: v.string(),
  /** The site's address, as typed. */
  site: v.string(),
  /** The address under which the last work was done. One typed since may only be the next site to load. */
  workedSite: v.string(),
  /** How the access table's columns differ from the automatic ones. */
  columns: v.object({
    added: v.array(columnSchema),
    removed: v.array(v.string()),
    /** Those of `removed` that this file did not name at the time. They come back once it does. */
    untilNamed: v.optional(v.array(v.string())),
  }),
  expectations: v.array(expectationSchema),
  meta: metaFormSchema,
  baseline: baselineSchema,
  /** How the text was saved, if it came from a file. */
  file: v.nullable(v.object({ name: v.string(), encoding: v.string(), hasBom: v.boolean() })),
  /** The file that the command opened for it, and a hash of that file as this draft last saw it. */
  disk: v.nullable(v.object({ path: v.string(), version: v.string() })),
  /** The site's answer, if the text was loaded from there. */
  loaded: v.nullable(siteAnswerSchema),
});

/** It never changes: another import makes another, with another id. */
export interface ImportedList {
  readonly id: string;
  readonly urls: UrlList;
  /** One for each file that was read. */
  readonly results: readonly FileResult[];
  /** Who asked for what in its logs. A list without a log has none, and nor has one that an earlier release saved. */
  readonly visits?: Visits;
  readonly check?: PageCheck;
}

/** One piece of work. It is made, switched, saved and deleted as a whole. */
export interface Draft extends v.InferOutput<typeof draftSchema> {
  readonly list: ImportedList | null;
}

/** Some parts of a draft. The text changes by edits instead. */
export type Parts = Partial<Omit<Draft, 'text'>>;

export type ChosenColumn = v.InferOutput<typeof columnSchema>;

export const emptyDraft: Draft = {
  text: '',
  urls: '',
  site: '',
  workedSite: '',
  columns: { added: [], removed: [] },
  expectations: [],
  meta: defaultMetaForm,
  baseline: { text: '', source: { kind: 'empty' } },
  file: null,
  disk: null,
  loaded: null,
  list: null,
};

/** The origin of the site that the draft is about, whatever has been typed into the address field since. */
export function ownSite({ loaded, workedSite }: Pick<Draft, 'loaded' | 'workedSite'>): string | null {
  return loaded?.origin ?? originOf(workedSite);
}

/** Whether the text holds work of the user's. To compare with it from now on does not make it any less so. */
export function hasEdits({ text, baseline }: Pick<Draft, 'text' | 'baseline'>): boolean {
  return text !== baseline.text || baseline.source.kind === 'pinned';
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** Whether two parts of a draft hold the same. Lists are too large to compare, and have ids instead. */
export function isSamePart(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  if ('id' in a && 'id' in b) return a.id === b.id;
  const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...keys].every((key) => isSamePart(Reflect.get(a, key), Reflect.get(b, key)));
}
