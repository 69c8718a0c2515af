import { InputError, orRefusal } from '../base/input-error.ts';
import { MAX_ROBOTS_BYTES, READ_BYTES } from '../base/limits.ts';
import { readRobotsFile, type RobotsFile } from '../robots/file.ts';
import { robotsAddress } from '../url/coverage.ts';
import { code, count, formatBytes } from '../base/wording.ts';
import { readAddress } from '../url/site.ts';
import { FetchFailure, headerOf, type FetchedPage, type Fetcher } from './fetching.ts';

type Content =
  /** `html`: a web page came with a success status, so crawlers read that. */
  | { readonly kind: 'file' | 'html'; readonly page: FetchedPage; readonly file: RobotsFile }
  /** `missing`: the site has no file. `withheld`: the browser may not read it. `failed`: it cannot be known. */
  | { readonly kind: 'missing' | 'withheld' | 'failed' };

type Reading = Content & {
  /** What happened. */
  readonly summary: string;
  /** What crawlers make of it. */
  readonly notes: readonly string[];
};

export type SiteRobots = Reading & {
  readonly origin: string;
  readonly url: string;
  readonly status: number | 'timeout' | null;
};

/** RFC 9309 section 2.3.1.2. */
const REDIRECTS_FOLLOWED = 5;
const ALL_ALLOWED = 'Crawlers take this as no robots.txt at all, and may crawl every page.';
const ALL_BLOCKED =
  'A crawler that gets the same must treat the whole site as blocked. Google stops crawling for 12 hours, then goes by its last good copy for up to 30 days. Amazon, and reportedly Yandex, crawl as if there were no file.';
const GIVES_UP = 'Google gives up after five redirects and crawls as if there were no file. Other crawlers may too.';
const MAY_DIFFER = 'A firewall may be turning away only Robotsmith, so crawlers may get another answer.';
const STARTS_AS_HTML = /^\s*<(?:!doctype|!--|\?xml|html|head|body|script|meta|title|h1|div|p\b)/i;
const HOLDS_GROUP = /^[ \t]*user-agent[ \t]*:/im;

/** Fetches the robots.txt that governs a typed address, and tells what crawlers would make of the answer. */
export async function loadRobots(typed: string, fetchPage: Fetcher, signal?: AbortSignal): Promise<SiteRobots> {
  const { origin, pathname } = readAddress(typed);
  const url = robotsAddress(origin);
  const reading = await fetchPage(url, { signal }).then(
    (page) => ({ ...readAnswer(page), status: page.status }),
    readFailure,
  );
  const misplaced = /\/robots\.txt$/i.test(pathname) && pathname !== '/robots.txt';
  const rootOnly = `Crawlers look only for ${code('/robots.txt')} at the root of a site, so ${code(pathname)} has no effect.`;
  return { ...reading, origin, url, notes: misplaced ? [rootOnly, ...reading.notes] : reading.notes };
}

function readFailure(error: unknown): Reading & Pick<SiteRobots, 'status'> {
  if (!(error instanceof FetchFailure)) throw error;
  const notes = { timeout: [ALL_BLOCKED], unreachable: [ALL_BLOCKED], redirects: [GIVES_UP], refused: [], browser: [] };
  return {
    kind: error.reason === 'browser' ? 'withheld' : 'failed',
    summary: error.message,
    notes: notes[error.reason],
    status: error.reason === 'timeout' ? 'timeout' : null,
  };
}

function readAnswer(page: FetchedPage): Reading {
  const hops = page.redirects.length;
  if (hops > REDIRECTS_FOLLOWED) {
    return { kind: 'failed', summary: `The file is ${count(hops, 'redirect')} away.`, notes: [GIVES_UP] };
  }
  const reading = page.status >= 200 && page.status < 300 ? readBody(page) : readStatus(page.status);
  return hops === 0 ? reading : { ...reading, notes: [...reading.notes, redirectNote(page)] };
}

function redirectNote({ redirects, url }: FetchedPage): string {
  const statuses = redirects.flatMap(({ status }) => status ?? []).join(', ');
  return `The request was redirected${statuses && ` (${statuses})`} to ${code(url)}. Crawlers follow up to five redirects, and apply what they find to the site that they first asked.`;
}

function readStatus(status: number): Reading {
  const failed = (summary: string, ...notes: string[]): Reading => ({ kind: 'failed', summary, notes });
  if (status === 404 || status === 410) {
    return { kind: 'missing', summary: `The site has no robots.txt (${status}).`, notes: [ALL_ALLOWED] };
  }
  if (status === 429) {
    const asServerError = 'Google does not take this as a missing file, and reportedly pauses as for a server error.';
    return failed('The site answered 429, too many requests.', asServerError, MAY_DIFFER);
  }
  if (status === 401 || status === 403) {
    const exception = status === 403 ? ' MJ12bot is reported to stay away.' : '';
    const effect = `This does not keep crawlers out: Google and most others take it as no robots.txt, and may crawl every page.${exception}`;
    return failed(`The site denied access to its robots.txt (${status}).`, effect, MAY_DIFFER);
  }
  if (status >= 500) return failed(`The site answered with a server error (${status}).`, ALL_BLOCKED);
  if (status >= 400) return failed(`The site refused the request (${status}).`, ALL_ALLOWED, MAY_DIFFER);
  return failed(`The site answered ${status}, with no file and no address to go on to.`);
}

function readBody(page: FetchedPage): Reading {
  const tooLong = `Google reads only the first ${formatBytes(READ_BYTES)}. Yandex is reported to ignore a larger file altogether.`;
  if (page.truncated) {
    const summary = `The file is over ${formatBytes(MAX_ROBOTS_BYTES)}, the limit for a robots.txt.`;
    return { kind: 'failed', summary, notes: [tooLong] };
  }
  const file = orRefusal(() => readRobotsFile(page.body));
  if (file instanceof InputError) {
    return { kind: 'failed', summary: 'The site sent binary data in place of a robots.txt.', notes: [] };
  }

  const type = headerOf(page, 'content-type')?.split(';', 1).join('').trim().toLowerCase();
  const isMarkup = type === 'text/html' && file.text.includes('</') && !HOLDS_GROUP.test(file.text);
  if (isMarkup || STARTS_AS_HTML.test(file.text)) {
    const effect = 'Google keeps any valid lines in it and ignores the rest, so most likely every page may be crawled.';
    return { kind: 'html', page, file, summary: 'The site sent a web page in place of a robots.txt.', notes: [effect] };
  }
  const notes = [];
  if (file.encoding.startsWith('utf-16')) notes.push('It is served as UTF-16, in which crawlers find no rules.');
  if (page.body.length > READ_BYTES) notes.push(tooLong);
  if (type && type !== 'text/plain') notes.push(`It is served as ${code(type)}. The standard asks for \`text/plain\`.`);
  return {
    kind: 'file',
    page,
    file,
    summary: `Loaded the site's robots.txt (${formatBytes(page.body.length)}).`,
    notes,
  };
}
