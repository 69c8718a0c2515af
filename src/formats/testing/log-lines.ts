const json = JSON.stringify;

export const BOT = 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)';
export const ISO = '2026-12-01T10:00:00Z';
const LOCAL = '01/Dec/2026:11:00:00 +0100';
export const combined = `192.0.2.1 - - [${LOCAL}] "GET /a?b HTTP/1.1" 404 512 "https://a.com/" "${BOT}"`;
export const caddy = json({
  ts: Date.parse(ISO) / 1000 + 0.0001,
  request: { remote_ip: '192.0.2.1', method: 'GET', host: 'a.com', uri: '/a?b', headers: { 'User-Agent': [BOT] } },
  size: 512,
  status: 404,
});

/** One request as each kind of log writes it, with the origin that it shows. */
export const LOG_LINES = [
  ['the combined format', combined, ''],
  ['a virtual host', `a.com:80 ${combined} "-" 0.004`, '//a.com'],
  ['Docker', json({ log: `${combined}\n`, stream: 'stdout', time: ISO }), ''],
  ['Docker Compose with times', `web-1  | ${ISO} ${combined}`, ''],
  ['Docker Compose in colour', `\x1b[36mweb_1  |\x1b[0m a.com:443 ${combined}`, '//a.com'],
  ['nginx-proxy under Docker Compose', `proxy-1  | nginx.1     | a.com ${combined} "172.18.0.6:80"`, '//a.com'],
  ['a carrier of unknown make', json({ result: { _raw: combined, host: 'web1' } }), ''],
  ['Kubernetes', `${ISO} stdout F ${combined}`, ''],
  ['a shipper that names the file', json({ path: '/var/log/access.log', message: combined }), ''],
  ['syslog', `Dec  1 10:00:00 web nginx[7]: ${combined}`, ''],
  ['newer syslog', `<190>1 ${ISO} web nginx 7 - - ${combined}`, ''],
  ['Caddy', caddy, '//a.com'],
  ['Caddy in Docker', json({ log: caddy }), '//a.com'],
  ["Caddy's console", `2026/12/01 10:00:00.000\tINFO\thttp.log.access.log0\thandled request\t${caddy}`, '//a.com'],
  [
    'Nginx Proxy Manager',
    `[${LOCAL}] - 200 404 - GET https a.com "/a?b" [Client 192.0.2.1] [Length 512] [Gzip -] [Sent-to web] "${BOT}" "-"`,
    '//a.com',
  ],
  [
    'HAProxy',
    `Dec  1 10:00:00 lb haproxy[19]: 192.0.2.1:3317 [01/Dec/2026:10:00:00.000] in web/1 10/0/30/69/109 404 512 - - ---- 1/1/1/1/0 0/0 {a.com|${BOT}} "GET /a?b HTTP/1.1"`,
    '',
  ],
  [
    'an application load balancer',
    `h2 ${ISO} app/lb/1 192.0.2.1:9 - -1 -1 -1 404 - 2 512 "GET https://a.com:443/a?b HTTP/2.0" "${BOT}" - -`,
    'https://a.com',
  ],
  [
    'a classic load balancer',
    `${ISO} lb 192.0.2.1:9 10.0.0.1:80 0.1 0.1 0.0 404 404 0 512 "GET http://a.com:80/a?b HTTP/1.1" "${BOT}" - -`,
    'http://a.com',
  ],
  [
    'Amazon S3',
    `79a5 a.com [${LOCAL}] 192.0.2.1 - 3E57 WEBSITE.GET.OBJECT a "GET /a?b HTTP/1.1" 404 NoSuchKey 512 - 12 - "-" "${BOT}" - Ab= - - - a.com -`,
    '',
  ],
  [
    'Envoy',
    `[${ISO}] "GET /a?b HTTP/2" 404 - 7 512 26 20 "192.0.2.1,10.0.0.1" "${BOT}" "cc21" "a.com" "10.0.2.1:80"`,
    '//a.com',
  ],
  [
    'Istio',
    `[${ISO}] "GET /a?b HTTP/1.1" 404 NR route_not_found - "-" 7 512 0 - "192.0.2.1" "${BOT}" "cc21" "a.com" "-" - - 10.0.0.2:8080 192.0.2.1:9 - -`,
    '//a.com',
  ],
  [
    'bunny.net',
    `MISS|404|${Date.parse(ISO)}|512|390|192.0.2.1|https://b.com/|https://a.com/a?b|DE|${BOT}|322b|DE`,
    'https://a.com',
  ],
  ['a layout of its own', `${LOCAL} | 192.0.2.1 | GET /a?b HTTP/1.1 | 404 | 512 | ${BOT}`, ''],
  ['a chain of proxies', combined.replace(' ', ', 10.0.0.1 '), ''],
  [
    'IIS',
    `#Fields: date time cs-method cs-uri-stem cs-uri-query s-port c-ip cs(User-Agent) sc-status sc-bytes\n2026-12-01 10:00:00 GET /a b 443 192.0.2.1 ${BOT.replace(' +', '+').replaceAll(' ', '+')} 404 512`,
    '',
  ],
  [
    'Cloudflare',
    json({
      ClientIP: '192.0.2.1',
      ClientRequestHost: 'a.com',
      ClientRequestURI: '/a?b',
      ClientRequestUserAgent: BOT,
      EdgeResponseBytes: 512,
      EdgeResponseStatus: 404,
      EdgeStartTimestamp: Date.parse(ISO) * 1e6,
    }),
    '//a.com',
  ],
  [
    'Traefik',
    json({
      ClientHost: '192.0.2.1',
      RequestHost: 'a.com',
      RequestPath: '/a?b',
      'request_User-Agent': BOT,
      DownstreamContentSize: 512,
      DownstreamStatus: 404,
      StartUTC: ISO,
    }),
    '//a.com',
  ],
  [
    'Google Cloud',
    json({
      timestamp: ISO,
      httpRequest: {
        requestMethod: 'GET',
        requestUrl: 'https://a.com/a?b',
        status: 404,
        responseSize: '512',
        userAgent: BOT,
        remoteIp: '192.0.2.1',
      },
    }),
    'https://a.com',
  ],
  [
    'Vercel',
    json({
      host: 'x.vercel.app',
      path: '/[page]',
      statusCode: 200,
      timestamp: Date.parse(ISO),
      proxy: {
        method: 'GET',
        host: 'a.com',
        path: '/a?b',
        statusCode: 404,
        responseByteSize: 512,
        clientIp: '192.0.2.1',
        userAgent: [BOT],
      },
    }),
    '//a.com',
  ],
];
