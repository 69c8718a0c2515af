import { create } from 'zustand';
import { InputError, messageOf } from '../../../base/input-error.ts';
import type { MetaForm } from '../../../meta/form.ts';
import { readPasted, readResponse, type PageReading } from '../../../meta/read/read.ts';
import { splitUrl } from '../../../url/request-path.ts';
import { code } from '../../../base/wording.ts';
import { currentForm, updateForm } from './form-state.ts';

/** A page that was pasted or fetched. It is not saved: only the choices that it fills in are. */
interface ReadingState {
  readonly isOpen: boolean;
  readonly pasted: string;
  readonly isFetching: boolean;
  readonly problem: string | null;
  readonly reading: PageReading | null;
  /** How the page was fetched, where that bears on the answer. */
  readonly caveats: readonly string[];
  /** The user's own choices, from before a reading replaced them. */
  readonly replaced: PageReading['form'] | null;
}

const NOTHING_READ = { pasted: '', isFetching: false, problem: null, reading: null, caveats: [] };

export const useReading = create<ReadingState>(() => ({ ...NOTHING_READ, isOpen: false, replaced: null }));

let fetching: AbortController | undefined;

/** Whether the form still holds just what the reading put there. */
export function isAsRead(form: MetaForm, reading: PageReading | null): reading is PageReading {
  return form.allRobots === reading?.form.allRobots && form.bots === reading.form.bots;
}

/** The choices that the last reading filled in, which are not the user's own to go back to. */
let filledIn: PageReading | null = null;

function fillIn(reading: PageReading, caveats: readonly string[] = []): void {
  const form = currentForm();
  if (!isAsRead(form, filledIn)) useReading.setState({ replaced: { allRobots: form.allRobots, bots: form.bots } });
  filledIn = reading;
  updateForm(reading.form);
  useReading.setState({ reading, caveats, isFetching: false });
}

function start(state: Partial<ReadingState>): void {
  fetching?.abort();
  useReading.setState({ ...NOTHING_READ, ...state });
}

export function paste(pasted: string): void {
  start({ pasted });
  try {
    if (pasted.trim() !== '') fillIn(readPasted(pasted));
  } catch (error) {
    useReading.setState({ problem: messageOf(error) });
  }
}

export function restoreChoices(): void {
  updateForm(useReading.getState().replaced ?? {});
  start({ replaced: null });
}

export async function fetchAndRead(url: string, site: string | null): Promise<void> {
  start({ isOpen: true, isFetching: true, pasted: useReading.getState().pasted });
  const { signal } = (fetching = new AbortController());
  try {
    const { host, path } = splitUrl(url);
    if (!host && !site) throw new InputError('Give the page’s whole address, or set the site’s address above.');
    const { fetchPage } = await import('../../model/site/fetch-page.ts');
    const page = await fetchPage(host ? url : site + path, { signal });
    if (signal.aborted) return;
    // Tags and directives are ASCII, so the page's own encoding does not matter.
    const reading = readResponse(page.headers, new TextDecoder().decode(page.body));
    const caveats = [
      page.redirects.length > 0 && `The address redirects, so this is what ${code(page.url)} says.`,
      page.status >= 300 && `The server answered ${page.status}, so this is its error page, which engines do not list.`,
      !page.allHeaders &&
        'A browser hides most headers from other sites, so an `X-Robots-Tag` may be missing here. To be sure, paste ' +
          'the output of `curl -I`.',
    ];
    useReading.setState({ pasted: '' });
    fillIn(
      reading,
      caveats.filter((caveat) => caveat !== false),
    );
  } catch (error) {
    const advice = 'You can paste the page’s source or headers instead.';
    if (!signal.aborted) useReading.setState({ isFetching: false, problem: `${messageOf(error)} ${advice}` });
  }
}
