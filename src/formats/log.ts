import { readAddressText } from '../url/typed.ts';
import { NotAList } from './errors.ts';
import { filledLines } from './lines.ts';
import { readRow, rowsByLine, type FormatReader, type Row } from './row.ts';

interface Request {
  readonly target?: string;
  readonly query?: string;
  readonly method?: string;
  readonly host?: string;
  readonly status?: string;
}

/** Null for a line that holds no request. */
type LineFormat = (line: string) => Request | null;

const QUOTED_REQUEST = /(?:^|\s)"([A-Z]{3,10}) ([^"\\]*(?:\\.[^"\\]*)*)"(?:\s+(\d{3})\b)?/;
const PROTOCOL = / HTTP\/[\d.]+$/;
/** A host name before the client's address. */
const VIRTUAL_HOST = /^([\w.-]+\.[a-z]{2,}(?::\d+)?) [\da-f]*[.:][\da-f.:]+ /i;
const LOAD_BALANCER_STATUS = /^\S+(?: \S+){6,7} (\d{3}) \S+ \d+ \d+ "/;
const FIELDS = /^#Fields:/im;

/** What Cloudflare, Caddy, Traefik, Google Cloud, nginx and the W3C format call each part; the first present wins. */
const FIELD_NAMES: Record<keyof Request, readonly string[]> = {
  target: [
    'ClientRequestURI',
    'RequestPath',
    'requestUrl',
    'request_uri',
    'cs-uri-stem',
    'cs-uri',
    'request',
    'uri',
    'url',
    'path',
    'ClientRequestPath',
  ],
  query: ['cs-uri-query', 'args', 'query_string'],
  method: ['ClientRequestMethod', 'RequestMethod', 'requestMethod', 'request_method', 'cs-method', 'method'],
  host: ['ClientRequestHost', 'RequestHost', 'x-host-header', 'cs-host', 'cs(Host)', 'http_host', 'host'],
  status: ['EdgeResponseStatus', 'DownstreamStatus', 'sc-status', 'status'],
};

export function logReader(head: string): FormatReader | null {
  const lines = filledLines(head);
  // Probes and health checks can outnumber the requests for pages.
  const isUsual = (read: LineFormat): boolean =>
    lines.filter((line) => /^(?:\/|http)/.test(read(line)?.target ?? '')).length * 10 > lines.length;
  const read = FIELDS.test(head) ? w3cFormat() : [readJsonLine, readCommonLine].find(isUsual);
  if (!read && /^\s*(?:(?:\[\s*)?\{\s*|\[)"/.test(head)) throw new NotAList({ kind: 'json' });
  if (!read) return null;
  const readLine = (line: string): Row | Row[] => {
    const request = read(line);
    return request ? rowOf(request) : line.startsWith('#') ? [] : { problem: 'no-request', text: line };
  };
  return { rows: (text) => rowsByLine(text, readLine), describe: () => ({ format: 'log' }) };
}

function rowOf({ target = '', query, method = 'GET', host, status }: Request): Row {
  if (!/^(?:\/|https?:)/i.test(target)) return { problem: 'no-page', text: target };
  const row = readRow(query && !target.includes('?') ? `${target}?${query.replace(/^\?/, '')}` : target);
  if (!('path' in row)) return row;
  // A server behind a proxy logs a scheme and port that visitors never see, so only the name is kept.
  const site = row.origin === '' && host ? readAddressText(`//${host.replace(/:\d+$/, '')}`) : row;
  // The redirect after a form is not what a crawler gets, and 304 only says that the page has not changed.
  const answered = method === 'GET' || method === 'HEAD' ? Number(status === '304' ? 200 : status) : 0;
  return {
    origin: 'origin' in site ? site.origin : '',
    path: row.path,
    status: answered >= 100 && answered < 600 ? answered : undefined,
  };
}

/** Apache, nginx and the many that copy them. */
function readCommonLine(line: string): Request | null {
  const [, method, request, status] = QUOTED_REQUEST.exec(line) ?? [];
  if (request === undefined) return null;
  const target = request.replace(PROTOCOL, '').replace(/\\(?:x([\da-f]{2})|(["\\]))/gi, unescapeByte);
  return { method, target, host: VIRTUAL_HOST.exec(line)?.[1], status: status ?? LOAD_BALANCER_STATUS.exec(line)?.[1] };
}

function unescapeByte(_escape: string, hex: string | undefined, character: string): string {
  return hex === undefined ? character : hex < '80' ? decodeURIComponent(`%${hex}`) : `%${hex}`;
}

function readFields(valueOf: (name: string) => unknown): Request | null {
  const field = (part: keyof Request): string | undefined => {
    for (const name of FIELD_NAMES[part]) {
      const value = valueOf(name);
      if (typeof value === 'number' || (typeof value === 'string' && value !== '' && value !== '-'))
        return String(value);
    }
    return undefined;
  };
  const target = field('target');
  if (target === undefined) return null;
  const request = {
    target,
    query: field('query'),
    method: field('method'),
    host: field('host'),
    status: field('status'),
  };
  const whole = PROTOCOL.test(target) ? readCommonLine(`"${target}"`) : null;
  return whole ? { ...request, target: whole.target, method: whole.method } : request;
}

function readJsonLine(line: string): Request | null {
  if (!line.startsWith('{')) return null;
  try {
    const record = JSON.parse(line) as Record<string, Record<string, unknown> | undefined>;
    return readFields((name) => record.request?.[name] ?? record.httpRequest?.[name] ?? record[name]);
  } catch {
    return null;
  }
}

/** IIS and CloudFront. A `#Fields:` line gives the order, and may change it further down. */
function w3cFormat(): LineFormat {
  let positions = new Map<string, number>();
  return (line) => {
    if (FIELDS.test(line))
      positions = new Map(
        line
          .replace(FIELDS, '')
          .trim()
          .split(/\s+/)
          .map((name, at) => [name, at]),
      );
    if (line.startsWith('#')) return null;
    // CloudFront encodes the percent sign of each escape once more.
    const text = positions.has('x-edge-location') ? line.replace(/%25(?=[\da-f]{2})/gi, '%') : line;
    const cells = text.includes('\t') ? text.split('\t') : text.match(/"[^"]*"|\S+/g)!;
    return readFields((name) => cells[positions.get(name) ?? -1]?.replace(/^"(.*)"$/, '$1'));
  };
}
