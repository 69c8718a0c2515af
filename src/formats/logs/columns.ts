import { directivesIn, indexabilityIn, namesCanonical } from '../crawl-headings.ts';
import { readCount } from '../facts.ts';
import { namesClicks } from '../headings.ts';
import { overflows, type Cells } from '../layout.ts';
import { fieldsReader, KNOWN_NAMES } from './named-fields.ts';
import type { Fields } from './request.ts';

/** Null for a row with more cells than the header, whose columns may have shifted. */
export type ColumnsReader = (cells: Cells) => Fields | null;

/** What Athena, Azure, Cloudflare's events, Kibana and Splunk call a part besides, under a name that is known. */
const ALSO_CALLED = {
  path: 'uri_path',
  query: 'clientrequestquery uri_query',
  method: 'request_verb clientrequesthttpmethodname',
  vhost: 'host_header hostname clientrequesthttphost',
  status: 'response_code response http_status http_status_code elb_status_code',
  bytes: 'sent_bytes',
  time: 'datetime timegenerated requestdatetime',
  remote: 'remote_host request_ip ip_address ip',
};

/** Each tool puts other marks between the words of a name, and Azure adds a zone or a type. */
const lettersOf = (heading: string): string => heading.toLowerCase().replace(/\[.*\]|_[sd]$|[^a-z]/g, '');

const NAMES = new Map([
  ...KNOWN_NAMES.map((name) => [lettersOf(name), name] as const).toReversed(),
  ...Object.entries(ALSO_CALLED).flatMap(([name, others]) =>
    others.split(' ').map((other) => [lettersOf(other), name] as const),
  ),
  // It may be the visitor, the machine or the site.
  ['host', ''],
]);

/** The groups under which Google Cloud, Azure and Datadog put a request's parts, as in `httpRequest.userAgent`. */
const GROUP = /^\s*@?(?:httpRequest|jsonPayload|properties|http(?:\.url_details)?|network)\./i;

function nameOf(heading: string): string {
  return NAMES.get(lettersOf(heading.trim())) ?? NAMES.get(lettersOf(heading.replace(GROUP, ''))) ?? '';
}

/** Such a column shows a report of totals, or a crawl, whose facts a log would lose. */
function isOfReport(heading: string): boolean {
  const isOfCrawl = namesCanonical(heading) || Boolean(directivesIn(heading) ?? indexabilityIn(heading));
  return isOfCrawl || namesClicks(heading) || /^(?:count|hits|requests|events)$/.test(lettersOf(heading));
}

/** Null unless the headings name a request's URL, its time and its User-Agent. */
export function columnsReader(headings: Cells): ColumnsReader | null {
  const read = fieldsReader(headings.map(nameOf));
  const has = read(headings);
  if (!has.target || !has.agent || !(has.time ?? has.date) || headings.some(isOfReport)) return null;
  const hostAt = headings.findIndex((heading) => lettersOf(heading) === 'host');
  return (cells) => {
    if (overflows(cells, headings)) return null;
    const fields = read(cells);
    // Apache's format calls the visitor the host.
    fields.client ??= /^[\d.]+$|:.*:/.test(cells[hostAt] ?? '') ? cells[hostAt] : undefined;
    // Athena keeps the quotes of the line that it has split.
    fields.target &&= unquoted(fields.target);
    fields.agent &&= unquoted(fields.agent);
    fields.time ??= fields.date;
    fields.bytes &&= String(readCount(fields.bytes));
    return fields;
  };
}

function unquoted(cell: string): string {
  return cell[0] === '"' ? cell.replace(/^"(.*)"$/, '$1') : cell;
}
