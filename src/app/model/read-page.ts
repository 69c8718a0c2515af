import { InputError, messageOf, orRefusal } from '../../base/input-error.ts';
import { say, type Message } from '../../base/message.ts';
import type { FetchedPage } from '../../fetch/fetching.ts';
import { readPasted, readResponse, type PageReading, type Served } from '../../meta/read/read.ts';
import { URL_PROBLEMS } from '../../url/known-url.ts';
import { withoutPasswords } from '../../url/passwords.ts';
import { addressOn } from '../../url/site.ts';
import { readTypedUrl } from '../../url/typed.ts';
import { selectSite } from './derived.ts';
import type { Model } from './model.ts';
import { noPage, type OpenDraft, type ReadPage } from './open-draft.ts';

/** Reads pasted tags or headers. The form stays as it is. */
export function pastePage({ desk, jobs }: Model, pasted: string): void {
  jobs.page.cancel();
  const reading = pasted.trim() === '' ? null : orRefusal(() => readPasted(pasted));
  const outcome = reading instanceof InputError ? { problem: reading.wording } : { reading };
  desk.pass({ page: { ...noPage, pasted, form: desk.draft.meta, ...outcome } });
}

/** Fetches the form's page and reads its tags. The form stays as it is. */
export async function fetchAndReadPage({ desk, jobs, fetchPage }: Model): Promise<void> {
  const { pageUrl } = desk.draft.meta;
  const { pasted } = desk.state.passing.page;
  const site = selectSite(desk.state);
  desk.pass({ page: { ...noPage, pasted } });
  const ending = await jobs.page.run(async ({ signal }) => {
    const url = readTypedUrl(pageUrl, site);
    if ('problem' in url) throw new InputError(`${URL_PROBLEMS[url.problem]}.`);
    const address = addressOn(site, url);
    if (address === null) throw new InputError('Give the page’s whole address, or set the site’s address above.');
    const page = await fetchPage(address, { signal });
    return { reading: readFetched(page), caveats: caveatsOf(page, pageUrl), fetchedFrom: pageUrl };
  });
  if (ending.status === 'done') desk.pass({ page: { ...noPage, ...ending.result, form: desk.draft.meta } });
  if (ending.status === 'failed') {
    const problem = say`${messageOf(ending.error)} You can paste the page’s source or headers instead.`;
    desk.pass({ page: { ...noPage, pasted, problem } });
  }
}

export function copyPageToForm({ desk }: Model): void {
  const { page } = desk.state.passing;
  desk.change('copying the page’s choices', { meta: { ...desk.draft.meta, ...page.reading?.form } });
  desk.pass({ page: { ...page, form: desk.draft.meta } });
}

/** The page that was read. One that was fetched goes when its address does. */
export function selectPage({ draft: { meta }, passing: { page } }: OpenDraft): ReadPage {
  return page.fetchedFrom === null || isAt(page, meta.pageUrl) ? page : noPage;
}

/** Whether it was read for this address, or its redirects ended there. */
function isAt({ fetchedFrom, form, reading }: ReadPage, pageUrl: string): boolean {
  return pageUrl !== '' && [fetchedFrom ?? form?.pageUrl, reading?.served.redirectedTo.at(-1)].includes(pageUrl);
}

/** What that page says, for as long as the form's choices have not changed since. */
export function selectReading(state: OpenDraft): PageReading | null {
  const { form, reading } = selectPage(state);
  const { allRobots, bots } = state.draft.meta;
  return form?.allRobots === allRobots && form.bots === bots ? reading : null;
}

/** How the form's address is served. Other choices do not change that, so it lasts as long as the address. */
export function selectServed(state: OpenDraft): Served | null {
  const page = selectPage(state);
  return (isAt(page, state.draft.meta.pageUrl) ? page.reading : selectReading(state))?.served ?? null;
}

function readFetched({ url, status, headers, redirects, body, allHeaders }: FetchedPage): PageReading {
  const redirectedTo = [...redirects.map((redirect) => redirect.url), url].slice(1);
  // Tags and directives are ASCII, so the page's own encoding does not matter.
  return readResponse({ status, headers, redirectedTo }, new TextDecoder().decode(body), !allHeaders);
}

function caveatsOf({ redirects, allHeaders }: FetchedPage, typed: string): Message[] {
  return [
    withoutPasswords(typed) !== typed &&
      'The name and password in the address were left out: crawlers have none to give.',
    redirects.some(({ status }) => status === null) &&
      'A browser tells only where redirects end, so any address on the way is unchecked. `curl -IL` shows each.',
    !allHeaders &&
      'A browser hides most headers from other sites, so an `X-Robots-Tag` may be missing here. To be sure, paste the output of `curl -I`.',
  ].filter((caveat) => caveat !== false);
}
