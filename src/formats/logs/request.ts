import type { KnownUrl } from '../../url/known-url.ts';

/** What a layout finds on a line, each part as it is written. */
export interface Fields {
  /** A path, a full URL, or a whole request line such as `GET /a HTTP/1.1`. */
  target?: string;
  query?: string;
  method?: string;
  protocol?: string;
  host?: string;
  status?: string;
  bytes?: string;
  time?: string;
  client?: string;
  agent?: string;
  /** A line of a server's error log. It may quote a request, but that is not one more. */
  isError?: boolean;
}

/** Null for a line of another layout. */
export type Layout = (line: string) => Fields | null;

/** One request in a log. What the log does not record is undefined. The path is empty if it names no page of the site. */
export interface LoggedRequest extends Pick<KnownUrl, 'origin' | 'path'> {
  readonly method: string;
  readonly status: number | undefined;
  /** Set for a redirect on port 80, which most often leads to the same page over HTTPS. */
  readonly mayBeUpgrade?: true;
  readonly bytes: number | undefined;
  /** In milliseconds since 1970, or NaN. */
  readonly time: number;
  /** As written, perhaps with a port or further hops. `readClient` reads it. */
  readonly client: string | undefined;
  /** The User-Agent header. */
  readonly agent: string | undefined;
}

export function mayBeUpgrade(host: string | undefined, status: number | undefined): true | undefined {
  return (host?.endsWith(':80') && [301, 302, 307, 308].includes(status ?? 0)) || undefined;
}

const MONTHS = 'janfebmaraprmayjunjulaugsepoctnovdec';
const USUAL = /^[0-3]\d\/[A-Z][a-z]{2}\/\d{4}:[0-2]\d:[0-5]\d:[0-6]\d [+-]\d{4}$/;
const DAY_FIRST = /^(\d\d?)\/([a-z]{3})\/(\d{4})[: ]/i;
const YEAR_FIRST = /^(\d{4})[-/](\d\d)[-/](\d\d)[T ](\d\d:\d\d:\d\d(?:\.\d+)?) ?(?:([+-]\d\d):?(\d\d))?/;

/** Milliseconds since 1970, or NaN. A time without a zone is taken as UTC. */
export function readTime(written: string): number {
  if (USUAL.test(written)) return readUsualTime(written);
  if (/^\d{10,19}(?:\.\d+)?$/.test(written)) {
    // Seconds have ten digits; milliseconds, microseconds and nanoseconds each have three more.
    return Number(written.replace('.', '').padEnd(13, '0').slice(0, 13));
  }
  const text = written.replace(DAY_FIRST, (_, day: string, name: string, year: string) => {
    const month = String(MONTHS.indexOf(name.toLowerCase()) / 3 + 1);
    return `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}T`;
  });
  const [, year, month, day, clock, hours = '+00', minutes = '00'] = YEAR_FIRST.exec(text) ?? [];
  return year ? Date.parse(`${year}-${month}-${day}T${clock}${hours}:${minutes}`) : NaN;
}

/** A log's lines share their day, so that is read only when it changes. */
let lastDay = { key: NaN, start: NaN };

/** `01/Dec/2026:10:00:00 +0100`, as on nearly every line of nearly every log. */
function readUsualTime(text: string): number {
  const month = (text.charCodeAt(3) * 128 + text.charCodeAt(4)) * 128 + text.charCodeAt(5);
  const key = ((twoDigits(text, 7) * 100 + twoDigits(text, 9)) * 100 + twoDigits(text, 0)) * 128 ** 3 + month;
  if (key !== lastDay.key) lastDay = { key, start: readTime(`${text.slice(0, 12)}00:00:00`) };
  const zone = (twoDigits(text, 22) * 60 + twoDigits(text, 24)) * (text[21] === '-' ? -1 : 1);
  return lastDay.start + ((twoDigits(text, 12) * 60 + twoDigits(text, 15) - zone) * 60 + twoDigits(text, 18)) * 1000;
}

function twoDigits(text: string, at: number): number {
  return (text.charCodeAt(at) - 48) * 10 + text.charCodeAt(at + 1) - 48;
}

/** The first address of a chain of proxies, without its port. */
export function readClient(written: string): string {
  if (!/[ ,:]/.test(written)) return written;
  const first = written.split(',', 1)[0]!.trim();
  return (/^\[(.*)\](?::\d+)?$/.exec(first) ?? /^([^:]*):\d+$/.exec(first))?.[1] ?? first;
}
