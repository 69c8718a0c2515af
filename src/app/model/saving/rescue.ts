import * as v from 'valibot';
import { newId } from '../draft.ts';
import type { OpenDraft } from '../open-draft.ts';
import { viewWithoutSecrets } from '../secrets.ts';
import { readSaved, toSaved, VERSION, type Recovered, type Saved } from './format.ts';
import { attemptStorage, type Notes } from './tab.ts';

const PREFIX = 'robotsmith-rescued:';

/** What a rescued record holds beside the draft. One from version 1 has none of it. */
const originSchema = v.object({
  /** The draft that it is a later state of. */
  of: v.string(),
  /** The revisions that it may be written over. With any other stored, both are kept. */
  over: v.array(v.nullable(v.string())),
  /** For a copy that is not stored yet, the list that the original had. */
  earlierList: v.optional(v.string()),
});

export interface Rescued extends Recovered {
  /** Its id if it has to become a draft of its own. */
  readonly id: string;
  readonly stored: unknown;
  readonly origin: v.InferOutput<typeof originSchema> | null;
}

/** A closing page cannot wait for the database, so its last changes go where a write is immediate. Returns whether they fit. */
export function putRescued(
  notes: Notes | null,
  id: string,
  { draft, view }: OpenDraft,
  origin: Rescued['origin'],
): boolean {
  const saved: Saved = { version: VERSION, savedAt: Date.now(), revision: newId(), draft: toSaved(draft) };
  const json = JSON.stringify({ ...viewWithoutSecrets(view), ...origin, ...saved });
  return notes !== null && attemptStorage(() => notes.setItem(PREFIX + id, json)) !== null;
}

export function allRescued(notes: Notes | null): Rescued[] {
  const keys = Array.from({ length: notes?.length ?? 0 }, (_, index) => notes!.key(index)!);
  return keys
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => {
      const json = notes!.getItem(key) ?? '';
      const stored = attemptStorage((): unknown => JSON.parse(json)) ?? json;
      return {
        id: key.slice(PREFIX.length),
        stored,
        origin: v.is(originSchema, stored) ? stored : null,
        ...readSaved(stored),
      };
    });
}

export function removeRescued(notes: Notes | null, id: string): void {
  notes?.removeItem(PREFIX + id);
}
