import type { Desk } from '../desk.ts';
import type { Draft } from '../draft.ts';
import type { Step } from '../history.ts';
import { asOpen, type Slot } from '../open-draft.ts';
import type { Autosave } from './autosave.ts';
import type { Database } from './database.ts';
import { readSaved } from './format.ts';

/** Undo ends with the page, so what a step overwrites is also put in Recent. */
export class Copies {
  /** The steps that made a copy, with the draft and the text that it is of. */
  private readonly kept = new WeakMap<Step, { readonly slot: Slot; readonly text: string }>();

  constructor(
    private readonly desk: Desk,
    private readonly autosave: Autosave,
    private readonly database: Database,
  ) {}

  /** Keeps a copy of a draft that the latest step has overwritten, for as long as that step stands. */
  keep(draft: Draft): void {
    const { history } = this.desk;
    const { slot } = this.desk.store.getState();
    // A text that was kept under its earlier address is not kept again under the next.
    if (history.steps.some((step) => this.kept.get(step)?.slot === slot && this.kept.get(step)!.text === draft.text))
      return;
    const step = history.latest!;
    const named = { ...draft, name: draft.name?.replace(/(?: \(earlier\))?$/, ' (earlier)') };
    let copy = asOpen(named);
    this.autosave.hold(copy);
    const undo = (): void => {
      step.undo();
      this.discard(copy.slot);
    };
    const redo = (): void => {
      this.autosave.hold((copy = asOpen(named)));
      step.redo();
    };
    history.add({ ...step, undo, redo }, true);
    this.kept.set(history.latest!, { slot, text: draft.text });
  }

  /** Deletes a copy, unless it has been opened and worked on since. */
  private discard(slot: Slot): void {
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
