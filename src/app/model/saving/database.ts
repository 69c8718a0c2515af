import { createStore, del, delMany, get, getMany, promisifyRequest, set } from 'idb-keyval';
import { withoutPasswords } from '../../../url/passwords.ts';
import type { ImportedList } from '../draft.ts';
import type { View } from '../view.ts';
import { readSaved, type Saved } from './format.ts';
import { toSavedList } from './list-format.ts';

/** A draft's record has its id as the key. Its view and its list have `[part, id]`, which sorts after every string. */
const PARTS = ['view', 'list'] as const;

/** The drafts in IndexedDB. Where storage is full or blocked, its methods reject. */
export class Database {
  private readonly drafts = createStore('robotsmith-drafts', 'drafts');
  /** Where version 1 kept its one list, which belonged to no draft. */
  private readonly sharedList = createStore('robotsmith-lists', 'lists');

  /** Every draft's record, without views and lists. */
  async all(): Promise<[id: string, stored: unknown][]> {
    return this.drafts('readonly', async (store) => {
      const range = IDBKeyRange.upperBound([], true);
      const [ids, records] = await Promise.all([
        promisifyRequest(store.getAllKeys(range)),
        promisifyRequest<unknown[]>(store.getAll(range)),
      ]);
      return ids.map((id, index) => [id as string, records[index]]);
    });
  }

  async read(id: string): Promise<{ record: unknown; view: unknown; list: unknown }> {
    const [record, view, list] = await getMany<unknown>([id, ...PARTS.map((part) => [part, id])], this.drafts);
    return { record, view, list };
  }

  /** Writes a draft with its list, all or nothing, unless the stored one has moved on from `revision`. Returns whether it did. */
  async write(id: string, revision: string | null, saved: Saved, list: ImportedList | null): Promise<boolean> {
    return this.drafts('readwrite', async (store) => {
      const stored = await promisifyRequest<unknown>(store.get(id));
      const earlier = stored === undefined ? null : readSaved(stored).saved;
      if (earlier && earlier.revision !== revision) return false;
      try {
        if (!list) store.delete(['list', id]);
        else if (list.id !== earlier?.draft.list?.id) store.put(toSavedList(list), ['list', id]);
        store.put(saved, id);
      } catch (error) {
        store.transaction.abort();
        throw error;
      }
      await promisifyRequest(store.transaction);
      return true;
    });
  }

  async writeView(id: string, view: View): Promise<void> {
    await set(['view', id], { ...view, search: withoutPasswords(view.search) }, this.drafts);
  }

  async remove(id: string): Promise<void> {
    await delMany([id, ...PARTS.map((part) => [part, id])], this.drafts);
  }

  async readSharedList(): Promise<unknown> {
    return get<unknown>('list', this.sharedList);
  }

  async removeSharedList(): Promise<void> {
    await del('list', this.sharedList);
  }
}
