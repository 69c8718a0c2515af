import type { Fields } from './request.ts';

type Part = Exclude<keyof Fields, 'isError'>;

/**
 * What Cloudflare, Caddy, Traefik, Google Cloud, Fastly, Vercel, Heroku, Fluentd, ECS, pino, nginx's variables and the W3C format
 * call each part, in lower case. Where a line has several, the first here wins.
 */
const NAMES: Readonly<Record<Part, string>> = {
  target:
    'url.original req.originalurl req.url url.full url.path clientrequesturi requestpath requesturl request_uri cs-uri-stem cs-uri request req uri url path clientrequestpath',
  query: 'url.query cs-uri-query args query_string query',
  method:
    'http.request.method req.method clientrequestmethod requestmethod request_method cs-method http_method method',
  protocol: 'clientrequestprotocol requestprotocol server_protocol proto protocol',
  host: 'url.domain req.headers.host req.host req.hostname clientrequesthost requesthost x-host-header cs-host cs(host) http_host vhost host',
  status:
    'http.response.status_code res.statuscode edgeresponsestatus downstreamstatus sc-status response_status statuscode status_code status code',
  bytes:
    'http.response.body.bytes http.response.bytes res.headers.content-length edgeresponsebytes downstreamcontentsize responsesize responsebytesize sc-bytes response_body_size body_bytes_sent bytes_sent bytes size',
  date: 'date',
  time: 'edgestarttimestamp startutc time_iso8601 time_local timestamp @timestamp ts time',
  client:
    'client.ip client.address source.ip source.address req.remoteaddress clientip clienthost client_ip remote_ip remoteip remote_addr c-ip fwd remote',
  agent:
    'user_agent.original req.headers.user-agent clientrequestuseragent request_user-agent request_user_agent useragent user-agent cs(user-agent) http_user_agent user_agent ua agent',
};

const MEANINGS = new Map(
  Object.entries(NAMES).flatMap(([part, names]) => names.split(' ').map((name, rank) => [name, { part, rank }])),
);

export const KNOWN_NAMES = [...MEANINGS.keys()];

/** Whether a value of this name can be a part of a request. */
export function isKnownName(name: string): boolean {
  return MEANINGS.has(name.toLowerCase());
}

/** Finds the parts of a request among values that have these names, in this order. */
export function fieldsReader(names: readonly string[]): (values: readonly unknown[]) => Fields {
  const known = names
    .flatMap((name, at) => (isKnownName(name) ? { at, ...MEANINGS.get(name.toLowerCase())! } : []))
    .sort((a, b) => a.rank - b.rank);
  const places = Object.fromEntries(
    Object.keys(NAMES).map((part) => [part, known.filter((each) => each.part === part).map(({ at }) => at)]),
  ) as Record<Part, number[]>;
  return (values) => ({
    target: firstText(values, places.target),
    query: firstText(values, places.query),
    method: firstText(values, places.method),
    protocol: firstText(values, places.protocol),
    host: firstText(values, places.host),
    status: firstText(values, places.status),
    bytes: firstText(values, places.bytes),
    date: firstText(values, places.date),
    time: firstText(values, places.time),
    client: firstText(values, places.client),
    agent: firstText(values, places.agent),
  });
}

/** A value that is empty, or is neither text nor a number, counts for nothing. */
function firstText(values: readonly unknown[], places: readonly number[]): string | undefined {
  for (const at of places) {
    const given = values[at];
    // Headers come as lists.
    const value: unknown = Array.isArray(given) ? given[0] : given;
    const text = typeof value === 'string' ? value.trim() : typeof value === 'number' ? String(value) : '';
    if (text !== '' && text !== '-') return text;
  }
  return undefined;
}

/** Each line names its values, but a log has only a few sets of names. */
const recent: { readonly names: readonly string[]; readonly read: ReturnType<typeof fieldsReader> }[] = [];
const MOST_RECENT = 32;

/** The same, for a line that brings its own names. */
export function fieldsAmong(names: readonly string[], values: readonly unknown[]): Fields {
  for (const known of recent) if (isSameList(known.names, names)) return known.read(values);
  const read = fieldsReader(names);
  recent.length = Math.min(recent.unshift({ names, read }), MOST_RECENT);
  return read(values);
}

function isSameList(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((name, at) => name === b[at]);
}
