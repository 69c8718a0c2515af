import { fieldsAmong } from './named-fields.ts';
import type { Fields, Layout } from './request.ts';

const pattern = (...parts: string[]): RegExp => new RegExp(parts.join(''));
const { raw } = String;

/** What stands between quotes, where a backslash escapes. */
const QUOTED = raw`[^"\\]*(?:\\.[^"\\]*)*`;
export const HOST = raw`(?:[\w.-]+\.[A-Za-z]{2,}|localhost(?=:))(?::\d+)?`;
const METHOD = 'GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|CONNECT|TRACE|PROPFIND';
const TIME =
  /(?:\d\d\/\w{3}\/\d{4}:|\d{4}[-/]\d\d[-/]\d\d[T ])\d\d:\d\d:\d\d(?:[.,]\d+)?(?: ?[+-]\d\d:?\d\d|[+-]\d\d\b)?/;

const COMBINED = pattern(
  raw`^(?:(${HOST}) )??([^ ]+) [^ ]+ [^ ]+ \[([^\]]+)\] `,
  // A plain request is taken apart at once.
  raw`"(?:([A-Z]{3,10}) (/[^ "\\]*) HTTP/[\d.]+|([A-Z]{3,10} ${QUOTED}))" (\d{3}) ([^ \t]+)`,
  raw`(?: "${QUOTED}" "(${QUOTED}))?`,
);

/** Apache, nginx and the many that copy them. Most logs have it, so it avoids named groups, which are slower. */
const combined: Layout = (line) => {
  const match = COMBINED.exec(line);
  if (!match) return null;
  return {
    host: match[1],
    client: match[2],
    time: match[3],
    method: match[4],
    target: match[5] ?? match[6],
    status: match[7],
    bytes: match[8],
    // Some put fields of their own before the headers.
    agent: match[9] ?? agentIn(line.slice(match[0].length)),
  };
};

/** A layout whose pattern has a group for each part, under that part's name. */
function byGroups(...parts: string[]): Layout {
  const whole = pattern(...parts);
  return (line) => whole.exec(line)?.groups ?? null;
}

/** An Application Load Balancer's line. A Classic one's starts with its time, which is taken off as a wrapper. */
const awsLoadBalancer = byGroups(
  raw`^(?:\w+ (?<time>\d{4}-\S+) )?\S+ (?<client>\S+):\d+ \S+(?: -?[\d.]+){3} (?<status>\d{3}|-) \S+ \d+ (?<bytes>\d+) `,
  raw`"(?<target>[A-Z]+ ${QUOTED})"(?: "(?<agent>${QUOTED}))?`,
);

const nginxProxyManager = byGroups(
  raw`^\[(?<time>[^\]]+)\] [^"]{0,200}?(?<status>\d{3}) - (?<method>[A-Z]+) https? (?<host>\S+) "(?<target>${QUOTED})" `,
  raw`\[Client (?<client>[^\]]*)\] \[Length (?<bytes>\d+)\][^"]*(?:"(?<agent>${QUOTED}))?`,
);

const kinsta = byGroups(
  raw`^(?<host>\S+) (?<client>\S+) \[(?<time>[^\]]+)\] (?<method>[A-Z]+) "(?<target>${QUOTED})" HTTP/\S+ (?<status>\d{3}) `,
  raw`"${QUOTED}" "(?<agent>${QUOTED})"(?: \S+ "${QUOTED}" \S+ \S+ (?<bytes>\d+))?`,
);

const amazonS3 = byGroups(
  raw`^\S+ \S+ \[(?<time>[^\]]+)\] (?<client>\S+) \S+ \S+ (?:WEBSITE|REST)\.\S+ \S+ "(?<target>[A-Z]+ [^"]*)" `,
  raw`(?<status>\d{3}) \S+ (?<bytes>\S+) \S+ \S+ \S+ "[^"]*" "(?<agent>[^"]*)`,
);

/** Istio puts three more fields after the status's flags. */
const envoy = byGroups(
  raw`^\[(?<time>[^\]]+)\] "(?<target>[A-Z]+ [^"]*)" (?<status>\d+) \S+(?: \S+ \S+ "[^"]*")? \d+ (?<bytes>\d+) \d+ \S+ `,
  raw`"(?:-|(?<client>[^"]*))" "(?<agent>[^"]*)" "[^"]*" "(?<host>[^"]*)"`,
);

const bunny = byGroups(
  raw`^[A-Z-]+\|(?<status>\d{3})\|(?<time>\d{13})\|(?<bytes>\d+)\|\d+\|(?<client>[^|]*)\|[^|]*\|`,
  raw`(?<target>https?://[^|]*)\|\w+\|(?<agent>[^|]*)`,
);

const haproxyLine = byGroups(
  raw`^(?<client>\S+):\d+ \[(?<time>[^\]]+)\] \S+ \S+ [-+\d/]+ (?<status>-?\d+) \+?(?<bytes>\d+) [^"]*"(?<target>[A-Z]+ [^"]*)`,
);

/** `option httplog`. Which headers stand between the braces is the site's own choice. */
const haproxy: Layout = (line) => {
  const fields = haproxyLine(line);
  return fields && { ...fields, agent: agentIn(line) };
};

/** `name=value` pairs, as Heroku's router writes. */
const logfmt: Layout = (line) => {
  if (!/^\w+=/.test(line)) return null;
  const pairs = [...line.matchAll(PAIR)];
  const fields = fieldsAmong(
    pairs.map(([, name]) => name!),
    pairs.map(([, , quoted, plain]) => quoted ?? plain),
  );
  return fields.target && fields.method ? fields : null;
};
/** A time may lack the quotes that its spaces call for. */
const PAIR = new RegExp(raw`(?:^| )([\w-]+)=(?:"(${QUOTED})"|(\[?${TIME.source}\S*|\S*))`, 'g');

/** `name:value` pairs between tabs. Its `host` is the visitor. */
const ltsv: Layout = (line) => {
  if (!/^\w+:[^\t]*\t\w+:/.test(line)) return null;
  const pairs = [...line.matchAll(/(?<![\w-])([\w-]+):(?:\[([^\t]*)\](?![^\t])|([^\t]*))/g)];
  const fields = fieldsAmong(
    pairs.map(([, name]) => (name === 'host' ? 'remote' : name!)),
    pairs.map(([, , bracketed, plain]) => bracketed ?? plain),
  );
  return fields.target ? fields : null;
};

/** The level and process of nginx, or the year, level and process or client of Apache. */
const ERROR_MESSAGE = /^[^"]{0,200}?(?:\[[a-z]+\] \d+#\d+: |\d{4}\] \[[\w:]+\] \[(?:pid|client) )/;

const errorMessage: Layout = (line) => (ERROR_MESSAGE.test(line) ? { isError: true } : null);

const REQUEST = pattern(
  raw`(?:(?:^|\s)"([A-Z]{3,10} (?:/|http|\*)${QUOTED})"|\b((?:${METHOD}) \S{1,8192} HTTP/[\d.]+))`,
  raw`(?:[\s"|,;]+(\d{3})\b(?:[\s"|,;]+(\d+)(?![\d.]))?)?`,
);
/** A combined line whose request is not valid. A request further along is then only text in the visitor's headers. */
const BAD_REQUEST = pattern(raw`^[^"]*\] "${QUOTED}" \d{3} [\d-]+(?: |$)`);
const VIRTUAL_HOST = pattern(raw`^(${HOST}) [\da-f]*[.:][\da-f.:]+ `);
const ADDRESS = /(?<![\w./:])(?:\d{1,3}(?:\.\d{1,3}){3}|(?:[\da-f]{1,4}:){7}[\da-f]{1,4}|[\da-f:]{0,39}::[\da-f:.]+)/i;
const AGENT = /["{|\t] ?((?!https?:)[a-z][\w .-]{0,40}(?:\/\d|bot\b)[^"|}\t]*)/i;

/** Makes a line safe to keep as an example: hides IP addresses, and the host name and login before a bracketed time. */
export function withoutAddresses(line: string): string {
  return line.replace(/^[^"[]+(?= \[\d\d\/)/, '…').replace(new RegExp(ADDRESS, 'gi'), '…');
}

function agentIn(line: string): string | undefined {
  return AGENT.exec(line)?.[1]!.trim();
}

/** Any line that holds a request. The other parts are known by their looks. */
const custom: Layout = (line): Fields | null => {
  const match = REQUEST.exec(line);
  if (!match) return null;
  const [whole, quoted, plain, status, bytes] = match;
  const [before, after] = [line.slice(0, match.index), line.slice(match.index + whole.length)];
  if (BAD_REQUEST.test(before)) return null;
  return {
    target: quoted ?? plain,
    status,
    bytes,
    host: VIRTUAL_HOST.exec(line)?.[1],
    client: ADDRESS.exec(before)?.[0],
    time: TIME.exec(before)?.[0],
    agent: agentIn(after),
  };
};

/** The layouts of plain text, in the order in which a line is tried. */
export const LAYOUTS: readonly Layout[] = [
  combined,
  awsLoadBalancer,
  nginxProxyManager,
  kinsta,
  amazonS3,
  envoy,
  bunny,
  ltsv,
  haproxy,
  logfmt,
  errorMessage,
  custom,
];
