import { promisifyRequest } from 'idb-keyval';
import type { ImportedList } from '../draft.ts';
import { inStretches } from '../jobs/in-stretches.ts';
import { putTogether, takeApart, type Frame, type Piece } from '../pieces.ts';
import { toSavedList } from './list-format.ts';

// A list has the key `['list', id]`. A long one has a frame there, and its pieces under `['list', id, number]`.
const keysOf = (id: string): IDBKeyRange => IDBKeyRange.bound(['list', id], ['list', id, Infinity]);

export async function hasList(store: IDBObjectStore, id: string): Promise<boolean> {
  return (await promisifyRequest(store.count(['list', id]))) > 0;
}

/** Waiting for each piece keeps the transaction open, and lets the page go on in between. */
export async function putList(store: IDBObjectStore, list: ImportedList): Promise<void> {
  const { frame, pieces } = takeApart(toSavedList(list));
  for (const [number, piece] of pieces.entries()) await promisifyRequest(store.put(piece, ['list', list.id, number]));
  store.put(pieces.length > 0 ? frame : frame.rest, ['list', list.id]);
}

/** Undefined if it is missing or damaged, which must not keep its draft from opening. */
export async function getList(store: IDBObjectStore, id: string): Promise<unknown> {
  try {
    const parts: unknown[] = [];
    for (const key of await promisifyRequest(store.getAllKeys(keysOf(id))))
      parts.push(await promisifyRequest<unknown>(store.get(key)));
    const [head, ...pieces] = parts;
    return pieces.length > 0 ? await inStretches(putTogether(head as Frame<unknown>, pieces as Piece[])) : head;
  } catch {
    return undefined;
  }
}

export function deleteList(store: IDBObjectStore, id: string): void {
  store.delete(keysOf(id));
}
