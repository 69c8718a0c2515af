import type { EditPlan } from '../../edit/plan.ts';
import type { Fetcher } from '../../fetch/fetching.ts';
import type { UrlList } from '../../lists/url-list.ts';
import type { Notice } from '../ui/notices.ts';
import type { Question } from '../ui/questions.ts';
import type { JoinInput } from './audit/join.ts';
import type { FileFinder, PagesAnswer, PagesRequest } from './audit/read-pages.ts';
import { Desk } from './desk.ts';
import type { PlanInput } from './edits/plan.worker.ts';
import { Job, type Run } from './jobs/job.ts';
import type { Harms, HarmsInput } from './leaving/harms.ts';
import { followSite } from './lists/follow-site.ts';
import type { ReadInput, ReadOutput } from './lists/read-chosen.ts';
import { keepSitesApart } from './opening/next-site.ts';
import { Autosave } from './saving/autosave.ts';
import { Copies } from './saving/copies.ts';
import { Database } from './saving/database.ts';
import { Shelf } from './saving/shelf.ts';
import type { TabStorage } from './saving/tab.ts';

/** All that the model needs of the world, so that a test can stand in for it. */
export interface Surroundings {
  readonly database: Database;
  readonly tab: TabStorage;
  readonly notify: (notice: Notice) => void;
  readonly ask: <Id extends string>(question: Question<Id>) => Promise<Id | null>;
  readonly fetchPage: Fetcher;
  readonly readLists: (input: ReadInput, run: Run) => Promise<ReadOutput>;
  readonly readPages: (request: PagesRequest, fileNamed: FileFinder, run: Run) => Promise<PagesAnswer>;
  readonly joinCheck: (input: JoinInput, run: Run) => Promise<UrlList>;
  readonly findHarmsInWorker: (input: HarmsInput, run: Run) => Promise<Harms>;
  readonly planInWorker: (input: PlanInput) => Promise<EditPlan>;
}

export interface Model extends Omit<Surroundings, 'database'> {
  readonly desk: Desk;
  readonly autosave: Autosave;
  readonly shelf: Shelf;
  readonly copies: Copies;
  /** Work for the open draft. It ends when another is opened, so that its result cannot land there. */
  readonly jobs: Readonly<Record<'site' | 'import' | 'check' | 'page' | 'addresses' | 'live' | 'leaving', Job>>;
}

/** The user's work. The commands in the files beside this one each take a model. */
export function createModel({ database, ...surroundings }: Surroundings): Model {
  const { tab, notify } = surroundings;
  const desk = new Desk();
  const autosave = new Autosave(desk, database, tab, notify);
  followSite(desk);
  const jobs = {
    site: new Job(),
    import: new Job(),
    check: new Job(),
    page: new Job(),
    addresses: new Job(),
    live: new Job(),
    leaving: new Job(),
  };
  desk.on.leave.add(() => {
    const stopped = jobs.check.isRunning ? 'check of the pages' : jobs.import.isRunning && 'import';
    if (stopped)
      notify({ tone: 'info', message: `The ${stopped} was stopped, since it was for the draft that you left.` });
    for (const job of Object.values(jobs)) job.cancel();
  });
  const copies = new Copies(desk, autosave, database);
  keepSitesApart(desk, copies);
  return { ...surroundings, desk, autosave, copies, jobs, shelf: new Shelf(desk, autosave, database, tab, notify) };
}
