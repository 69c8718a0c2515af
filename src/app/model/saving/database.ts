import { createStore, del, get, promisifyRequest, set } from 'idb-keyval';
import type { ImportedList } from '../draft.ts';
import { viewWithoutSecrets } from '../secrets.ts';
import type { View } from '../view.ts';
import { readSaved, type Saved } from './format.ts';
import { deleteList, getList, hasList, putList } from './stored-lists.ts';
import { attemptStorage } from './tab.ts';

// A draft's record has its id as the key. Views and lists have arrays, which sort after every string.
const recordKeys = (): IDBKeyRange => IDBKeyRange.upperBound([], true);

/** Unless it is `written`, nothing has changed: another tab has written the draft since, or its new list has no room. */
export type Outcome = 'written' | 'outdated' | 'list-failed';

/**
 * The drafts in IndexedDB. A list is stored once, for as long as any draft names it. Where storage is full or blocked,
 * the methods reject.
 */
export class Database {
  private readonly drafts = createStore('robotsmith-drafts', 'drafts');
  /** Where version 1 kept its one list, which belonged to no draft. */
  private readonly sharedList = createStore('robotsmith-lists', 'lists');

  /** Every draft's record, without views and lists. */
  async all(): Promise<[id: string, stored: unknown][]> {
    return this.drafts('readonly', async (store) => {
      const [ids, records] = await Promise.all([
        promisifyRequest(store.getAllKeys(recordKeys())),
        promisifyRequest<unknown[]>(store.getAll(recordKeys())),
      ]);
      return ids.map((id, index) => [id as string, records[index]]);
    });
  }

  async read(id: string): Promise<{ record: unknown; view: unknown; list: unknown }> {
    return this.drafts('readonly', async (store) => {
      const record = await promisifyRequest<unknown>(store.get(id));
      const view = await promisifyRequest<unknown>(store.get(['view', id]));
      const listId = savedIn(record)?.draft.list?.id;
      // A list may also be stored under its draft's id.
      return { record, view, list: listId && (await getList(store, (await hasList(store, listId)) ? listId : id)) };
    });
  }

  async revisionOf(id: string): Promise<string | undefined> {
    return savedIn(await get<unknown>(id, this.drafts))?.revision;
  }

  async readList(listId: string): Promise<unknown> {
    return this.drafts('readonly', (store) => getList(store, listId));
  }

  /** Writes a draft with its list, all or nothing, unless the stored one has moved on from `revision`. */
  async write(id: string, revision: string | null, saved: Saved, list: ImportedList | null): Promise<Outcome> {
    return this.drafts('readwrite', async (store) => {
      const earlier = savedIn(await promisifyRequest<unknown>(store.get(id)));
      if (earlier && earlier.revision !== revision) return 'outdated';
      const changesList = list?.id !== earlier?.draft.list?.id;
      const addsList = list !== null && changesList && !(await hasList(store, list.id));
      try {
        if (addsList) await putList(store, list);
        await promisifyRequest(store.put(saved, id));
        if (changesList) await releaseList(store, id, earlier);
        await promisifyRequest(store.transaction);
        return 'written';
      } catch (error) {
        // Where storage is full, the browser has ended the transaction itself.
        attemptStorage(() => store.transaction.abort());
        if (addsList) return 'list-failed';
        throw error;
      }
    });
  }

  async writeView(id: string, view: View): Promise<void> {
    await set(['view', id], viewWithoutSecrets(view), this.drafts);
  }

  async remove(id: string): Promise<void> {
    await this.drafts('readwrite', async (store) => {
      const record = await promisifyRequest<unknown>(store.get(id));
      for (const key of [id, ['view', id]]) store.delete(key);
      await releaseList(store, id, savedIn(record));
      await promisifyRequest(store.transaction);
    });
  }

  async readSharedList(): Promise<unknown> {
    return get<unknown>('list', this.sharedList);
  }

  async removeSharedList(): Promise<void> {
    await del('list', this.sharedList);
  }
}

function savedIn(record: unknown): Saved | undefined {
  return record === undefined ? undefined : readSaved(record).saved;
}

/** Deletes the list that a draft's earlier record named, unless another draft has it too. */
async function releaseList(store: IDBObjectStore, id: string, earlier: Saved | undefined): Promise<void> {
  deleteList(store, id);
  const listId = earlier?.draft.list?.id;
  if (listId === undefined) return;
  const records = await promisifyRequest<unknown[]>(store.getAll(recordKeys()));
  if (!records.some((record) => savedIn(record)?.draft.list?.id === listId)) deleteList(store, listId);
}
