import type { Row } from '../row.ts';
import { readTime } from './read-time.ts';
import { mayBeUpgrade, type Fields, type LoggedRequest } from './request.ts';
import type { TargetReader } from './targets.ts';

/** Follows the reading of logs. Each string that it is given holds a chunk of the file in memory, so keep only an `ownCopy`. */
export interface LogListener {
  startLog?(): void;
  onRequest(request: LoggedRequest): void;
  /** Comes after the line's request, if it has one. */
  onLine?(line: string): void;
  /** Does not come for a file that is left out. */
  endLog?(name: string): void;
}

export interface LogOptions {
  readonly site?: string | null;
  readonly visits?: LogListener;
  /** Only `visits` is told of the requests. No URL is listed, and a file that is not a log is left out. */
  readonly onlyVisits?: boolean;
}

/** Makes a request of what was found on a line, tells `visits` of it, and gives its row for the list. */
export function rowReader({ originOf, pageOf }: TargetReader, visits?: LogListener): (fields: Fields) => Row {
  return (fields) => {
    const { method = 'GET', host, bytes, time, client, agent } = fields;
    const status = numberWithin(fields.status, 100, 599);
    const page = pageOf(fields);
    const isPage = 'path' in page;
    const request: LoggedRequest = {
      origin: isPage ? page.origin : originOf(host),
      path: isPage ? page.path : '',
      method,
      status,
      mayBeUpgrade: mayBeUpgrade(host, status),
      bytes: numberWithin(bytes, 0, Number.MAX_SAFE_INTEGER),
      time: time === undefined ? NaN : readTime(time, fields.date),
      client,
      agent: agent === '-' ? undefined : agent,
    };
    visits?.onRequest(request);
    return isPage ? rowOf(request) : page;
  };
}

export function rowOf({ origin, path, method, status, mayBeUpgrade, time }: LoggedRequest): Row {
  // The redirect after a form is not what a crawler gets, and 304 only says that the page has not changed.
  const isPageStatus = (method === 'GET' || /^(?:GET|HEAD)$/i.test(method)) && !mayBeUpgrade;
  return { origin, path, status: !isPageStatus ? undefined : status === 304 ? 200 : status, time };
}

/** Where the target is a whole `GET /a HTTP/1.1`, puts each part in its own field. */
export function splitRequestLine(fields: Fields | null): Fields | null {
  const line = fields?.target;
  if (!fields || !line || line[0] === '/' || !/^[A-Z]+ /.test(line)) return fields;
  const start = line.indexOf(' ');
  const end = line.lastIndexOf(' HTTP/');
  fields.method = line.slice(0, start);
  fields.target = line.slice(start + 1, end > start ? end : undefined).trimEnd();
  if (end > start) fields.protocol = line.slice(end + 1);
  return fields;
}

function numberWithin(written: string | undefined, least: number, most: number): number | undefined {
  const value = numberIn(written);
  return value >= least && value <= most ? value : undefined;
}

/** The same as `Number`, but quicker on the plain digits that nearly every line has. */
function numberIn(written = '-'): number {
  let value = 0;
  for (let at = 0; at < written.length; at++) {
    const digit = written.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9) return Number(written);
    value = value * 10 + digit;
  }
  return value;
}
