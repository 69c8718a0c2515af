export interface Request {
  readonly client: string;
  readonly time: number;
  readonly path: string;
  readonly status: number;
  readonly bytes: number;
  readonly referrer: string;
  readonly agent: string;
}

/** How a server writes its log, and what GoAccess must be told to read it. */
export interface LogLayout {
  readonly head: string;
  readonly line: (request: Request) => string;
  readonly goAccess: readonly string[];
}

/** `01/Nov/2026:10:00:00 +0000`. */
export function logTime(time: number): string {
  const [, day, month, year, clock] = new Date(time).toUTCString().split(' ');
  return `${day}/${month}/${year}:${clock} +0000`;
}

/** `2026-11-01T10:00:00`. */
const isoTime = (time: number): string => new Date(time).toISOString().slice(0, 19);

export const combined: LogLayout = {
  head: '',
  line: ({ client, time, path, status, bytes, referrer, agent }) =>
    `${client} - - [${logTime(time)}] "GET ${path} HTTP/1.1" ${status} ${bytes} "${referrer}" "${agent}"\n`,
  goAccess: ['--log-format=COMBINED'],
};

export const iis: LogLayout = {
  head: '#Fields: date time s-ip cs-method cs-uri-stem cs-uri-query s-port cs-username c-ip cs(User-Agent) cs(Referer) sc-status sc-substatus sc-win32-status time-taken\r\n',
  line({ client, time, path, status, referrer, agent }) {
    const [stem, query] = path.split('?');
    const request = `${isoTime(time).replace('T', ' ')} 192.0.2.1 GET ${stem} ${query || '-'} 443 - ${client}`;
    return `${request} ${agent.replaceAll(' ', '+')} ${referrer} ${status} 0 0 12\r\n`;
  },
  goAccess: ['--log-format=W3C'],
};

export const nginxJson: LogLayout = {
  head: '',
  line: ({ client, time, path, status, bytes, referrer, agent }) =>
    `${JSON.stringify({
      time_iso8601: `${isoTime(time)}+00:00`,
      remote_addr: client,
      request: `GET ${path} HTTP/1.1`,
      status: String(status),
      body_bytes_sent: String(bytes),
      http_referer: referrer,
      http_user_agent: agent,
    })}\n`,
  goAccess: [
    '--log-format={"time_iso8601":"%dT%t+%^","remote_addr":"%h","request":"%r","status":"%s","body_bytes_sent":"%b","http_referer":"%R","http_user_agent":"%u"}',
    '--date-format=%Y-%m-%d',
    '--time-format=%T',
  ],
};
