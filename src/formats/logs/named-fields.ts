import type { Fields } from './request.ts';

type Part = Exclude<keyof Fields, 'isError'> | 'date';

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
  Object.entries(NAMES).flatMap(([part, names]) =>
    names.split(' ').map((name, rank) => [name, { name, part: part as Part, rank }] as const),
  ),
);

/** Whether a value of this name can be a part of a request. */
export function isKnownName(name: string): boolean {
  return MEANINGS.has(name.toLowerCase());
}

/** Finds the parts of a request among named values. */
export class NamedFields {
  readonly #texts: Partial<Record<Part, string>> = {};
  readonly #ranks: Partial<Record<Part, number>> = {};

  /** A value that is empty, or is neither text nor a number, counts for nothing. */
  add(name: string, given: unknown): void {
    const meaning = MEANINGS.get(name) ?? MEANINGS.get(name.toLowerCase());
    if (!meaning || meaning.rank >= (this.#ranks[meaning.part] ?? Infinity)) return;
    // Headers come as lists.
    const value: unknown = Array.isArray(given) ? given[0] : given;
    const text = typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
    if (text === '' || text === '-') return;
    this.#texts[meaning.part] = meaning.name === 'cs(user-agent)' ? withSpaces(text) : text;
    this.#ranks[meaning.part] = meaning.rank;
  }

  build(): Fields {
    const fields = this.#texts;
    if (fields.date && fields.time?.[2] === ':') fields.time = `${fields.date} ${fields.time}`;
    return fields;
  }
}

export function fieldsAmong(named: Iterable<readonly [name: string, value: unknown]>): Fields {
  const fields = new NamedFields();
  for (const [name, value] of named) fields.add(name, value);
  return fields.build();
}

/** A W3C field holds no space. CloudFront writes `%20` for one, in its JSON too; IIS and others write a plus. */
function withSpaces(header: string): string {
  return header.includes(' ') ? header : header.replaceAll(header.includes('%20') ? '%20' : '+', ' ');
}
