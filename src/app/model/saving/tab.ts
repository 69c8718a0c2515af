/** What a tab has beside the database: notes that are written at once, and a way to tell other tabs what it has open. */
export interface TabStorage {
  /** Shared by all tabs. Null where storage is blocked. */
  readonly shared: Notes | null;
  /** This tab's own, across reloads. */
  readonly own: Notes | null;
  /** Marks a draft as open here. False if another tab has it open. */
  claim(id: string): Promise<boolean>;
  releaseAllBut(id: string): void;
  /** Asks the browser not to clear the storage when the disk fills. */
  askToKeep(): void;
}

export type Notes = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** Where storage is blocked or full, even naming `localStorage` can throw. */
export function attemptStorage<Result>(action: () => Result): Result | null {
  try {
    return action();
  } catch {
    return null;
  }
}

export function browserTab(): TabStorage {
  const held = new Map<string, () => void>();
  return {
    shared: attemptStorage(() => localStorage),
    own: attemptStorage(() => sessionStorage),
    claim: (id) =>
      new Promise((resolve) => {
        // Plain http has no locks. There a clash shows when the second tab saves.
        if (held.has(id) || !isSecureContext) return resolve(true);
        navigator.locks
          .request(`robotsmith-draft:${id}`, { ifAvailable: true }, (lock) => {
            resolve(lock !== null);
            return lock && new Promise<void>((release) => held.set(id, release));
          })
          .catch(() => resolve(true));
      }),
    releaseAllBut(kept) {
      for (const [id, release] of held) if (id !== kept && held.delete(id)) release();
    },
    askToKeep: () => void (isSecureContext && navigator.storage.persist().catch(() => {})),
  };
}
