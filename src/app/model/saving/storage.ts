import { createStore, delMany, entries, set, update } from 'idb-keyval';
import { readSaved, type Reading, type Saved } from './format.ts';

export interface StoredDraft extends Reading {
  readonly id: string;
  readonly stored: unknown;
}

const MOST_DRAFTS = 12;
const MOST_EDITED = 50;
const RESCUED = 'robotsmith-rescued:';
const CURRENT = 'robotsmith-draft';
const drafts = createStore('robotsmith-drafts', 'drafts');

export function newDraftId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** Where storage is blocked, even naming `localStorage` throws. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function rescuedEntries(): [string, unknown][] {
  return (attempt(() => Object.entries<string>(localStorage)) ?? [])
    .filter(([key]) => key.startsWith(RESCUED))
    .map(([key, json]) => [key.slice(RESCUED.length), attempt((): unknown => JSON.parse(json)) ?? json]);
}

/** Every draft in this browser, the newest first. */
export async function listDrafts(): Promise<StoredDraft[]> {
  const all = new Map(
    await Promise.resolve()
      .then(() => entries<string, unknown>(drafts))
      .catch(() => []),
  );
  for (const [id, stored] of rescuedEntries()) {
    all.set(id, stored);
    try {
      await set(id, stored, drafts);
      localStorage.removeItem(RESCUED + id);
    } catch {
      // It stays where it is until the database works again.
    }
  }
  return [...all]
    .map(([id, stored]) => ({ id, stored, ...readSaved(stored) }))
    .sort((a, b) => b.saved.savedAt - a.saved.savedAt);
}

/** Writes a draft unless another tab has written it since `knownSavedAt`. Returns whether it did. */
export async function writeDraft(id: string, saved: Saved, knownSavedAt: number): Promise<boolean> {
  let isOurs = true;
  await update<Saved>(
    id,
    (stored) => {
      isOurs = stored === undefined || stored.savedAt === knownSavedAt;
      return isOurs ? saved : stored!;
    },
    drafts,
  );
  return isOurs;
}

/** A closing page cannot wait for the database, so its last changes go where a write is immediate. */
export function rescueDraft(id: string, saved: Saved): boolean {
  return attempt(() => (localStorage.setItem(RESCUED + id, JSON.stringify(saved)), true)) ?? false;
}

/** Files that were only looked at must not push out work that exists nowhere else. */
export async function forgetOldDrafts(): Promise<void> {
  const sound = (await listDrafts()).filter(({ isDamaged }) => !isDamaged);
  const edited = sound.filter(
    ({ saved: { draft } }) => draft.text !== draft.baseline.text || draft.expectations.length > 0,
  );
  const kept = new Set([...sound.slice(0, MOST_DRAFTS), ...edited.slice(0, MOST_EDITED)]);
  await delMany(
    sound.flatMap((stored) => (kept.has(stored) ? [] : stored.id)),
    drafts,
  );
}

/** Each tab remembers its own draft across a reload. */
export function tabDraftId(): string | undefined {
  return attempt(() => sessionStorage.getItem(CURRENT)) ?? undefined;
}

export function setTabDraftId(id: string): void {
  attempt(() => sessionStorage.setItem(CURRENT, id));
}
