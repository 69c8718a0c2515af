import { expect, test } from 'vitest';
import { robotNamed } from '../../crawlers/robot-name.ts';
import { BOT, caddy, combined, ISO, LOG_LINES } from '../testing/log-lines.ts';
import { read } from '../testing/read.ts';
import { readClient } from './request.ts';

const common = (request, status = 200) => `192.0.2.1 - - [01/Dec/2026:10:00:00 +0000] "${request}" ${status} 5`;
const json = JSON.stringify;

test.each([
  ['the common format', common('GET /a?b HTTP/1.1', 301), '', '/a?b', 301],
  ['two slashes', common('GET //checkout/ HTTP/2.0'), '', '//checkout/', 200],
  ['escaped bytes', common(String.raw`GET /caf\xc3\xa9/\"a\x22 b HTTP/1.1`), '', '/caf%C3%A9/"a"%20b', 200],
  ['an unchanged page', common('GET /a HTTP/1.1', 304), '', '/a', 200],
  ['a form', common('POST /login HTTP/1.1', 302), '', '/login', undefined],
  ['a virtual host', `a.com:443 ${common('HEAD /a HTTP/1.0')}`, '//a.com', '/a', 200],
  ['a named client', common('GET /a HTTP/1.1').replace('192.0.2.1', 'crawl.bot.com'), '', '/a', 200],
  [
    'a load balancer',
    'h2 2026-12-01T10:00:00Z app/lb/1 192.0.2.1:9 10.0.0.1:80 0.1 0.1 0.0 404 404 2 3 "GET https://a.com:443/a HTTP/2.0" "Bot"',
    'https://a.com',
    '/a',
    404,
  ],
  [
    'IIS',
    '#Software: IIS\n#Fields: date cs-method cs-uri-stem cs-uri-query sc-status\n2026-12-01 GET /a b=1 404',
    '',
    '/a?b=1',
    404,
  ],
  [
    'CloudFront',
    '#Fields: x-edge-location cs(Host) cs-uri-stem cs-uri-query x-host-header\nFRA\td1.cloudfront.net\t/a%2520b\t-\ta.com',
    '//a.com',
    '/a%20b',
    undefined,
  ],
  [
    'Cloudflare',
    json({ ClientRequestHost: 'a.com', ClientRequestPath: '/a', ClientRequestURI: '/a?b', EdgeResponseStatus: 200 }),
    '//a.com',
    '/a?b',
    200,
  ],
  ['Caddy', json({ request: { method: 'GET', host: 'a.com', uri: '/a?b' }, status: 308 }), '//a.com', '/a?b', 308],
  ['Traefik', json({ RequestHost: 'a.com', RequestPath: '/a', DownstreamStatus: 200 }), '//a.com', '/a', 200],
  ['nginx as JSON', json({ request: 'GET /a?b HTTP/1.1', status: '200' }), '', '/a?b', 200],
])('reads %s', async (_, text, origin, path, status) => {
  const { known, report } = await read(text);
  expect(known).toMatchObject([{ origin, path, status }]);
  expect(report).toMatchObject({ format: 'log', skipped: [] });
});

test('follows a change of fields', async () => {
  expect((await read('#Fields: cs-uri-stem s-ip\n/a x\n#Fields: s-ip cs-uri-stem\nx /b')).urls).toEqual(['/a', '/b']);
});

test.each([
  ['runs of spaces', 'x   404  /a'],
  ['spaces in quotes', '"x /b y" 404 "/a"'],
  ['a quote that is never closed', '"x 404 /a'],
  ['tabs, with spaces and a lone quote in a cell', '"x y\t404\t"/a"'],
  ['an empty cell between tabs', 'x\t404\t/a\t\ty'],
])('finds the cells of a W3C line with %s', async (_, line) => {
  const { requests } = await read(`#Fields: x-note sc-status cs-uri-stem cs-uri-query x-more\n${line}`);
  expect(requests).toMatchObject([{ path: '/a', status: 404 }]);
});

test('JSON lines may name their values in any order, and each in another way', async () => {
  const lines = Array.from({ length: 200 }, (_, at) => {
    const pairs = [
      ['uri', `/${at}`],
      ['status', 200 + at],
      [`extra${at % 50}`, 1],
    ];
    return json(Object.fromEntries([...pairs.slice(at % 3), ...pairs.slice(0, at % 3)]));
  });
  const { requests } = await read(lines.join('\n'));
  expect(requests).toMatchObject(lines.map((_, at) => ({ path: `/${at}`, status: 200 + at })));
});

const IIS_FIELDS = '#Fields: date time s-ip cs-method cs-uri-stem s-port sc-status\n';
const iisRow = (path) => `2026-12-01 10:00:00 192.0.2.1 GET ${path} 443 200\n`;

test.each([
  ['combined lines after IIS', `${IIS_FIELDS}${iisRow('/a')}${common('GET /b HTTP/1.1')}`],
  ['IIS after combined lines', `${common('GET /a HTTP/1.1')}\n${IIS_FIELDS}${iisRow('/b')}`],
  ['JSON after IIS', `${IIS_FIELDS}${iisRow('/a')}${json({ uri: '/b', status: 200 })}`],
  ['a header far down', `${common('GET /a HTTP/1.1')}\n`.repeat(2000) + IIS_FIELDS + iisRow('/b')],
  ['a byte-order mark before a header', `${IIS_FIELDS}${iisRow('/a')}\uFEFF#Fields: sc-status cs-uri-stem\n200 /b`],
  [
    'a byte-order mark before a record',
    `${json({ uri: '/a', status: 200 })}\n\uFEFF${json({ uri: '/b', status: 200 })}`,
  ],
])('reads logs that were joined: %s', async (_, text) => {
  const { known, report } = await read(text);
  expect(known).toMatchObject([
    { path: '/a', status: 200 },
    { path: '/b', status: 200 },
  ]);
  expect(report).toMatchObject({ skipped: [], warnings: [] });
});

test('rows of IIS without their header are refused for that, and those below a later one are read', async () => {
  for (const lead of ['', 'u_ex261201.log:']) await expect(read(lead + iisRow('/a'))).rejects.toThrow('#Fields:');
  const { urls, report } = await read(iisRow('/a').repeat(2000) + IIS_FIELDS + iisRow('/b'));
  expect([urls, report.skipped[0].rows]).toEqual([['/b'], 2000]);
});

test('skips lines that ask for no page', async () => {
  const lines = ['GET /a HTTP/1.1', '-', 'OPTIONS * HTTP/1.0', 'GET /b HTTP/1.1'].map((request) => common(request));
  const { urls, report } = await read(lines.join('\n'));
  expect(urls).toEqual(['/a', '/b']);
  expect(report.skipped.map(({ reason }) => reason)).toEqual(['No request on the line', 'The request names no page']);
});

test.each(LOG_LINES)('gives the whole request of %s', async (_, text, origin) => {
  const [{ time, client, ...request }] = (await read(text)).requests;
  const agent = expect.stringMatching(/^Mozilla\/5\.0(.+)\(compatible;\1Googlebot\/2\.1;.*\)$/);
  expect(request).toEqual({ origin, path: '/a?b', method: 'GET', status: 404, bytes: 512, agent });
  expect([time, readClient(client), robotNamed(request.agent)]).toEqual([Date.parse(ISO), '192.0.2.1', 'Googlebot']);
});

test("reads Heroku's router among the program's other output", async () => {
  const router = `${ISO} heroku[router]: at=info method=GET path="/a?b=c" host=a.com fwd="192.0.2.1,10.0.0.1" status=404 bytes=9`;
  const { requests } = await read(`${ISO} app[web.1]: Rendered, in 4ms\n`.repeat(3000) + router);
  expect(requests).toMatchObject([{ origin: '//a.com', path: '/a?b=c', status: 404, bytes: 9, time: Date.parse(ISO) }]);
});

test.each([
  ['an empty query', json({ uri: '/a', query_string: '?- ' }), '/a'],
  ["nginx's escapes in JSON", String.raw`{"request":"GET /caf\xC3\xA9 HTTP/1.1"}`, '/caf%C3%A9'],
  ['a space in IIS', '#Software: Microsoft IIS\n#Fields: cs-uri-stem cs-uri-query\n/a+b c+d', '/a%20b?c+d'],
  ['a plus elsewhere', '#Fields: cs-uri-stem\n/a+b', '/a+b'],
  ['a host in the URI', '#Fields: cs-uri cs-method\n"www.a.com/x" "GET"', '//www.a.com/x'],
  ['bytes of no known encoding', Buffer.from(common('GET /\xc1\xca\xaa HTTP/1.1'), 'latin1'), '/%C1%CA%AA'],
  ['raw UTF-8', common('GET /é HTTP/1.1'), '/%C3%A9'],
  ['a log saved as UTF-16', Buffer.from(`\uFEFF${common('GET /é HTTP/1.1')}`, 'utf16le'), '/%C3%A9'],
])('takes the request as it was made: %s', async (_, text, url) => {
  for (const pieceSize of [1, 1e6]) expect((await read(text, { pieceSize })).urls).toEqual([url]);
});

test('a probe for an open proxy is no page, but a full URL of the site is', async () => {
  const log = ['/', '/a', 'http://proxy.example/', 'http://a.com/b'].map((url) => common(`GET ${url} HTTP/1.1`));
  const { urls, report } = await read(log.join('\n'), { site: 'http://a.com' });
  expect(urls).toEqual(['/', '/a', 'http://a.com/b']);
  expect(report.skipped).toMatchObject([{ rows: 1, example: 'http://proxy.example/' }]);
});

test('a log without requests is called a log, and a table with times is a table', async () => {
  await expect(read('2026-12-01 10:00:00 fetched page=a, ok')).rejects.toThrow(/This is a log.*fetched page=a/);
  await expect(read('Date,Clicks\n2026-12-01T00:00:00Z,4\n2026-12-02T00:00:00Z,5')).rejects.toThrow('any column');
  expect((await read('Crawled,URL\n2026-12-01 10:00:00,/a\n2026-12-01 10:00:01,/b')).report.format).toBe('table');
});

test("a port is the proxy's affair, unless the site's address has it", async () => {
  const line = `a.com:8080 ${common('GET /a HTTP/1.1')}`;
  expect((await read(line, { site: 'https://a.com' })).urls).toEqual(['//a.com/a']);
  expect((await read(line, { site: 'http://a.com:8080' })).urls).toEqual(['//a.com:8080/a']);
});

const nginxError =
  '2026/12/01 10:00:00 [error] 29#29: *1 open() "/srv/x" failed (2: No such file or directory), client: 192.0.2.1, server: a.com, request: "GET /x HTTP/1.1", host: "a.com"';

test.each([
  ['nginx', nginxError],
  ['nginx in Docker', json({ log: nginxError, stream: 'stderr', time: ISO })],
  ['nginx in syslog', `Dec  1 10:00:00 web nginx: ${nginxError}`],
  [
    'Apache',
    '[Tue Dec 01 10:00:00.123 2026] [core:error] [pid 1] [client 192.0.2.1:5] AH00126: Invalid URI in request GET /../x HTTP/1.1',
  ],
  ['Caddy', json({ ...JSON.parse(caddy), logger: 'http.log.error', err_id: 'k3' })],
])('an error of %s is no request', async (_, line) => {
  const { requests, report } = await read(`${common('GET /a HTTP/1.1')}\n${line}`);
  expect(requests).toMatchObject([{ path: '/a' }]);
  expect(report.skipped).toMatchObject([{ reason: 'A line of an error log', rows: 1 }]);
  await expect(read(line)).rejects.toThrow('A line of an error log');
});

test.each([
  '/docker-entrypoint.sh: /docker-entrypoint.d/ is not empty, will attempt to perform configuration',
  'web-1  | /docker-entrypoint.sh: Configuration complete; ready for start up',
  'INFO:     Waiting for application startup.',
])('finds a request after many lines of %s', async (line) => {
  expect((await read(`${line}\n`.repeat(50) + combined)).urls).toEqual(['/a?b']);
});

test('a table that quotes a request is still a table', async () => {
  const { report } = await read(`URL,Title\n${'/a,Home\n'.repeat(20)}/http,What GET /b HTTP/1.1 means`);
  expect(report).toMatchObject({ format: 'table', added: 2 });
});

test('an array of records is refused, not read as its first request', async () => {
  await expect(read(json([{ message: combined }, { message: combined }]))).rejects.toThrow('JSON can be read only');
});

test.each([{ host: '192.0.2.1' }, { remote: '192.0.2.1', host: '-' }])(
  "Fluentd's host is not the site: %o",
  async (visitor) => {
    const { requests } = await read(json({ ...visitor, user: null, method: 'GET', path: '/a', code: 404, agent: BOT }));
    expect(requests).toMatchObject([{ origin: '', path: '/a', client: '192.0.2.1', status: 404, agent: BOT }]);
  },
);

test("a file that a program's message names is no request", async () => {
  const log = [json({ msg: 'Loaded the settings', path: '/etc/app.yml' }), json({ log: combined })];
  expect((await read(log.join('\n'))).urls).toEqual(['/a?b']);
});

test('a probe is known for one though the head has no request for a page', async () => {
  const requests = [...Array(2000).fill('OPTIONS *'), 'GET /a', 'GET http://proxy.example/'];
  expect((await read(requests.map((request) => common(`${request} HTTP/1.1`)).join('\n'))).urls).toEqual(['/a']);
});

test('a redirect on port 80 is not the status of the page', async () => {
  const log = `a.com:443 ${common('GET /a HTTP/1.1')}\na.com:80 ${common('GET /a HTTP/1.1', 301)}`;
  const { known, requests } = await read(log);
  expect(known).toMatchObject([{ path: '/a', status: 200 }]);
  expect(requests.map(({ status }) => status)).toEqual([200, 301]);
});

test.each(['"GET /planted HTTP/1.1" "-"', '"-" "GET /planted HTTP/1.1"', '"-" "x GET /planted HTTP/1.1"'])(
  'a request in the headers of a line that has none is no page: %s',
  async (headers) => {
    const bad = `192.0.2.1 - - [12/Sep/2026:20:03:41 +0200] "-" 400 0 ${headers}`;
    expect((await read(`${combined}\n${bad}`)).urls).toEqual(['/a?b']);
  },
);

test('a syslog line with many structured elements does not stall the reading', async () => {
  const cutShort = `<190>1 ${ISO} web nginx 7 - ${'[meta a="1" b="2" c="3"]'.repeat(40)}`;
  expect((await read(`${combined}\n${cutShort}`)).urls).toEqual(['/a?b']);
});
