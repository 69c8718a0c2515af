import type { Message } from '../base/message.ts';

/** What an HTTP status does to a page, whatever its tags say. */
export interface StatusEffect {
  /** The answer to "Listed". */
  readonly listed: string;
  readonly why: Message;
}

const TEMPORARY_REDIRECTS = [302, 303, 307];
/** What a site often answers to a tool, or to the HEAD request of `curl -I`, and not to a crawler. */
const TOOL_REFUSALS = [403, 405, 429];

/** Null where the page is read. It follows Google's account of status codes, which is taken to hold for the others. */
export function effectOfStatus(status: number | null): StatusEffect | null {
  // A 304 stands for the page as it was.
  if (status === null || status === 304 || (status < 300 && status !== 204)) return null;
  const answers = `The address answers ${status}`;
  const doubt = TOOL_REFUSALS.includes(status) ? ' Crawlers may be given another answer than you were.' : '';
  if (status >= 500 || status === 429) {
    return {
      listed: `No, if the ${status} lasts`,
      why: `${answers}, so engines ignore its tags. A listed page stays for a time, and is dropped if that goes on.${doubt}`,
    };
  }
  if (status >= 400 || status === 204) {
    return { listed: `No (${status})`, why: `${answers}, so engines do not list it, whatever its tags say.${doubt}` };
  }
  const kept = TEMPORARY_REDIRECTS.includes(status)
    ? ' As the redirect is temporary, they may show it under this address.'
    : '';
  return {
    listed: `No, redirects (${status})`,
    why: `${answers}, so engines go by the page that it leads to.${kept} Read that page, or use \`curl -IL\`.`,
  };
}
