import { expect, test } from 'vitest';
import { read } from '../testing/read.ts';

const ISO = '2026-12-01T10:00:00.000Z';
const UA = 'Mozilla/5.0 (compatible; GPTBot/1.2)';
const IP = '192.0.2.1';
const REQUEST = { origin: '', path: '/a?b', status: 200, time: Date.parse(ISO), client: IP, agent: UA };
const HEADER = 'EdgeStartTimestamp,ClientIP,ClientRequestURI,EdgeResponseStatus,ClientRequestUserAgent';
const ROW = `${ISO},${IP},/a?b,200,${UA}`;

test.each([
  [HEADER, ROW],
  [
    'datetime,clientIP,clientRequestPath,clientRequestQuery,edgeResponseStatus,userAgent',
    `${ISO},${IP},/a,?b,200,${UA}`,
  ],
  ['date,time,c_ip,cs_uri_stem,cs_uri_query,sc_status,cs_user_agent', `2026-12-01,10:00:00,${IP},/a,b,200,${UA}`],
  ['TimeGenerated [UTC],CIp,requestUri_s,httpStatusCode_s,userAgent_s', ROW],
  ['timestamp,httpRequest.remoteIp,httpRequest.requestUrl,httpRequest.status,httpRequest.userAgent', ROW],
  ['_time,clientip,uri,status,useragent,host', `${ROW},web-01.internal`],
  ['Date,@network.client.ip,@http.url,@http.status_code,@http.useragent', ROW],
  ['@timestamp,clientip,request,response,agent', `"Dec 1, 2026 @ 10:00:00.000",${IP},/a?b,200,${UA}`],
  ['Host,User,Time,Request,Status,User Agent', `${IP},-,01/Dec/2026:11:00:00 +0100,GET /a?b HTTP/1.1,200,"${UA}"`],
  [
    '\uFEFFBy user agent\r\n\r\nTIME;IP address;URL;Response Code;User-Agent',
    `01.12.2026 10:00;${IP};/a?b;200;"${UA}"`,
  ],
  ['requestdatetime,remoteip,request_uri,httpstatus,useragent', `${ISO},${IP},"""GET /a?b HTTP/1.1""",200,"""${UA}"""`],
  [`${HEADER},agent.hostname,referer.url`, `${ROW},web-01.internal,https://other.example/`],
  [`${HEADER},Message`, `${ROW},"failed\n${ISO},${IP},/in-a-trace,200,curl"`],
])('a table under %j is a log', async (header, row) => {
  const { requests, report } = await read(`${header}\n${row}\n`);
  expect(requests).toMatchObject([REQUEST]);
  expect(report).toMatchObject({ format: 'log', rows: 1 });
});

test.each(['utf8', 'utf16le', 'latin1'] as const)('its paths are text, saved as %s', async (encoding) => {
  const rows = `${ISO},${IP},/café/crème-brûlée,200,${UA}\n`.repeat(3);
  const { urls } = await read(Buffer.from(`${encoding === 'utf16le' ? '\uFEFF' : ''}${HEADER}\n${rows}`, encoding));
  expect(urls).toEqual(['/caf%C3%A9/cr%C3%A8me-br%C3%BBl%C3%A9e']);
});

test('a size may have separators, and the host is the one that was asked for', async () => {
  const { requests } = await read(
    `time,host,host_header,uri,bytes,user_agent\n${ISO},d1.cdn.example,a.com,/a,"1,500",${UA}`,
  );
  expect(requests).toMatchObject([{ origin: '//a.com', bytes: 1500 }]);
});

test('each of several joined tables is read by its own header', async () => {
  const other = `User Agent,Status,URL,IP,Time\n${UA},200,/a?b,${IP},${ISO}`;
  const { requests, report } = await read([HEADER, ROW, other, HEADER, ROW].join('\n'));
  expect([requests, report.skipped]).toMatchObject([[REQUEST, REQUEST, REQUEST], []]);
});

test('rows without a User-Agent may come first, and one with too many cells is skipped', async () => {
  const { requests, report } = await read(
    `${HEADER}\n${`${ISO},${IP},/up,200,\n`.repeat(20)}${ISO},${IP},/a,b,200,${UA}`,
  );
  expect([requests.length, report.skipped]).toMatchObject([20, [{ reason: 'More cells than the header has' }]]);
});

test.each([
  ['URL,User agent', `/a,${UA}`],
  ['Date,URL,User agent', `2026-12-01,/a,${UA}`],
  ['Timestamp,URL,User agent,Requests', `${ISO},/a,${UA},70`],
  ['Timestamp,URL,User agent,Clicks', `${ISO},/a,${UA},70`],
  ['Timestamp,URL,User agent,Meta Robots', `${ISO},/a,${UA},noindex`],
])('a table under %j is no log', async (header, row) => {
  expect((await read(`${header}\n${row}`)).report.format).toBe('table');
});

test('a column that is asked for by name is read as in any table', async () => {
  expect((await read(`${HEADER},Referer\n${ROW},https://a.com/from`, { column: 'Referer' })).urls).toEqual([
    'https://a.com/from',
  ]);
});
