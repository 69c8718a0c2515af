import { expect, test } from 'vitest';
import { read } from './testing/read.ts';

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

test('skips lines that ask for no page', async () => {
  const lines = ['GET /a HTTP/1.1', '-', 'OPTIONS * HTTP/1.0', 'GET /b HTTP/1.1'].map((request) => common(request));
  const { urls, report } = await read(lines.join('\n'));
  expect(urls).toEqual(['/a', '/b']);
  expect(report.skipped.map(({ reason }) => reason)).toEqual(['No request on the line', 'The request names no page']);
});
