import { InputError, messageOf } from '../../../base/input-error.ts';
import { sentences } from '../../../base/message.ts';
import { count } from '../../../base/wording.ts';
import { replaceWhole } from '../../../edit/text-edit.ts';
import { isPublished } from '../../../fetch/site/folder.ts';
import { sitemapsIn } from '../../../fetch/sitemaps.ts';
import { requestPath } from '../../../url/request-path.ts';
import { readAddress } from '../../../url/site.ts';
import type { Baseline } from '../baseline.ts';
import { selectRobots, selectSite, selectSiteFacts } from '../derived.ts';
import { isSamePart, newId, type Draft, type ImportedList, type Parts } from '../draft.ts';
import { setBaseline } from '../editing.ts';
import { hasExampleUrls, isExample, withoutExample } from '../example.ts';
import type { Job, Run } from '../jobs/job.ts';
import { filesOf, keepRecipe } from '../lists/import-lists.ts';
import { preparePages } from '../lists/site-pages.ts';
import type { Model } from '../model.ts';
import { cleanDraft, contextOf } from '../opening/context.ts';
import { openDraft } from '../opening/drafts.ts';
import { sourceOf, type Source } from '../opening/open-source.ts';
import type { PageCheck } from './page-check.ts';
import type { LiveChoices, PagesRequest } from './read-pages.ts';

/** For a draft whose site is set. An address with a path is a page to start from, besides the home page. */
export function checkSite(model: Model, choices: LiveChoices = {}): Promise<void> {
  const { origin: site, href } = readAddress(model.desk.draft.site);
  const path = requestPath(href);
  const request = { ...choices, site, start: path === '/robots.txt' ? undefined : path };
  return check(model, request, { source: new URL(choices.preview ?? site).host, choices });
}

/** `chosen` is what a folder picker gives: each file knows its path, which starts with the folder's name. */
export function checkFolder(model: Model, chosen: readonly File[]): Promise<void> {
  const folder = chosen[0]!.webkitRelativePath.split('/', 1).join('');
  const files = new Map<string, File>();
  for (const file of chosen) {
    const name = file.webkitRelativePath.slice(folder.length + 1);
    if (name.split('/').every(isPublished)) files.set(name, file);
  }
  return check(
    model,
    { site: selectSite(model.desk.state), folder, names: new Set(files.keys()) },
    { source: folder },
    files,
  );
}

/** Nothing is kept of a check that fails or is cancelled: half a site would pass for the whole. */
async function check(
  model: Model,
  request: PagesRequest,
  about: Pick<PageCheck, 'source' | 'choices'>,
  files = new Map<string, File>(),
): Promise<void> {
  const { desk, jobs, readPages } = model;
  desk.pass({ checkRefusal: null });
  const ending = await jobs.check.run(async (run) => {
    const moreSitemaps = isExample(desk.draft) ? [] : sitemapsIn(selectRobots(desk.state));
    const answer = await readPages({ ...request, moreSitemaps }, async (name) => files.get(name)!, run);
    if ('refusal' in answer) throw new InputError(answer.refusal);
    run.report({ done: answer.reading.read, total: answer.reading.read });
    return listWith(model, { ...answer, ...about, at: Date.now() }, run);
  });
  if (ending.status === 'failed') desk.pass({ checkRefusal: messageOf(ending.error) });
  if (ending.status === 'done') await applyCheck(model, ending.result);
}

/** The draft's list with this check in place of any other. The list may change meanwhile, and is then joined anew. */
async function listWith(
  { desk, jobs, joinCheck }: Model,
  found: Omit<PageCheck, 'files' | 'filesBefore'>,
  { signal }: Run,
): Promise<ImportedList> {
  for (;;) {
    await untilEnded(jobs.import);
    signal.throwIfAborted();
    const { list } = desk.draft;
    const [files, results] = [filesOf(list), list?.results ?? []];
    const check = { ...found, files, filesBefore: results.length };
    const overlay = { reading: found.reading, filesBefore: results.length, results };
    const joined = files && (await joinCheck({ files, overlay }, { signal, report() {} }));
    const urls = joined ?? found.reading.urls;
    await preparePages(urls, selectSite(desk.state), { signal });
    if (list === desk.draft.list && !jobs.import.isRunning)
      return keepRecipe(list, { ...list, id: newId(), urls, results, check });
  }
}

/** Resolves once the job has ended and its result has been taken in. */
async function untilEnded({ isRunning, progress }: Job): Promise<void> {
  if (!isRunning) return;
  await new Promise<void>((resolve) => {
    const stop = progress.subscribe((now) => {
      if (now) return;
      stop();
      setTimeout(resolve);
    });
  });
}

async function applyCheck(model: Model, list: ImportedList): Promise<void> {
  const { desk, notify } = model;
  const { draft } = desk;
  const found = list.check!;
  const { read, left } = found.reading;
  // The example says nothing of this site, so the pages must not be judged by it.
  const leavesExample = isExample(draft);
  const { text, ...facts } = sourceIn(found);
  const parts: Parts = {
    ...(leavesExample && { ...withoutExample(draft), ...facts }),
    ...(hasExampleUrls(draft) && { urls: '' }),
    list,
  };
  desk.change('checking the pages', parts, leavesExample ? replaceWhole(draft.text, text) : []);
  const isOutdated = selectSiteFacts(desk.state) !== undefined && isOldCopy(desk.draft, found);
  if (isOutdated) await openAsDraft(model, found);
  notify({
    tone: 'done',
    isAboutDraft: true,
    message: sentences(
      `Checked ${count(read, 'URL')}${left > 0 ? `, and left ${count(left, 'more', 'more')} unchecked` : ''}.`,
      'Any faults are under Problems.',
      isOutdated && 'The site’s robots.txt has changed, so the new one is open. The earlier one is in Recent.',
      leavesExample &&
        (found.robots
          ? 'The site’s own robots.txt has replaced the example.'
          : 'The site has no robots.txt, so an empty file has replaced the example.'),
    ),
  });
}

function baselineSourceOf({ source, choices }: PageCheck): Baseline['source'] {
  const isLive = choices !== undefined && choices.preview === undefined;
  return isLive ? { kind: 'live', name: source } : { kind: 'chosen', name: `${source}/robots.txt` };
}

function sourceIn(check: PageCheck): Pick<Source, 'text' | 'baseline' | 'file'> {
  const from = baselineSourceOf(check);
  if (!check.robots)
    return {
      text: '',
      file: null,
      baseline: { text: '', source: { kind: from.kind === 'live' ? 'no-live-file' : 'empty' } },
    };
  const { text, baseline, file } = sourceOf('robots.txt', check.robots, from);
  return { text, baseline, file };
}

/** Whether the robots.txt that was found is neither the editor's text nor the one that it is an edit of. */
export function foundOtherFile({ text, baseline }: Pick<Draft, 'text' | 'baseline'>, check: PageCheck): boolean {
  const found = sourceIn(check);
  return found.text.trimEnd() !== text.trimEnd() && found.baseline.text.trimEnd() !== baseline.text.trimEnd();
}

/** Whether the editor holds an unedited robots.txt from the same place, which would hide new faults and show mended ones. */
function isOldCopy(draft: Draft, check: PageCheck): boolean {
  const { text, baseline, disk } = draft;
  const from = baselineSourceOf(check);
  const isFromThere =
    isSamePart(baseline.source, from) || (baseline.source.kind === 'no-live-file' && from.kind === 'live');
  return isFromThere && !disk && text === baseline.text && foundOtherFile(draft, check);
}

export function compareWithFound(model: Model, check: PageCheck): void {
  setBaseline(model, sourceIn(check).baseline);
}

/** Opens the robots.txt that was found as another draft, with the same pages. */
async function openAsDraft(model: Model, check: PageCheck): Promise<void> {
  await openDraft(model, 'opening the file', { ...cleanDraft, ...contextOf(model.desk.draft), ...sourceIn(check) });
}

export async function openFound(model: Model, check: PageCheck): Promise<void> {
  await openAsDraft(model, check);
  model.notify({ tone: 'done', message: 'Opened the site’s robots.txt. Your earlier text is in Recent.' });
}

/** Leaves the imported files as they were before any check. */
export async function forgetCheck({ desk, notify }: Model): Promise<void> {
  const { list } = desk.draft;
  const urls = filesOf(list);
  if (urls) await preparePages(urls, selectSite(desk.state));
  if (list !== desk.draft.list) return;
  desk.change('removing the check', {
    list: urls && keepRecipe(list, { ...list!, id: newId(), urls, check: undefined }),
  });
  notify({ tone: 'done', message: 'What the check found is removed. Undo brings it back.' });
}
