import { create } from 'zustand';
import { catchUp } from '../editor-view.ts';
import { downloadText } from '../../ui/download.ts';
import { exampleDraft } from '../example.ts';
import { notify } from '../../ui/notices.ts';
import { useStore, type Opening, type State } from '../store.ts';
import { VERSION, type Saved } from './format.ts';
import {
  forgetOldDrafts,
  listDrafts,
  newDraftId,
  rescueDraft,
  setTabDraftId,
  tabDraftId,
  writeDraft,
  type StoredDraft,
} from './storage.ts';

export type SaveStatus = 'untouched' | 'saving' | 'saved' | 'failed';

/** The record that this tab writes to, and when it last saw it written. */
interface Slot {
  id: string;
  savedAt: number;
}

const PAUSE_MS = 300;
const WATCHED = ['draft', 'tab', 'filter', 'isTyping'] as const;

export const useSaveStatus = create<SaveStatus>(() => 'untouched');

let slot: Slot = { id: newDraftId(), savedAt: 0 };
let timer: number | undefined;
let writes: Promise<void> = Promise.resolve();
let hasFailed = false;

export function currentDraftId(): string {
  return slot.id;
}

/** Loads this tab's draft or, in a new tab, the newest. */
export async function restoreDraft(): Promise<void> {
  const drafts = await listDrafts();
  const found = drafts.find(({ id }) => id === tabDraftId()) ?? drafts[0];
  if (!found) return;
  const { draft, tab, filter, savedAt } = found.saved;
  if (!found.isDamaged || draft.text !== '') useStore.setState({ draft, tab, filter });
  if (found.isDamaged) return reportDamage(found);
  slot = { id: found.id, savedAt };
  setTabDraftId(slot.id);
  useSaveStatus.setState('saved');
}

function reportDamage({ saved, stored }: StoredDraft): void {
  const outcome = saved.draft.text === '' ? 'Its text could not be recovered' : 'Its text was recovered';
  notify({
    tone: 'warning',
    message: `The work saved in this browser is damaged, or comes from a later release. ${outcome}, and the saved copy is untouched.`,
    action: { label: 'Download it', run: () => downloadText('robotsmith-saved.json', JSON.stringify(stored, null, 2)) },
  });
}

export function startAutosave(): void {
  useStore.subscribe((state, before) => {
    if (state.opening !== before.opening) switchDraft(before, state.opening);
    const isUntouched = state.draft === exampleDraft && !state.isTyping;
    if (isUntouched || WATCHED.every((key) => state[key] === before[key])) return;
    if (!hasFailed) useSaveStatus.setState('saving');
    clearTimeout(timer);
    timer = state.isTyping ? undefined : window.setTimeout(() => save(), PAUSE_MS);
  });
  document.addEventListener('visibilitychange', () => document.hidden && saveNow());
  addEventListener('pagehide', rescue);
  addEventListener('beforeunload', (event) => {
    if (!rescue()) event.preventDefault();
  });
}

/** Leaves the earlier work in the Recent list, and saves elsewhere from now on. */
function switchDraft(before: State, { resumes }: Opening): void {
  if (timer !== undefined || hasFailed) save(before);
  slot = resumes ? { ...resumes } : { id: newDraftId(), savedAt: 0 };
  writes = writes.then(forgetOldDrafts).catch(() => {});
}

/** Keeps a draft that was never in the editor. */
export async function addToRecent(draft: Saved['draft']): Promise<void> {
  await writeDraft(newDraftId(), snapshot({ ...useStore.getState(), draft }), 0);
}

function snapshot({ draft, tab, filter }: State): Saved {
  return { version: VERSION, savedAt: Date.now(), tab, filter, draft };
}

function saveNow(): void {
  catchUp();
  if (timer !== undefined || hasFailed) save();
}

function save(state = useStore.getState()): void {
  clearTimeout(timer);
  timer = undefined;
  const [target, saved] = [slot, snapshot(state)];
  writes = writes.then(() => write(target, saved)).catch(reportFailure);
}

async function write(target: Slot, saved: Saved): Promise<void> {
  if (!(await writeDraft(target.id, saved, target.savedAt))) {
    target.id = newDraftId();
    await writeDraft(target.id, saved, target.savedAt);
    notify({
      tone: 'info',
      message: 'Another tab changed this draft too. Both versions are kept: the other is under Open, in Recent.',
    });
  }
  target.savedAt = saved.savedAt;
  hasFailed = false;
  setTabDraftId(slot.id);
  const { draft, isTyping } = useStore.getState();
  if (draft === saved.draft && !isTyping) useSaveStatus.setState('saved');
}

function reportFailure(): void {
  if (!hasFailed) {
    notify({
      tone: 'error',
      message:
        "Your work is not saved: this browser's storage is full or blocked. Download the file before you close the page.",
    });
  }
  hasFailed = true;
  useSaveStatus.setState('failed');
}

let rescued: Saved | undefined;

/** Keeps changes that have not reached the database. Returns whether the page can close without loss. */
function rescue(): boolean {
  catchUp();
  const status = useSaveStatus.getState();
  const saved = snapshot(useStore.getState());
  if (status === 'saved' || status === 'untouched' || rescued?.draft === saved.draft) return true;
  // A new record, since there is no time to see whether another tab has written this one.
  const id = newDraftId();
  if (!rescueDraft(id, saved)) return false;
  clearTimeout(timer);
  timer = undefined;
  rescued = saved;
  slot = { id, savedAt: saved.savedAt };
  setTabDraftId(id);
  return true;
}
