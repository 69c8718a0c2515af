import { ChangeSet } from '@codemirror/state';
import { IDBDatabase, IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { afterEach, beforeEach, vi } from 'vitest';
import { textOf } from '../../../base/message.ts';
import { planEdit } from '../../../edit/plan.ts';
import { FetchFailure } from '../../../fetch/fetching.ts';
import { pageOf } from '../../../fetch/testing/pages.ts';
import { pathAt } from '../../../lists/url-list.ts';
import { parse } from '../../../robots/parse.ts';
import { withCheck } from '../audit/join.ts';
import { readPages } from '../audit/read-pages.ts';
import { findHarms } from '../leaving/harms.ts';
import type { EditorInput } from '../desk.ts';
import { importLists } from '../lists/import-lists.ts';
import { readChosen } from '../lists/read-chosen.ts';
import { createModel } from '../model.ts';
import { typeAddress } from '../opening/address.ts';
import { openFile } from '../opening/open-file.ts';
import { replaceAllInEditor } from '../opening/replace-all.ts';
import { Database } from '../saving/database.ts';
import { attemptStorage } from '../saving/tab.ts';
import { loadSite } from '../site/load-site.ts';
import 'fake-indexeddb/auto';

// Nothing is saved by a timer unless a test lets the time pass, so a reload can come at the worst moment.
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function newNotes() {
  const notes = new Map<string, string>();
  return {
    get length() {
      return notes.size;
    },
    key: (index) => [...notes.keys()][index] ?? null,
    getItem: (key) => notes.get(key) ?? null,
    setItem: (key, value) => void notes.set(key, value),
    removeItem: (key) => void notes.delete(key),
  };
}

/** One browser profile, with the real saving code over an IndexedDB in memory. */
export class Browser {
  readonly shared = newNotes();
  readonly locks = new Map<string, Tab>();
  /** What each address answers. */
  readonly web = new Map<string, string>();
  readonly transactions = vi.spyOn(IDBDatabase.prototype, 'transaction').mock;
  asksToKeep = 0;

  constructor() {
    vi.stubGlobal('indexedDB', new IDBFactory());
  }

  async newTab(own = newNotes()) {
    const tab = new Tab(this, own);
    await tab.model.shelf.restore();
    return tab;
  }

  /** Makes writes fail that `isTooLarge` picks. Gives a way to free the room again. */
  fillStorage(isTooLarge: (value: unknown) => boolean = () => true) {
    // oxlint-disable-next-line typescript/unbound-method -- it is called with its store
    const { put } = IDBObjectStore.prototype;
    const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
      if (isTooLarge(value)) throw new DOMException('Full', 'QuotaExceededError');
      return put.call(this, value, key);
    });
    return () => spy.mockRestore();
  }
}

export class Tab {
  readonly notices = [];
  readonly questions = [];
  /** The choices that the user will make. With none left, a question is closed. */
  readonly answers: string[] = [];
  readonly model;
  private isGone = false;

  constructor(
    readonly browser: Browser,
    private readonly own: ReturnType<typeof newNotes>,
  ) {
    const { locks, shared, web } = browser;
    this.model = createModel({
      database: until(() => this.isGone, new Database()),
      tab: {
        shared,
        own,
        claim: async (id) => this.isGone || locks.set(id, locks.get(id) ?? this).get(id) === this,
        releaseAllBut: (kept) => this.release(kept),
        askToKeep: () => browser.asksToKeep++,
      },
      notify: (notice) => void this.notices.push({ ...notice, words: textOf(notice.message) }),
      ask: async (question) => (this.questions.push(question), this.answers.shift() ?? null),
      fetchPage: async (url) => {
        if (web.get(url) === 'unreachable') throw new FetchFailure('unreachable', 'No answer.');
        return pageOf(web.get(url) ?? '', { url, status: web.has(url) ? 200 : 404 });
      },
      readLists: (input, { report }) => readChosen(input, report),
      readPages: (request, fileNamed, run) => readPages(request, { fetchPage: this.model.fetchPage, fileNamed }, run),
      joinCheck: async ({ files, overlay }) => withCheck(files, overlay),
      findHarmsInWorker: async (input) => findHarms(input),
      planInWorker: async ({ text, edit }) => structuredClone(planEdit(parse(text), structuredClone(edit))),
    });
  }

  get desk() {
    return this.model.desk;
  }

  get draft() {
    return this.desk.draft;
  }

  get lastNotice() {
    return this.notices.at(-1);
  }

  type(text: string) {
    const { length } = this.desk.doc;
    this.desk.typeInEditor(ChangeSet.of({ from: length, insert: text }, length), 'key');
  }

  paste(text: string) {
    this.replaceAll(text, 'paste');
  }

  replaceAll(text: string, how: EditorInput = 'key') {
    const { length } = this.desk.doc;
    replaceAllInEditor(this.model, ChangeSet.of({ from: 0, to: length, insert: text }, length), how);
  }

  typeUrls(urls: string) {
    this.desk.typeInField({ urls }, { field: 'urls', pauseMs: 1000 });
  }

  typeSite(site: string) {
    typeAddress(this.model, site, true);
  }

  open(text: string, name = 'robots.txt') {
    return openFile(this.model, new File([text], name));
  }

  load(address: string) {
    this.typeSite(address);
    return loadSite(this.model, address);
  }

  import(text: string) {
    return importLists(this.model, [new File([text], 'list.txt')]);
  }

  /** Every draft, whole. */
  async drafts() {
    const { shelf } = this.model;
    const shelved = await shelf.list();
    return Promise.all(shelved.map(async ({ id }) => ({ id, ...(await shelf.take(id)).draft })));
  }

  /** Closes the page without letting a pending save start. Returns whether the browser would let it go unasked. */
  async close() {
    await this.model.autosave.inTurn(async () => {});
    const mayClose = this.model.autosave.rescue();
    this.release();
    return mayClose;
  }

  async reload() {
    await this.close();
    return this.browser.newTab(this.own);
  }

  /** Reloads in the middle of whatever is being written. Of a page that is killed, nothing is rescued. */
  async reloadAtOnce({ isKilled = false } = {}) {
    if (!isKilled) this.model.autosave.rescue();
    this.isGone = true;
    for (const { value } of this.browser.transactions.results) attemptStorage(() => value.abort());
    this.release();
    return this.browser.newTab(this.own);
  }

  private release(kept?: string) {
    for (const [id, holder] of this.browser.locks) if (holder === this && id !== kept) this.browser.locks.delete(id);
  }
}

/** A database that neither acts nor answers once its page is gone. */
function until(isGone: () => boolean, database: Database): Database {
  const wait = () => (isGone() ? new Promise(() => {}) : undefined);
  return new Proxy(database, {
    get:
      (_, method) =>
      async (...args) => {
        await wait();
        return database[method](...args).finally(wait);
      },
  });
}

export const listed = ({ list }) =>
  Array.from({ length: list?.urls.size ?? 0 }, (_, index) => pathAt(list.urls, index));

/** A site's file. */
export const fileOf = (site: string, path = '/first') =>
  `User-agent: *\nDisallow: ${path}\nSitemap: https://${site}.example/sitemap.xml\n`;
