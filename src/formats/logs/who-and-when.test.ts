import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ListImport } from '../../lists/import.ts';
import { gather, logged } from '../../lists/visitors/testing/logs.ts';
import { reportOn } from '../../lists/visitors/report.ts';
import { inPieces } from '../chunks.ts';
import { read } from '../testing/read.ts';
import { readTime } from './read-time.ts';

const json = JSON.stringify;
const ISO = '2026-12-01T10:00:00.000Z';
const TIME = Date.parse(ISO);
const UA = 'Mozilla/5.0 (compatible; GPTBot/1.2)';
const IP = '192.0.2.1';
const START = `${IP} - - [01/Dec/2026:11:00:00 +0100] "GET /a?b HTTP/1.1" 200 512`;
const pinoRequest = {
  id: 1,
  method: 'GET',
  url: '/a?b',
  headers: { host: 'a.com', 'user-agent': UA },
  remoteAddress: IP,
};
const router = (path, at = 'info') =>
  `${ISO} heroku[router]: at=${at} method=GET path="${path}" host=a.com fwd="${IP}" status=200 bytes=512\n`;

test.each([
  ['the combined format', `${START} "-" "${UA}" "-"`],
  ['a field before the headers', `${START} 0.003 "https://a.com/" "${UA}"`],
  ['no referrer', `${START} "${UA}"`],
  ['Docker', json({ log: `${START} "-" "${UA}"\n`, stream: 'stdout' })],
  [
    'a load balancer',
    `h2 ${ISO} app/lb/1 ${IP}:9 10.0.0.1:80 0.1 0.1 0.0 200 200 2 512 "GET https://a.com:443/a?b HTTP/2.0" "${UA}"`,
  ],
  [
    'HAProxy',
    `${IP}:9 [01/Dec/2026:10:00:00.000] in web/a 0/0/0/1/1 200 512 - - ---- 1/1/0/0/0 0/0 {${UA}} "GET /a?b HTTP/1.1"`,
  ],
  [
    'IIS',
    `#Software: IIS\n#Fields: date time cs-uri-stem cs-uri-query c-ip cs(User-Agent) sc-bytes s-port\n2026-12-01 10:00:00 /a b ${IP} ${UA.replaceAll(' ', '+')} 512 443`,
  ],
  [
    'CloudFront',
    `#Fields: date time x-edge-location sc-bytes c-ip cs-uri-stem cs(User-Agent) cs-uri-query\n2026-12-01\t10:00:00\tFRA\t512\t${IP}\t/a\t${UA.replaceAll(' ', '%20')}\tb`,
  ],
  [
    'W3C from another server',
    `#Fields: date time cs-uri c-ip cs(User-Agent) sc-bytes\n2026-12-01 10:00:00 /a?b ${IP} ${UA.replaceAll(' ', '+')} 512`,
  ],
  [
    "CloudFront's JSON",
    json({
      date: '2026-12-01',
      time: '10:00:00',
      'c-ip': IP,
      'cs-method': 'GET',
      'cs-uri-stem': '/a',
      'cs-uri-query': 'b',
      'cs(User-Agent)': UA.replaceAll(' ', '%20'),
      'sc-bytes': '512',
    }),
  ],
  [
    'Fastly',
    json({
      timestamp: '2026-12-01T10:00:00+0000',
      client_ip: IP,
      url: '/a?b',
      request_method: 'GET',
      request_user_agent: UA,
      response_body_size: 512,
    }),
  ],
  [
    'Kinsta',
    `a.com ${IP} [01/Dec/2026:10:00:00 +0000] GET "/a?b" HTTP/2.0 200 "-" "${UA}" ${IP} "/index.php" - - 512 0.1 0.1`,
  ],
  ['LTSV', `time:[01/Dec/2026:10:00:00 +0000]\thost:${IP}\treq:GET /a?b HTTP/1.1\tstatus:200\tsize:512\tua:${UA}`],
  [
    'pairs with a time that has no quotes',
    `time=01/Dec/2026:19:00:00 +0900 remote=${IP} method=GET uri=/a?b bytes=512 ua="${UA}"`,
  ],
  [
    'a layout of its own with a short zone',
    `2026-12-01 19:00:00,000+09 | ${IP} | GET /a?b HTTP/1.1 | 200 | 512 | ${UA}`,
  ],
  ['fields between tabs', `${ISO.replace('T', ' ')}\t${IP}\tGET /a?b HTTP/1.1\t200\t512\t${UA}\t0.1`],
  [
    'Caddy',
    json({
      ts: TIME / 1000,
      request: { client_ip: IP, method: 'GET', uri: '/a?b', headers: { 'User-Agent': [UA] } },
      size: 512,
    }),
  ],
  [
    'Cloudflare',
    json({
      ClientIP: IP,
      ClientRequestURI: '/a?b',
      ClientRequestUserAgent: UA,
      EdgeResponseBytes: 512,
      EdgeStartTimestamp: TIME * 1e6,
    }),
  ],
  [
    'ECS',
    json({
      '@timestamp': ISO,
      message: 'handled',
      host: { name: 'web-1' },
      url: { path: '/a', query: 'b', domain: 'a.com' },
      http: { request: { method: 'get' }, response: { status_code: 200, body: { bytes: 512 } } },
      user_agent: { original: UA, name: 'Other' },
      source: { ip: IP },
    }),
  ],
  [
    'ECS with dotted names',
    json({
      '@timestamp': ISO,
      'url.original': '/a?b',
      'http.request.method': 'GET',
      'http.response.body.bytes': 512,
      'user_agent.original': UA,
      'client.ip': IP,
    }),
  ],
  [
    'pino, with a line of the program',
    `${json({ time: TIME, hostname: 'web-1', req: pinoRequest, msg: 'looking up' })}
    ${json({ time: TIME, req: pinoRequest, res: { statusCode: 200, headers: { 'content-length': '512' } }, msg: 'request completed' })}`,
  ],
])('%s tells who asked for what, and when', async (_, log) => {
  const visits = await gather([log]);
  expect(reportOn(visits).visitors).toMatchObject([{ agent: 'GPTBot', requests: 1, bytes: 512, first: TIME }]);
  expect([visits.paths, ...visits.addresses.address]).toEqual(['/a?b', IP]);
});

test.each([
  ['has the header', `${START} "-" "${UA}"`, UA],
  ['has not', 'GET /a?b HTTP/1.1 200', undefined],
])("a request counts once on Heroku, where the app's own line %s", async (_, own, agent) => {
  const { requests } = await read(`${ISO} app[web.1]: ${own}\n${router('/a?b')}`.repeat(5) + router('/slow', 'error'));
  const request = { origin: '//a.com', path: '/a?b', agent };
  expect(requests).toMatchObject([...Array(5).fill(request), { path: '/slow' }]);
});

test('a page has its latest status, in whatever order the lines and the files come', async () => {
  const line = (path, day, status) => logged(UA, path, { day, status });
  const reading = new ListImport();
  for (const log of [
    line('/a', 9, 404) + line('/a', 8, 200) + line('/b', 3, 500),
    line('/a', 1, 301) + line('/b', 4, 200),
  ])
    await reading.read({ name: 'log', bytes: inPieces([Buffer.from(log)]) });
  expect([...reading.list.build().statuses]).toEqual([404, 200]);
});

test("the example of a skipped line does not hold the visitor's address", async () => {
  const bad = (client, forwarded) => `${client} [01/Dec/2026:10:00:00 +0000] "-" 400 0 "-" "-" ${forwarded}\n`;
  for (const client of ['203.0.113.77 - -', '2001:db8::77 - -', 'dsl-77.isp.example - login']) {
    const { report } = await read(bad(client, '2001:db8::77') + logged(UA, '/'));
    expect(report.skipped[0].example).toBe(bad('…', '…').trim());
  }
});

test('a time is read in any zone', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1e9, max: 2e9 }), fc.constantFrom('+0000', '-0800', '+0530'), (seconds, zone) => {
      const [, day, month, year, clock] = new Date(seconds * 1000).toUTCString().split(' ');
      expect(readTime(`${day}/${month}/${year}:${clock} ${zone}`)).toBe(
        Date.parse(`${day} ${month} ${year} ${clock} ${zone}`),
      );
    }),
    { seed: 1 },
  );
});

test('a time with its year first is read as `Date` reads it', () => {
  const fraction = fc.constantFrom('', '.5', '.123', '.123456789');
  const zone = fc.constantFrom('Z', '+00:00', '-08:00', '+05:30');
  fc.assert(
    fc.property(fc.integer({ min: 1e9, max: 2e9 }), fraction, zone, (seconds, fraction, zone) => {
      const start = new Date(seconds * 1000).toISOString().slice(0, 19) + fraction;
      const loose = `${start.replace('T', ' ').replaceAll('-', '/')} ${zone.replace(/Z|:/, '')}`;
      expect([readTime(start + zone), readTime(loose)]).toEqual(Array(2).fill(Date.parse(start + zone)));
    }),
    { seed: 1 },
  );
});

test.each([
  '2026-12-01 19:00:00+09',
  '2026-12-01 12:00:00,000+0200',
  '2026-12-01 04:30:00 -0530 IST',
  '2026-12-01 10:00:00 UTC',
  '2026-12-01 11:00:00 GMT+0100',
  '[01/Dec/2026:02:00:00 -0800]',
  '1/dec/2026 10:00:00',
  'Tue, 01 Dec 2026 10:00:00 GMT',
])('"%s" is a time', (written) => expect(readTime(written)).toBe(TIME));

test.each([
  '2026-12-01 10:00:00 CST',
  '2026-12-01 10:00:00+1',
  '01/Mai/2026:10:00:00 +0000',
  '2026-13-01T10:00:00Z',
  '2026-12-01T25:00:00Z',
  '2026-12-01',
  '',
])('"%s" is no time', (written) => expect(readTime(written)).toBeNaN());
