import type { Desk } from '../desk.ts';
import type { Draft } from '../draft.ts';
import type { Step } from '../history.ts';
import { asOpen, type Slot } from '../open-draft.ts';
import type { Autosave } from './autosave.ts';
import type { Database } from './database.ts';
import { readSaved } from './format.ts';

interface Copy {
  /** The slot of the draft that it was made of. */
  readonly of: Slot;
  readonly draft: Draft;
}

/** Undo ends with the page, so what a step overwrites is also put in Recent. */
export class Copies {
  /** The copies that stand, with where each is saved. */
  private readonly slots = new Map<Copy, Slot>();

  constructor(
    private readonly desk: Desk,
    private readonly autosave: Autosave,
    private readonly database: Database,
  ) {}

  /** Keeps a copy of a draft that the latest step has overwritten, for as long as that step stands. */
  keep(draft: Draft): void {
    // A text that was kept under its earlier address is not kept again under the next.
    if (this.copyOf(draft.text)) return;
    const name = draft.name?.replace(/(?: \(earlier\))?$/, ' (earlier)');
    const copy = { of: this.desk.store.getState().slot, draft: { ...draft, name } };
    this.addToStep({ redo: () => this.save(copy), undo: () => this.discard(copy) });
  }

  /** The latest step has brought a text back, so its copy goes, unless that is of another address. */
  withdraw({ text, site }: Draft): void {
    const copy = this.copyOf(text);
    if (copy?.draft.site === site) this.addToStep({ redo: () => this.discard(copy), undo: () => this.save(copy) });
  }

  private copyOf(text: string): Copy | undefined {
    const { slot } = this.desk.store.getState();
    return [...this.slots.keys()].find(({ of, draft }) => of === slot && draft.text === text);
  }

  /** Does something now, as a part of the latest step. */
  private addToStep(part: Pick<Step, 'undo' | 'redo'>): void {
    const { history } = this.desk;
    const step = history.latest!;
    part.redo();
    const both = (direction: 'undo' | 'redo') => (): void => {
      part[direction]();
      step[direction]();
    };
    history.add({ ...step, undo: both('undo'), redo: both('redo') }, true);
  }

  private save(copy: Copy): void {
    const open = asOpen(copy.draft);
    this.slots.set(copy, open.slot);
    this.autosave.hold(open);
  }

  /** A copy that has been opened and worked on since stays. */
  private discard(copy: Copy): void {
    const slot = this.slots.get(copy)!;
    this.slots.delete(copy);
    const removal = this.autosave.inTurn(async () => {
      const { record } = await this.database.read(slot.id);
      if (record !== undefined && readSaved(record).saved.revision !== slot.revision) return;
      this.autosave.forget(slot);
      await this.database.remove(slot.id);
    });
    // A copy too many does no harm.
    removal.catch(() => {});
  }
}
