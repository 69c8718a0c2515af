import { downloadText } from '../../ui/download.ts';
import type { Notice } from '../../ui/notices.ts';
import { selectSite } from '../derived.ts';
import { Desk } from '../desk.ts';
import { emptyDraft, type ImportedList } from '../draft.ts';
import { exampleDraft } from '../example.ts';
import { preparePages } from '../lists/site-pages.ts';
import { asOpen, newSlot, type OpenDraft, type Slot } from '../open-draft.ts';
import { Autosave } from './autosave.ts';
import { Database } from './database.ts';
import { readSaved, readView, toSaved, type SavedDraft } from './format.ts';
import { readSavedList } from './list-format.ts';
import { allRescued, type Rescued } from './rescue.ts';
import type { TabStorage } from './tab.ts';

/** A draft as Recent lists it: all but its list and its view. */
export interface Shelved {
  readonly id: string;
  readonly savedAt: number;
  readonly draft: SavedDraft;
  readonly state: 'saved' | 'unsaved' | 'damaged';
}

export interface Deletion {
  /** A step of its own, since an import or a load may have ended in between. A damaged draft has none. */
  readonly bringBack?: () => void;
}

/** Every draft in this browser, including those that this tab has not been able to save. */
export class Shelf {
  /** The slots that this tab has opened, so that Undo and Recent lead to one and the same. */
  private readonly slots = new Set<Slot>();

  constructor(
    private readonly desk: Desk,
    private readonly autosave: Autosave,
    private readonly database: Database,
    private readonly tab: TabStorage,
    private readonly notify: (notice: Notice) => void,
  ) {
    desk.on.leave.add(() => this.slots.add(desk.store.getState().slot));
  }

  /** The newest first. */
  async list(): Promise<Shelved[]> {
    await this.autosave.flush();
    const all = new Map<string, Shelved>();
    for (const [id, stored] of await this.database.all().catch(() => [])) {
      const { saved, isDamaged } = readSaved(stored);
      all.set(id, { id, savedAt: saved.savedAt, draft: saved.draft, state: isDamaged ? 'damaged' : 'saved' });
    }
    for (const [{ id }, { open, hasFailed }] of this.autosave.unsaved) {
      if (hasFailed) all.set(id, { id, savedAt: Date.now(), draft: toSaved(open.draft), state: 'unsaved' });
    }
    return [...all.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** A draft, whole. Null if there is none with this id, or nothing can be made of it. */
  async take(id: string): Promise<OpenDraft | null> {
    const held = [this.desk.snapshot(), ...Array.from(this.autosave.unsaved.values(), ({ open }) => open)];
    return held.find(({ slot }) => slot.id === id) ?? this.takeStored(id);
  }

  /** Shows, as one step, what another tab has made of the open draft, unless this one has changed it too. */
  async catchUp(): Promise<void> {
    await this.autosave.flush();
    const { slot, draft, view } = this.desk.state;
    const revision = await this.database.revisionOf(slot.id).catch(() => undefined);
    const newer = revision !== undefined && revision !== slot.revision && (await this.takeStored(slot.id));
    if (!newer || this.desk.draft !== draft || this.autosave.unsaved.has(slot)) return;
    this.desk.switchTo('the changes from another tab', { ...newer, view });
    this.notify({ tone: 'done', message: 'This draft now has the changes that you made in another tab.' });
  }

  private async takeStored(id: string): Promise<OpenDraft | null> {
    const { record, view: storedView, list: storedList } = await this.read(id);
    if (record === undefined) return null;
    const { saved, isDamaged } = readSaved(record);
    const draft = { ...saved.draft, list: this.listOf(saved.draft, storedList) };
    if (draft.list) await preparePages(draft.list.urls, selectSite({ draft }));
    const view = readView(storedView ?? record);
    if (isDamaged) {
      this.reportDamage(saved.draft, record);
      return draft.text === '' ? null : asOpen(draft, view);
    }
    const known = [...this.slots].find((slot) => slot.id === id && slot.revision === saved.revision);
    return asOpen(draft, view, Object.assign(known ?? newSlot(id, saved.revision), { stored: { draft, view } }));
  }

  /** Shows this tab's draft or, in a new tab, the newest. */
  async restore(): Promise<void> {
    const ids = this.autosave.tabDraftIds;
    await this.takeInRescued();
    await this.takeInSharedList();
    for (const id of ids) if (await this.showAtStart(id)) return;
    const [newest] = await this.list();
    if (newest) await this.showAtStart(newest.id);
  }

  /** Deletes a draft, as one step. If it is the open one, an empty draft takes its place. Null if another tab has it open. */
  async remove(id: string): Promise<Deletion | null> {
    if (!(await this.tab.claim(id))) return null;
    const { record } = await this.read(id);
    const isDamaged = record !== undefined && readSaved(record).isDamaged;
    let gone = isDamaged ? null : await this.take(id);
    let standIn =
      gone?.slot === this.desk.state.slot ? asOpen(emptyDraft, gone.view, { ...newSlot(), standIn: emptyDraft }) : null;
    const redo = (): void => {
      if (standIn) gone = this.desk.show(standIn);
      const slot = gone?.slot;
      if (slot) this.autosave.forget(slot);
      const removal = this.autosave.inTurn(async () => {
        await this.database.remove(slot?.id ?? id);
        if (slot) Object.assign(slot, { revision: null, stored: null });
      });
      removal.catch(() =>
        this.notify({ tone: 'error', message: "The draft could not be deleted: this browser's storage is blocked." }),
      );
    };
    const undo = (): void => {
      if (standIn) standIn = this.desk.show(gone!);
      else this.autosave.hold(gone!);
      void this.autosave.flush();
    };
    const bringBack = (): void => {
      undo();
      this.desk.history.add({ label: 'bringing the draft back', undo: redo, redo: undo });
    };
    redo();
    if (gone) this.desk.history.add({ label: 'deleting the draft', undo, redo });
    await this.autosave.flush();
    return gone ? { bringBack } : {};
  }

  private async showAtStart(id: string): Promise<boolean> {
    const open = await this.take(id);
    if (open) this.desk.show(open);
    await this.autosave.flush();
    return open !== null;
  }

  /** Where storage is blocked there is nothing to read, and saving says so. */
  private read(id: string): ReturnType<Database['read']> {
    return this.database.read(id).catch(() => ({ record: undefined, view: undefined, list: undefined }));
  }

  private listOf({ list: note }: SavedDraft, stored: unknown): ImportedList | null {
    const list = note && readSavedList(stored);
    if (note && list?.id !== note.id) this.notify({ tone: 'warning', message: LIST_LOST, isLasting: true });
    return list?.id === note?.id ? list : null;
  }

  /** The changes that a page had not yet written when it closed. */
  private async takeInRescued(): Promise<void> {
    for (const rescued of allRescued(this.tab.shared)) {
      const { id, stored, origin, saved, isDamaged } = rescued;
      const earlier = await this.read(origin?.of ?? id);
      const revision = earlier.record === undefined ? null : readSaved(earlier.record).saved.revision;
      const slot = origin?.over.includes(revision)
        ? newSlot(origin.of, revision)
        : newSlot(id, origin ? null : revision);
      if (isDamaged) this.reportDamage(saved.draft, stored);
      const draft = { ...saved.draft, list: await this.listOfRescued(rescued, earlier.list) };
      this.autosave.hold(asOpen(draft, readView(stored), slot), id);
    }
    await this.autosave.flush();
  }

  /** Only a list's name is rescued. If the list itself was not stored in time, the one that it was to replace stays. */
  private async listOfRescued({ saved: { draft }, origin }: Rescued, stored: unknown): Promise<ImportedList | null> {
    if (!draft.list) return null;
    const earlier = readSavedList(stored);
    const named = earlier?.id === draft.list.id ? earlier : await this.readList(draft.list.id);
    if (named) return named;
    const kept = earlier ?? (origin?.earlierList ? await this.readList(origin.earlierList) : null);
    this.notify({ tone: 'warning', message: kept ? EARLIER_LIST_KEPT : LIST_LOST, isLasting: true });
    return kept;
  }

  private readList(listId: string): Promise<ImportedList | null> {
    return this.database.readList(listId).then(readSavedList, () => null);
  }

  /** Version 1 kept one list for all drafts. It goes to the newest. */
  private async takeInSharedList(): Promise<void> {
    const stored = await this.database.readSharedList().catch(() => undefined);
    if (stored === undefined) return;
    const list = readSavedList(stored);
    if (!list) return this.notify({ tone: 'warning', message: LIST_LOST, isLasting: true });
    const newest = (await this.list()).find(({ state, draft }) => state !== 'damaged' && !draft.list);
    const open = (newest && (await this.take(newest.id))) ?? asOpen(exampleDraft);
    this.autosave.hold({ ...open, draft: { ...open.draft, list } });
    await this.autosave.flush();
    if (open.slot.stored?.draft.list) await this.database.removeSharedList();
    // With no room for a second copy, it stays where it is and is given out again at the next visit.
    else this.desk.show({ ...open, draft: { ...open.draft, list } });
  }

  private reportDamage({ text }: SavedDraft, stored: unknown): void {
    const outcome = text === '' ? 'Its text could not be recovered' : 'Its text was recovered';
    this.notify({
      tone: 'warning',
      isLasting: true,
      message: `A draft saved in this browser is damaged, or comes from a later release. ${outcome}, and the saved copy is untouched.`,
      action: {
        label: 'Download it',
        run: () => downloadText('robotsmith-saved.json', JSON.stringify(stored, null, 2)),
      },
    });
  }
}

const EARLIER_LIST_KEPT =
  'The page closed before the last change to an imported list was saved, so that list is as it was before.';
const LIST_LOST = 'An imported list was not saved, is damaged, or comes from a later release. Import it again.';
