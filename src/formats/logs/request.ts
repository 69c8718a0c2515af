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
  /** Where `time` is only the time of day. */
  date?: string;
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
  /** The User-Agent header as written, perhaps with a plus or `%20` for each space. `robotNamed` reads it. */
  readonly agent: string | undefined;
}

export function mayBeUpgrade(host: string | undefined, status: number | undefined): true | undefined {
  return (host?.endsWith(':80') && [301, 302, 307, 308].includes(status ?? 0)) || undefined;
}

/** The first address of a chain of proxies, without its port. */
export function readClient(written: string): string {
  if (!/[ ,:]/.test(written)) return written;
  const first = written.split(',', 1)[0]!.trim();
  return (/^\[(.*)\](?::\d+)?$/.exec(first) ?? /^([^:]*):\d+$/.exec(first))?.[1] ?? first;
}
