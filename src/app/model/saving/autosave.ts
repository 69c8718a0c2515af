import { createStore } from 'zustand/vanilla';
import type { Notice } from '../../ui/notices.ts';
import { Desk } from '../desk.ts';
import { isSamePart, newId, type Draft, type ImportedList } from '../draft.ts';
import { exampleDraft, isExample } from '../example.ts';
import type { OpenDraft, Slot } from '../open-draft.ts';
import { firstView } from '../view.ts';
import { Database } from './database.ts';
import { toSaved, VERSION, type Saved } from './format.ts';
import { putRescued, removeRescued } from './rescue.ts';
import { attemptStorage, type TabStorage } from './tab.ts';

export interface SaveStatus {
  readonly draft: 'untouched' | 'saving' | 'saved' | 'failed';
  readonly list: 'saving' | 'saved' | 'failed';
}

/** A draft with changes that the database lacks. */
export interface Unsaved {
  open: OpenDraft;
  /** The id that it takes if its own turns out to be another tab's. */
  readonly spareId: string;
  /** The revision of the write under way. */
  writing?: string;
  /** The list that was stored for it before it had to move to another id. */
  earlierList?: ImportedList | null;
  hasFailed?: boolean;
}

const PAUSE_MS = 300;
/** However steady the typing, no more than this is ever unsaved. */
const LONGEST_WAIT_MS = 1200;
const TAB_DRAFT = 'robotsmith-draft';

/** Keeps the database up to date with the desk. A draft that cannot be written stays here, so that switching loses nothing. */
export class Autosave {
  readonly status = createStore<SaveStatus>(() => ({ draft: 'untouched', list: 'saved' }));
  readonly unsaved = new Map<Slot, Unsaved>();
  /** Lists that did not fit. Trying again with each key would stall the page. */
  private readonly tooLarge = new Set<string>();
  /** Drafts that another tab had open when last asked. */
  private readonly borrowed = new Set<Slot>();
  private pause: ReturnType<typeof setTimeout> | undefined;
  private deadline: ReturnType<typeof setTimeout> | undefined;
  private queue = Promise.resolve();
  private lastList: ImportedList | null = null;
  private hasAskedToKeep = false;

  constructor(
    private readonly desk: Desk,
    private readonly database: Database,
    private readonly tab: TabStorage,
    private readonly notify: (notice: Notice) => void,
  ) {
    desk.on.change.add(() => this.schedule());
    desk.on.leave.add(() => {
      this.hold(desk.snapshot());
      queueMicrotask(() => void this.flush());
    });
  }

  /** The ids under which this tab's draft may be found after a reload, the likeliest first. */
  get tabDraftIds(): string[] {
    return this.tab.own?.getItem(TAB_DRAFT)?.split(' ') ?? [];
  }

  /** Writes all that is unsaved. It never rejects: a failure shows in `status`. */
  flush(): Promise<void> {
    clearTimeout(this.pause);
    this.pause = undefined;
    return this.writeAll();
  }

  private writeAll(): Promise<void> {
    clearTimeout(this.deadline);
    this.deadline = undefined;
    return this.inTurn(async () => {
      this.hold(this.desk.snapshot());
      for (const unsaved of this.unsaved.values()) await this.write(unsaved);
      const { slot } = this.desk.store.getState();
      this.tab.releaseAllBut(slot.id);
      await this.claim(slot);
      this.remember(slot);
      this.report();
    });
  }

  /** Runs after the writes asked for so far, and before later ones. */
  inTurn(work: () => Promise<void>): Promise<void> {
    const turn = this.queue.then(work);
    this.queue = turn.catch(() => {});
    return turn;
  }

  /** Takes on a draft, to write whatever the database lacks of it. */
  hold(open: OpenDraft, spareId = newId()): void {
    const { slot, draft, view } = open;
    const known = this.unsaved.get(slot);
    if (known) known.open = open;
    else if (this.isEdited(open) || !hasList(slot, draft) || (slot.stored && view !== slot.stored.view))
      this.unsaved.set(slot, { open, spareId });
  }

  /** Forgets a draft that the user has deleted, and lets what did not fit try again. */
  forget(slot: Slot): void {
    const unsaved = this.unsaved.get(slot);
    if (unsaved) removeRescued(this.tab.shared, unsaved.spareId);
    this.unsaved.delete(slot);
    Object.assign(slot, { revision: null, stored: null });
    this.tooLarge.clear();
  }

  /** For a page that is closing. Returns whether it can do so without loss. */
  rescue(): boolean {
    const current = this.desk.snapshot();
    this.hold(current);
    const kept = [...this.unsaved.values()].map(({ open, spareId, writing, earlierList }) => {
      const { slot, draft } = open;
      const isEdited = this.isEdited(open);
      if (!isEdited && !hasList(slot, draft)) return false;
      if (!isEdited && this.borrowed.has(slot)) return true;
      const over = this.borrowed.has(slot) ? [] : [slot.revision, writing ?? null];
      const origin = { of: slot.id, over, earlierList: earlierList?.id };
      return (putRescued(this.tab.shared, spareId, open, origin) || !isEdited) && hasList(slot, draft);
    });
    this.remember(current.slot);
    return kept.every(Boolean);
  }

  private schedule(): void {
    const { isTyping, draft } = this.desk.store.getState();
    clearTimeout(this.pause);
    this.pause = isTyping ? undefined : setTimeout(() => void this.flush(), PAUSE_MS);
    this.deadline ??= setTimeout(() => void this.writeAll(), LONGEST_WAIT_MS);
    // A list is too large to rescue from a closing page, so it does not wait.
    if (draft.list !== this.lastList) void this.writeAll();
    this.lastList = draft.list;
    this.report();
  }

  private isEdited({ slot, draft }: OpenDraft): boolean {
    const stored = slot.stored?.draft;
    return !isSamePart(
      { ...draft, list: this.listToStore(draft, stored?.list) },
      stored ?? slot.standIn ?? exampleDraft,
    );
  }

  /** The draft's list or, if that does not fit, the one that it was to replace. */
  private listToStore({ list }: Draft, earlier: ImportedList | null = null): ImportedList | null {
    return list && ([list, earlier].find((each) => each && !this.tooLarge.has(each.id)) ?? null);
  }

  private async claim(slot: Slot): Promise<boolean> {
    const isOurs = await this.tab.claim(slot.id);
    if (isOurs) this.borrowed.delete(slot);
    else this.borrowed.add(slot);
    return isOurs;
  }

  private async write(unsaved: Unsaved): Promise<void> {
    const { open } = unsaved;
    const { slot, view } = open;
    try {
      if (this.isEdited(open)) await this.writeDraft(unsaved, open.draft);
      if (slot.stored && slot.stored.view !== view) {
        if (await this.claim(slot)) await this.database.writeView(slot.id, view);
        slot.stored = { ...slot.stored, view };
      }
      removeRescued(this.tab.shared, unsaved.spareId);
      unsaved.hasFailed = false;
      // A list that did not fit stays here with its draft, to outlast a switch of drafts.
      if (!hasList(slot, open.draft)) return;
      this.unsaved.delete(slot);
      if (unsaved.open !== open) this.hold(unsaved.open);
    } catch {
      if (!unsaved.hasFailed && this.isEdited(open))
        this.notify({ tone: 'error', message: NOT_SAVED, isLasting: true });
      unsaved.hasFailed = this.isEdited(open);
    }
  }

  private async writeDraft(unsaved: Unsaved, draft: Draft): Promise<void> {
    const { slot } = unsaved.open;
    const list = this.listToStore(draft, slot.stored?.draft.list ?? unsaved.earlierList);
    const revision = (unsaved.writing = newId());
    const saved: Saved = { version: VERSION, savedAt: Date.now(), revision, draft: toSaved({ ...draft, list }) };
    const outcome = (await this.claim(slot)) && (await this.database.write(slot.id, slot.revision, saved, list));
    if (outcome !== 'written') {
      if (outcome === 'list-failed') this.tooLarge.add(list!.id);
      else this.moveToCopy(unsaved);
      return this.writeDraft(unsaved, draft);
    }
    slot.revision = revision;
    slot.stored = { draft: { ...draft, list }, view: slot.stored?.view ?? firstView };
    // Firefox puts the question to the user, who should first have something to keep.
    if (this.hasAskedToKeep || (isExample(draft) && !list)) return;
    this.tab.askToKeep();
    this.hasAskedToKeep = true;
  }

  private moveToCopy(unsaved: Unsaved): void {
    const { slot } = unsaved.open;
    unsaved.earlierList = slot.stored?.draft.list;
    Object.assign(slot, { id: newId(), revision: null, stored: null });
    this.notify({ tone: 'info', message: BOTH_KEPT });
  }

  private remember(slot: Slot): void {
    const ids = [this.unsaved.get(slot)?.spareId, slot.id].filter(Boolean);
    attemptStorage(() => this.tab.own?.setItem(TAB_DRAFT, ids.join(' ')));
  }

  private report(): void {
    const open = this.desk.store.getState();
    const { slot, draft } = open;
    const before = this.status.getState();
    // While the keys keep coming it stays at "saving": a change would draw a frame between two of them.
    const isSaving =
      this.desk.isAhead || (before.draft === 'saving' && this.pause !== undefined) || this.isEdited(open);
    const hasFailed = this.unsaved.get(slot)?.hasFailed;
    const status: SaveStatus = {
      draft: hasFailed ? 'failed' : isSaving ? 'saving' : slot.stored ? 'saved' : 'untouched',
      list: hasList(slot, draft) ? 'saved' : hasFailed || this.tooLarge.has(draft.list!.id) ? 'failed' : 'saving',
    };
    if (!isSamePart(status, before)) this.status.setState(status);
  }
}

const NOT_SAVED =
  "Your work is not saved: this browser's storage is full or blocked. Download the file before you close the page, or delete drafts under Recent.";
const BOTH_KEPT =
  'Another tab is using this draft too, so this one goes on with a copy. Both versions are kept, in Recent.';

function hasList({ stored }: Slot, { list }: Draft): boolean {
  return list === null || stored?.draft.list?.id === list.id;
}
