import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { InputError } from '../base/input-error.ts';
import { fuzz, mutated } from '../base/testing/fuzz.ts';
import { reportOn } from '../lists/visitors/report.ts';
import { gather } from '../lists/visitors/testing/logs.ts';
import { checkAddresses } from '../lists/visitors/verify.ts';
import { parse } from '../robots/parse.ts';
import { writeUrl } from '../url/known-url.ts';
import { readTime } from './logs/read-time.ts';
import { packTags, unpackTags } from './page-tags.ts';
import { workbook, zip } from './testing/archives.ts';
import { combined, ISO, LOG_LINES } from './testing/log-lines.ts';
import { fixture, read } from './testing/read.ts';
import { csvRows } from './write-csv.ts';

const LOGS = [
  ...LOG_LINES.map(([, line]) => `${line}\r\n`.repeat(2)),
  `${ISO} heroku[router]: at=info method=GET path="/a?b=c" host=a.com fwd="192.0.2.1" status=404 bytes=9\n${ISO} app[web.1]: ${combined}`,
  'host:192.0.2.1\ttime:[01/Dec/2026:11:00:00 +0100]\treq:GET /a HTTP/1.1\tstatus:200\tsize:5\tua:GPTBot/1.2',
  `{"@timestamp":"${ISO}","url":{"original":"/a"},"http":{"request":{"method":"GET"}},"user_agent":{"original":"CCBot/2"}}`,
  '#Fields: date time x-edge-location cs(Host) cs-uri-stem cs(User-Agent)\n2026-12-01\t10:00:00\tFRA\ta.com\t/a%2520b\tA%20bot',
];
const TABLES = [
  ...['analytics.csv', 'crawl-export.csv', 'search-console.csv', 'plain.txt'].map((name) => fixture(name).toString()),
  'Address;Status Code;Indexability Status;X-Robots-Tag 1;Redirect URL;Canonical\r\nhttps://a.com/a;301;Redirected;;/b;\r\nhttps://a.com/é;200;Canonicalised;"bingbot:\r\nnoindex";;/c\r\n',
  'sep=|\nHostname|Page path|Clicks\na.com|/a|1,234\nb.com|/b?c|5\n',
  'Sivut\tNapsautukset\tNäytöt\tCTR\nhttps://a.com/\t10\t100\t10 %\nhttps://a.com/b\t1\t4\t25 %\n',
];
const SITEMAPS = [
  fixture('sitemap.xml').toString(),
  '<?xml version="1.0"?>\r\n<sitemapindex><sitemap><loc><![CDATA[https://a.com/s.xml?a&b]]></loc></sitemap></sitemapindex>',
  '<urlset><url><lastmod>2026-01-01</lastmod></url><url><loc>https://a.com/?a&amp;b</loc></url></urlset>',
  '<rss><channel><item><title>A post</title><link>https://a.com/é</link></item></channel></rss>',
  '<feed><entry><link rel="edit" href="/e"/><link href="https://a.com/a"/></entry></feed>',
];

const inSomeEncoding = (texts: string[]) =>
  fc.oneof(
    { weight: 6, arbitrary: mutated(texts).map((text) => Buffer.from(text)) },
    { weight: 1, arbitrary: mutated(texts).map((text) => Buffer.from(text, 'latin1')) },
    { weight: 1, arbitrary: mutated(texts).map((text) => Buffer.from(`\ufeff${text}`, 'utf16le')) },
  );

const archives = fc
  .tuple(
    fc.constantFrom(
      Buffer.concat([gzipSync('/a\n'), gzipSync('/b\n'), Buffer.alloc(3), gzipSync('/c\n')]),
      Buffer.concat([gzipSync(SITEMAPS[0]), Buffer.from('\n<!-- cached -->')]),
      fixture('search-console.zip'),
      zip({ 'a.log.gz': gzipSync(combined), 'b.xml': SITEMAPS[0] }),
      workbook({
        Pages: [
          ['Page', 'Clicks'],
          ['/a', 2],
        ],
      }),
    ),
    fc.noBias(fc.nat()),
    fc.nat(2),
    fc.uint8Array({ maxLength: 2 }),
  )
  .map(([file, place, cut, insert]) => {
    const at = place % file.length;
    return Buffer.concat([file.subarray(0, at), insert, file.subarray(at + cut)]);
  });

const refusalOf = (error) => {
  if (error instanceof InputError) return error.message;
  throw error;
};

test.each([
  ['a log', inSomeEncoding(LOGS), 300],
  ['a table or a list', inSomeEncoding(TABLES), 200],
  ['a sitemap or a feed', inSomeEncoding(SITEMAPS), 200],
  ['an archive', archives, 100],
])('%s with damage is read or refused, and alike however its bytes are cut', (_, files, runs) =>
  fuzz(
    fc.tuple(files, fc.integer({ min: 1, max: 60 })),
    async ([bytes, pieceSize]) => {
      const whole = await read(bytes).catch(refusalOf);
      expect(await read(bytes, { pieceSize }).catch(refusalOf)).toEqual(whole);
      if (typeof whole === 'string') return;
      for (const { rows, added, folded, skipped } of whole.reports)
        expect(skipped.reduce((sum, some) => sum + some.rows, added + folded)).toBe(rows);
      for (const { path, clicks = 0 } of whole.known) {
        expect(path).toMatch(/^\/[!-~]*$/);
        expect(clicks).toSatisfy(Number.isFinite);
      }
    },
    runs,
  ),
);

test('the visitors of a damaged log add up to its requests', () => {
  const live = parse('User-agent: *\nDisallow: /a');
  return fuzz(
    mutated(LOGS),
    async (log) => {
      const visits = await gather([`${combined}\n${log}`], { keepsAddresses: true }).catch(refusalOf);
      if (!visits || typeof visits === 'string') return;
      const { requests, robots, browsers, noHeader, bytes, first, last, days } = reportOn(visits, { live });
      expect([robots.requests + browsers.requests + noHeader.requests, requests]).toEqual(
        Array(2).fill(visits.logs[0].requests),
      );
      expect([bytes, ...[first, last, ...days].map((time) => new Date(time).getTime())]).not.toContain(NaN);
      checkAddresses(visits, null, new Map([['Googlebot', ['192.0.2.0/24', '2001:db8::/32']]]));
    },
    200,
  );
});

test("the quick reading of a log's usual time agrees with the general one", () => {
  const two = (most: number) => fc.nat(most).map((number) => String(number).padStart(2, '0'));
  const parts = fc.tuple(
    two(32),
    fc.constantFrom('Feb', 'Dec', 'Mai', 'Anf'),
    two(25),
    two(61),
    two(61),
    two(25),
    two(61),
  );
  return fuzz(parts, ([day, month, hour, minute, second, zoneHours, zoneMinutes]) => {
    const start = `${day}/${month}/2026:${hour}:${minute}:${second} -${zoneHours}`;
    const general = readTime(`${start}:${zoneMinutes}`);
    if (!Number.isNaN(general)) expect(readTime(start + zoneMinutes)).toBe(general);
  });
});

test('the URLs of a list, written as a table, read back', () =>
  fuzz(
    mutated(TABLES),
    async (table) => {
      const { known = [] } = await read(table).catch(() => ({}));
      // A formula after a semicolon is defused on purpose, as the next test shows.
      const full = known
        .filter(({ origin, path }) => origin.startsWith('http') && !/;"*[=+\-@]/.test(path))
        .map(writeUrl);
      if (full.length > 0)
        expect((await read(csvRows([['url', 'allowed'], ...full.map((url) => [url, true])]))).urls).toEqual(full);
    },
    100,
  ));

test('a cell of CSV reads back but for the marks that defuse formulas', () =>
  fuzz(fc.array(mutated(['=1+1', 'a; @b', '/a,"b"']), { minLength: 2, maxLength: 3 }), (cells) => {
    const [, row] = Papa.parse<string[]>(csvRows([['a', 'b'], cells]), { delimiter: ',', newline: '\r\n' }).data;
    const unmarked = (cell: string) => cell.replaceAll("'", '');
    expect(row.map(unmarked)).toEqual(cells.map(unmarked));
    for (const cell of row) expect(cell).not.toMatch(/^\s*[=+\-@]|[;\t\r\n][ "]*[=+\-@]/);
  }));

test("a page's tags are kept as ASCII, and read back", () =>
  fuzz(mutated(['noindex, max-snippet:5']), (content) => {
    const tags = { metas: [{ name: 'robots', content }], nosnippets: [], headers: [['x-robots-tag', content]] };
    expect(packTags(tags)).toMatch(/^[ -~]+$/);
    expect(unpackTags(packTags(tags))).toEqual(tags);
  }));
