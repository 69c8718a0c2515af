import * as v from 'valibot';
import { bytesOf } from '../../../lists/url-list.ts';
import { bytesOfVisits } from '../../../lists/visitors/visits.ts';
import { originOf } from '../../../url/site.ts';
import { draftSchema, emptyDraft, type Draft } from '../draft.ts';
import { pagesNow } from '../lists/site-pages.ts';
import { withoutSecrets } from '../secrets.ts';
import { firstView, viewSchema, type View } from '../view.ts';
import { upgradeDraft } from './version-1.ts';

export const VERSION = 2;

/** A list is large, so it has a record of its own, and the draft's only names it. */
const listNoteSchema = v.object({ id: v.string(), urls: v.number(), bytes: v.number() });
const savedDraftSchema = v.object({ ...draftSchema.entries, list: v.nullable(listNoteSchema) });

const savedSchema = v.object({
  version: v.literal(VERSION),
  /** In milliseconds. */
  savedAt: v.number(),
  /** Changes with each write, which tells a tab whether another has written since. */
  revision: v.string(),
  draft: savedDraftSchema,
});

export type Saved = v.InferOutput<typeof savedSchema>;
export type SavedDraft = Saved['draft'];

export interface Recovered {
  readonly saved: Saved;
  /** `saved` holds only what could be recovered, so the stored value must be left as it is. */
  readonly isDamaged: boolean;
}

export function toSaved({ list, ...draft }: Draft): SavedDraft {
  if (!list) return { ...withoutSecrets(draft), list };
  const { urls, visits, check } = list;
  const parts = check?.files ? bytesOf(check.files) + bytesOf(check.reading.urls) : 0;
  const bytes = bytesOf(urls) + parts + (visits ? bytesOfVisits(visits) : 0);
  return { ...withoutSecrets(draft), list: { id: list.id, urls: pagesNow(urls, originOf(draft.site)).size, bytes } };
}

/** Reads a stored value of any version. Of a damaged one, or one from a later release, it keeps every part that makes sense. */
export function readSaved(stored: unknown): Recovered {
  const current = upgradeDraft(stored);
  const whole = v.safeParse(savedSchema, current);
  if (whole.success) return { saved: whole.output, isDamaged: false };
  const { savedAt, draft } = Object(current) as Record<string, unknown>;
  const parts = Object(draft) as Record<string, unknown>;
  const sound = Object.entries(savedDraftSchema.entries).filter(([key, schema]) => v.is(schema, parts[key]));
  const recovered = { ...toSaved(emptyDraft), ...Object.fromEntries(sound.map(([key]) => [key, parts[key]])) };
  const saved = {
    version: VERSION,
    savedAt: typeof savedAt === 'number' ? savedAt : 0,
    revision: '',
    draft: recovered,
  } as const;
  return { saved, isDamaged: true };
}

/** Takes from a stored value each setting that makes sense. Version 1 kept its two in the draft's own record. */
export function readView(stored: unknown): View {
  const values = Object(stored) as Record<string, unknown>;
  const upgraded: Partial<View> = values.showsFolders === true ? { listView: 'folders' } : {};
  const sound = Object.entries(viewSchema.entries).filter(([key, schema]) => v.is(schema, values[key]));
  return { ...firstView, ...upgraded, ...Object.fromEntries(sound.map(([key]) => [key, values[key]])) };
}
