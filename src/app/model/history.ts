import { createStore, type StoreApi } from 'zustand/vanilla';
import { isSamePart } from './draft.ts';

/** One thing that the user did. */
export interface Step {
  /** Completes "Undo …". */
  readonly label: string;
  /** Undone typing is in plain sight, so it gets no notice. */
  readonly isTyping?: boolean;
  undo(): void;
  redo(): void;
}

export interface History {
  /** What Undo and Redo would do. */
  readonly labels: StoreApi<{ readonly undo: string | null; readonly redo: string | null }>;
  /** The step that was done last, unless Undo or Redo has come since. */
  readonly latest: Step | undefined;
  /** The steps that stand, the oldest first. */
  readonly steps: readonly Step[];
  /** Records a step that has been done. With `replacesLatest`, it takes that step's place. */
  add(step: Step, replacesLatest?: boolean): void;
  undo(): Step | undefined;
  redo(): Step | undefined;
  /** Undoes the latest step as if it had never been done. */
  dropLatest(): void;
  /** The same for a step and all that followed it. */
  dropSince(step: Step): void;
  clear(): void;
}

const MOST_STEPS = 500;

export function createHistory(): History {
  const done: Step[] = [];
  const undone: Step[] = [];
  const labels: History['labels'] = createStore(() => ({ undo: null, redo: null }));
  let latest: Step | undefined;

  function announce(): void {
    const next = { undo: done.at(-1)?.label ?? null, redo: undone.at(-1)?.label ?? null };
    if (!isSamePart(next, labels.getState())) labels.setState(next);
  }

  function move(from: Step[], to: Step[], direction: 'undo' | 'redo'): Step | undefined {
    const step = from.pop();
    latest = undefined;
    if (step) to.push(step);
    step?.[direction]();
    announce();
    return step;
  }

  return {
    labels,
    steps: done,
    get latest() {
      return latest;
    },
    add(step, replacesLatest) {
      if (replacesLatest) done.pop();
      if (done.push((latest = step)) > MOST_STEPS) done.shift();
      undone.length = 0;
      announce();
    },
    undo: () => move(done, undone, 'undo'),
    redo: () => move(undone, done, 'redo'),
    clear() {
      done.length = undone.length = 0;
      latest = undefined;
      announce();
    },
    dropLatest: () => void move(done, [], 'undo'),
    dropSince(step) {
      while (done.includes(step)) move(done, [], 'undo');
    },
  };
}
