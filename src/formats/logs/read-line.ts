import { LAYOUTS } from './layouts.ts';
import { fieldsAmong } from './named-fields.ts';
import type { Fields } from './request.ts';

const { raw } = String;
const ISO_TIME = raw`\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-][\d:]+)?`;
const PROGRAM = raw`(?:[\w.-]+ )?[\w./-]+(?:\[[^\]]*\])?: `;

/** What is put before a server's own line. The one group of each, where it has one, is the time. */
const WRAPPERS = [
  // Kubernetes and `docker logs --timestamps`; rsyslog, journalctl and Heroku
  raw`(${ISO_TIME}) (?:std(?:out|err) [FP] |${PROGRAM})?`,
  // syslog as in RFC 3164, whose time has no year
  raw`(?:<\d+>)?[A-Z][a-z]{2} [ \d]?\d [\d:.]{8,15} ${PROGRAM}`,
  // syslog as in RFC 5424
  raw`(?:\d+ )?<\d+>1 (\S+)(?: \S+){4} (?:- |(?:\[[^\]=]*=[^\]]*\])+ )?`,
  // Docker Compose, nginx-proxy and `kubectl logs --prefix`
  raw`[a-z][\w-]*(?:\.\d+)? +\|(?: |\x1b\[0m)|\[pod/\S+\] `,
  // A terminal's colour
  raw`\x1b\[[\d;]*m`,
  // Caddy's console format
  raw`(\d{4}/\d\d/\d\d [\d:.]+)\s[^{]{0,200}\s(?=\{)`,
];
const WRAPPER = new RegExp(`^(?:${WRAPPERS.join('|')})`);

/** Where Docker, log shippers, journald and Google Cloud put the line that they carry. */
const CARRIED = ['log', 'message', 'MESSAGE', 'textPayload', 'msg'];
/** The groups of fields in ECS and pino, whose names are joined with dots. */
const GROUP = /^(?:url|http(?:\.request|\.response(?:\.body)?)?|user_agent|client|source|re[qs](?:\.headers)?)$/;
const DEEPEST = 4;

type JsonRecord = Readonly<Record<string, unknown>>;

/** The request on a line of any layout, however it is wrapped. */
export function readLine(line: string, depth = 0): Fields | null {
  if (depth > DEEPEST) return null;
  const record = line.startsWith('{') ? parseJson(line) : null;
  if (record) return readRecord(record, depth);
  const wrapper = WRAPPER.exec(line);
  if (wrapper)
    return withTime(readLine(line.slice(wrapper[0].length).trimStart(), depth + 1), {
      time: wrapper.slice(1).join(''),
    });
  for (const layout of LAYOUTS) {
    const fields = layout(line);
    if (fields) return fields;
  }
  return null;
}

/** How much of the line's start is a wrapper's. */
export function wrapperLength(line: string): number {
  return WRAPPER.exec(line)?.[0].length ?? 0;
}

function readRecord(record: JsonRecord, depth: number): Fields | null {
  // Beside Vercel's `proxy`, the path is the route that answered, which nobody asked for.
  if ('deploymentId' in record && !record.proxy) return null;
  // Caddy's error log repeats the request.
  if ('err_id' in record) return { isError: true };
  // pino-http repeats the request on each line that the program writes while it answers.
  if (isRecord(record.req) && 'id' in record.req && !record.res) return null;
  const fields = fieldsIn(record);
  // In the records that Fluentd makes of Apache's and nginx's lines, `host` is the visitor.
  if ('code' in record && 'user' in record && fields.host === record.host) {
    fields.client ??= fields.host;
    fields.host = undefined;
  }
  // Where Vercel, Google Cloud and Caddy put the request. It outranks the record around it.
  const nested = [record.proxy, record.httpRequest, record.request].find(isRecord);
  if (nested) {
    const agent = isRecord(nested.headers) ? nested.headers['User-Agent'] : undefined;
    const inner = fieldsAmong([...Object.keys(nested), 'user-agent'], [...Object.values(nested), agent]);
    for (const [part, text] of Object.entries(inner)) if (text !== undefined) Object.assign(fields, { [part]: text });
  }
  if (fields.target && fields.method) return fields;
  const carried = CARRIED.map((name) => record[name]).find((value) => typeof value === 'string');
  const isComplete = fields.agent !== undefined && fields.target?.includes(' HTTP/');
  const line = carried ?? (isComplete ? undefined : textWithRequest(record, depth));
  const inner = line === undefined ? null : readLine(line.trim(), depth + 1);
  // A shipper's `path` is that of the log file.
  return withTime(inner, fields) ?? (fields.target && (!carried || fields.status) ? fields : null);
}

function fieldsIn(record: JsonRecord): Fields {
  const names = Object.keys(record);
  const values = Object.values(record);
  // The members of a group join the end of this loop.
  for (let at = 0; at < names.length; at++) {
    const group = values[at];
    if (!isRecord(group) || Array.isArray(group) || !GROUP.test(names[at]!)) continue;
    for (const key in group) {
      names.push(`${names[at]}.${key}`);
      values.push(group[key]);
    }
  }
  return fieldsAmong(names, values);
}

/** For the carriers of other makers, whatever they call the line. */
function textWithRequest(value: unknown, depth: number): string | undefined {
  if (typeof value === 'string') return /HTTP\/[\d.]+\W+\d{3}\b/.test(value) ? value : undefined;
  if (!isRecord(value) || depth > DEEPEST) return undefined;
  return Object.values(value)
    .map((inner) => textWithRequest(inner, depth + 1))
    .find(Boolean);
}

function withTime(fields: Fields | null, { date, time }: Fields): Fields | null {
  return fields && !fields.time && time ? { ...fields, date, time } : fields;
}

function isRecord(value: unknown): value is JsonRecord {
  return typeof value === 'object' && value !== null;
}

function parseJson(line: string): JsonRecord | null {
  try {
    // Without `escape=json`, nginx writes escapes that JSON lacks. They are kept, to be read with the path.
    const json = line.includes('\\x') ? line.replace(/\\./g, (escape) => (escape === '\\x' ? '\\\\x' : escape)) : line;
    return JSON.parse(json) as JsonRecord;
  } catch {
    return null;
  }
}
