import * as v from 'valibot';
import { FILTERS } from '../../../lists/select-rows.ts';
import { draftSchema, emptyDraft, type Draft } from '../draft.ts';
import { TABS } from '../store.ts';

export const VERSION = 1;

const savedSchema = v.object({
  version: v.literal(VERSION),
  /** In milliseconds. It also tells a tab whether another has written since. */
  savedAt: v.number(),
  tab: v.picklist(TABS),
  filter: v.picklist(FILTERS),
  draft: draftSchema,
});

export type Saved = v.InferOutput<typeof savedSchema>;

export interface Reading {
  readonly saved: Saved;
  /** `saved` holds only what could be recovered, so the stored value must be left as it is. */
  readonly isDamaged: boolean;
}

/** Reads a stored value. Of a damaged one, or one from a later release, it keeps every part that makes sense. */
export function readSaved(stored: unknown): Reading {
  const whole = v.safeParse(savedSchema, stored);
  if (whole.success) return { saved: whole.output, isDamaged: false };

  const { savedAt, draft } = Object(stored) as Record<string, unknown>;
  const parts = Object(draft) as Record<string, unknown>;
  const sound = Object.entries(draftSchema.entries).filter(([key, schema]) => v.is(schema, parts[key]));
  const recovered: Draft = { ...emptyDraft, ...Object.fromEntries(sound.map(([key]) => [key, parts[key]])) };
  return {
    saved: {
      version: VERSION,
      savedAt: typeof savedAt === 'number' ? savedAt : 0,
      tab: 'access',
      filter: 'all',
      draft: recovered,
    },
    isDamaged: true,
  };
}
