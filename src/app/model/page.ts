import { useStore } from 'zustand';
import type { Purpose } from '../../crawlers/crawler.ts';
import type { TypedList } from '../../lists/typed-list.ts';
import type { UrlList } from '../../lists/url-list.ts';
import type { Visits } from '../../lists/visitors/visits.ts';
import { Robots } from '../../robots/parse.ts';
import { dismissFailures, notify } from '../ui/notices.ts';
import { ask } from '../ui/questions.ts';
import { selectList, selectRobots, selectSite, selectTypedUrls, selectVisits } from './derived.ts';
import { Desk, type State } from './desk.ts';
import { selectRobotsForChoice } from './editing.ts';
import { isExample } from './example.ts';
import { Background } from './jobs/background.ts';
import { Job, type Progress } from './jobs/job.ts';
import type { ReadInput, ReadOutput } from './lists/read-chosen.ts';
import { createModel } from './model.ts';
import { Database } from './saving/database.ts';
import { browserTab } from './saving/tab.ts';
import type { RowFilters, Tab } from './view.ts';

const reader = new Background<ReadInput, ReadOutput>(
  () => new Worker(new URL('./lists/read.worker.ts', import.meta.url), { type: 'module' }),
);

/** The page's one model. */
export const model = createModel({
  database: new Database(),
  tab: browserTab(),
  notify,
  ask,
  fetchPage: async (url, options) => (await import('./site/fetch-page.ts')).fetchPage(url, options),
  // Ending the worker frees all that reading took.
  readLists: (input, run) => reader.run(input, run).finally(() => reader.close()),
  readPages: async (...job) => (await import('./audit/in-worker.ts')).readPagesInWorker(...job),
  joinCheck: async (...job) => (await import('./audit/in-worker.ts')).joinCheckInWorker(...job),
  findHarmsInWorker: async (...job) => (await import('./leaving/in-worker.ts')).findHarmsInWorker(...job),
  planInWorker: async (input) => (await import('./edits/in-worker.ts')).planInWorker(input),
});

export const desk: Desk = model.desk;
desk.on.step.add(dismissFailures);

export function useDesk<Value>(select: (state: State) => Value): Value {
  return useStore(desk.store, select);
}

export const useRobots = (): Robots => useDesk(selectRobots);
export const useRobotsForChoice = (): Robots => useDesk(selectRobotsForChoice);
export const useTypedUrls = (): TypedList => useDesk(selectTypedUrls);
export const useSite = (): string | null => useDesk(selectSite);
export const useList = (): UrlList | null => useDesk(selectList);
export const useVisits = (): Visits | null => useDesk(selectVisits);
export const useIsExample = (): boolean => useDesk(({ draft }) => isExample(draft));
export const useProgress = (job: Job): Progress | null => useStore(job.progress);
export const useIsRunning = (job: Job): boolean => useStore(job.progress, Boolean);

export function showTab(tab: Tab): void {
  desk.look({ tab });
}

export function showRows(query: Partial<RowFilters>): void {
  desk.look({ ...query, page: 0, listView: 'table', selectedRow: null });
  showTab('access');
}

/** Opens the Crawlers tab with these purposes unfolded, and no others. */
export function showCrawlers(purposes: readonly Purpose[]): void {
  desk.look({ openPurposes: [...purposes], crawlerSearch: '' });
  showTab('crawlers');
}
