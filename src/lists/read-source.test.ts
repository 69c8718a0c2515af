import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { InputError } from '../base/input-error.ts';
import { MAX_LIST_BYTES } from '../base/limits.ts';
import { inPieces } from '../formats/chunks.ts';
import { fixture, read } from '../formats/testing/read.ts';
import { fc } from '../robots/testing/arbitraries.ts';
import { readUrlList } from './read-source.ts';
import { urlAt, UrlListBuilder } from './url-list.ts';

const PAGES = ['/', '/caf%C3%A9/menu', '/shoes?sort=price&size=9', '/admin/help', '/blog/a,b'];
const SITE = 'https://example.com';
const SAMPLES = [
  ['access.log', '', 'log', undefined],
  ['analytics.csv', '', 'table', 'Page path and screen class'],
  ['backlinks-utf16.csv', SITE, 'table', 'Target URL'],
  ['crawl-export.csv', SITE, 'table', 'Adresse'],
  ['plain.txt', SITE, 'list', undefined],
  ['search-console.csv', SITE, 'table', 'Top pages'],
  ['search-console.zip', SITE, 'table', 'Top pages'],
  ['sitemap.xml', SITE, 'sitemap', undefined],
  ['sitemap.xml.gz', SITE, 'sitemap', undefined],
  ['spreadsheet-windows-1252.csv', SITE, 'table', 'Adresse'],
];
const manyLines = (count) => Array.from({ length: count }, (_, index) => `/page/${index}\n`).join('');
const zip = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, file]) => [name, typeof file === 'string' ? strToU8(file) : file]),
    ),
  );

test.each(SAMPLES)('%s gives the five pages, however it is cut', async (name, origin, format, column) => {
  for (const pieceSize of [1, 7, 1e6]) {
    const { urls, report } = await read(fixture(name), { pieceSize });
    expect(urls).toEqual(PAGES.map((path) => origin + path));
    expect([report.format, report.column]).toEqual([format, column]);
  }
});

test('accounts for every row', async () => {
  const { report } = await read('/a\n\n/b#top\n/a\nnot a url\n(not set)\nmailto:ann@example.com\n/b');
  expect(report).toEqual({
    name: 'file',
    format: 'list',
    rows: 7,
    added: 2,
    folded: 2,
    warnings: [],
    skipped: [
      { reason: 'Not a URL or a path', rows: 2, example: 'not a url' },
      { reason: 'Not an http or https address', rows: 1, example: 'mailto:ann@example.com' },
    ],
  });
});

test.each([
  ['a heading', 'URL\n/a\n"/b,""c"""', ['/a', '/b,"c"']],
  ['a title and notes', 'Pages to check\n# old\n```\n/a\n```', ['/a']],
  ['a title with a comma', 'Export, January\n/a\n/b,c\n/d', ['/a', '/b,c', '/d']],
  ['a comma in every URL', '/news/a,1.html\n/news/b,2.html', ['/news/a,1.html', '/news/b,2.html']],
  ['numbers after commas', '/p?ids=1,2\n/p?ids=3,4', ['/p?ids=1,2', '/p?ids=3,4']],
  ['a heading over URLs with commas', 'Address\n/a,1\n/b,2', ['/a,1', '/b,2']],
  ['numbers inside file names', '/a,1,x.html\n/a,2,y.html', ['/a,1,x.html', '/a,2,y.html']],
  ['one line of addresses', 'http://a.com/x,http://a.com/y', ['http://a.com/x', 'http://a.com/y']],
  ['a stray quote', '"/a\n/b\n/c', ['/b', '/c']],
  ['hosts and file names', 'a.com/x\nsecret.htm\nblog/post', ['//a.com/x', '/secret.htm', '/blog/post']],
  ['two slashes', '//checkout/\n//cdn.a.com/x', ['//checkout/', '//cdn.a.com/x']],
  [
    'numbers and runs',
    '1. http://a.com/x\nhttp://a.com/y, http://a.com/z',
    ['http://a.com/x', 'http://a.com/y', 'http://a.com/z'],
  ],
  ['dates', 'http://a.com/x 2026-12-01 daily 0.8\n/old files/a', ['http://a.com/x', '/old%20files/a']],
  ['every line end', '/a\r/b\r\n/c\n\0\0/d', ['/a', '/b', '/c', '/d']],
])('reads a plain list with %s', async (_, text, urls) => {
  expect((await read(text)).urls).toEqual(urls);
});

test.each([
  ['/a 200\n/b', 'In 1 row a space'],
  ['/a,200\n/b,404', 'no header'],
  ['/a\u200b', 'invisible character'],
  ['/cr\ufffdme', 'garbled'],
  ['/crÃ¨me', 'garbled'],
])('warns that %j could be read another way', async (text, warning) => {
  expect((await read(text)).report.warnings).toEqual([expect.stringContaining(warning)]);
});

describe('encodings', () => {
  test.each([
    ['UTF-8', Buffer.from('/é'), '/%C3%A9'],
    ['Windows-1252', Buffer.from('/caf\xe9/cr\xe8me', 'latin1'), '/caf%C3%A9/cr%C3%A8me'],
    ['Windows-1252 beyond Latin-1', Buffer.from('/c\x9cur-5\x80', 'latin1'), '/c%C5%93ur-5%E2%82%AC'],
  ])('an accent in %s reads right, alone or in the last row of many', async (_, last, path) => {
    expect((await read(last)).urls).toEqual([path]);
    expect((await read(Buffer.concat([Buffer.from(manyLines(30_000)), last]))).urls.at(-1)).toBe(path);
  });

  test('a decomposed accent is kept, with a warning', async () => {
    const { urls, report } = await read('/cafe\u0301');
    expect([urls, report.warnings]).toEqual([['/cafe%CC%81'], [expect.stringContaining('separate character')]]);
  });

  test('UTF-16 in either order', async () => {
    const little = Buffer.from('\ufeff/é\r\n/b', 'utf16le');
    expect((await read(little)).urls).toEqual(['/%C3%A9', '/b']);
    expect((await read(Buffer.from(little).swap16())).urls).toEqual(['/%C3%A9', '/b']);
  });
});

describe('archives', () => {
  test('gzip files joined end to end', async () => {
    expect((await read(Buffer.concat([gzipSync('/a\n'), gzipSync('/b\n')]))).urls).toEqual(['/a', '/b']);
  });

  test('every list in a ZIP, and none of its other tables', async () => {
    const { urls, reports } = await read(
      zip({
        'Queries.csv': 'Top queries,Clicks\nshoes,5\na.com/login,3\n24/7 shop,1',
        'Filters.csv': 'Filter,Value\nSearch type,Web\nPage,https://a.com/blog',
        'Metadata.csv': 'Property,Value\nSitemap,https://a.com/sitemap.xml\nIssue,Blocked',
        'Table.csv': 'URL,Last crawled\n/a,2026-12-01',
        '__MACOSX/._Table.csv': '/junk',
        'more/urls.txt.gz': gzipSync('/b'),
      }),
    );
    expect(urls).toEqual(['/a', '/b']);
    expect(reports.map(({ name }) => name)).toEqual(['file/Table.csv', 'file/more/urls.txt.gz']);
  });

  test('a file in a ZIP that cannot be read is named', async () => {
    const { report } = await read(zip({ 'a.txt': '/a', 'b.pdf': '%PDF-1.7', 'c.csv': 'Date,Clicks\n2026,4' }));
    expect(report.warnings).toEqual([expect.stringContaining('`b.pdf` was left out. This is a PDF')]);
  });

  test('gzip that unpacks past the limit is refused before any URL is taken', async () => {
    const member = gzipSync('/a\n'.repeat(4 * 1024 * 1024));
    const list = new UrlListBuilder();
    const bytes = inPieces([Buffer.concat(Array(50).fill(member))]);
    await expect(readUrlList({ name: 'big.gz', bytes }, list)).rejects.toThrow('`big.gz`: A list can be up to 512 MiB');
    expect(list.size).toBe(0);
  });

  test('so is a ZIP, by the sizes in its directory', async () => {
    const archive = Buffer.from(zipSync({ 'a.txt': strToU8('/a') }, { level: 0 }));
    archive.writeUInt32LE(MAX_LIST_BYTES + 1, archive.indexOf('PK\x01\x02') + 24);
    await expect(read(archive)).rejects.toThrow('512 MiB');
  });
});

test.each([
  ['a workbook', zip({ 'xl/workbook.xml': '<workbook/>' }), 'Save it as CSV'],
  ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'Save it as CSV'],
  ['gzip twice over', gzipSync(gzipSync('/a')), 'inside an archive'],
  ['bzip2', 'BZh91AY&SY', 'Unpack this one'],
  ['half a gzip file', gzipSync(manyLines(500)).subarray(0, 300), 'incomplete'],
  ['half a ZIP', fixture('search-console.zip').subarray(0, 200), 'incomplete'],
  ['a ZIP of other things', zip({ 'a.txt': 'hello' }), 'No file in the archive'],
  ['nothing', ' \n', 'empty'],
  ['binary data', Buffer.alloc(500, 1), 'not text'],
  ['a web page', '<!DOCTYPE html><html><a href="/a">', 'web page'],
  ['robots.txt', 'User-agent: *\nDisallow: /a', 'robots.txt file'],
  ['a JSON document', '[\n{"url":\n"/a"}]', 'JSON'],
  ['other data', 'Date,Clicks\n2026/12/01,4', 'any column'],
  ['prose', 'hello there', 'No URLs were found. Not a URL or a path: `hello there`'],
  ['one endless line', '/'.repeat(2_000_000), 'longer than 1 MiB'],
])('names the cause for %s', async (_, content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('hands over new URLs before the file has ended, and stops the source on failure', async () => {
  let pieces = 0;
  let closed = false;
  async function* endless() {
    try {
      for (;;) yield Buffer.from(`${manyLines(1000)}/piece/${pieces++}\n`);
    } finally {
      closed = true;
    }
  }
  const seen = [];
  const reading = readUrlList({ name: 'endless', bytes: endless() }, new UrlListBuilder(), (urls) => {
    if (seen.push(...urls) >= 1020) throw new Error('enough');
  });
  await expect(reading).rejects.toThrow('enough');
  expect(seen.slice(1000).map(({ path }) => path)).toEqual(Array.from({ length: 20 }, (_, at) => `/piece/${at}`));
  expect([pieces, closed]).toEqual([20, true]);
});

test('an empty sitemap is no error', async () => {
  expect((await read('<?xml version="1.0"?><urlset xmlns="x"/>')).report).toMatchObject({ format: 'sitemap', rows: 0 });
});

test('a log is known though most of its lines are probes', async () => {
  const line = (request) => `::1 - - [01/Jan/2026:00:00:00 +0000] "${request}" 200 5\n`;
  expect((await read(line('OPTIONS * HTTP/1.0').repeat(5) + line('GET /a HTTP/1.1'))).urls).toEqual(['/a']);
});

test.each([true, false])('a plain list is in a sitemap if it was fetched as one: %s', async (isSitemap) => {
  const list = new UrlListBuilder();
  await readUrlList({ name: 'file', bytes: inPieces([Buffer.from('/a')]), isSitemap }, list);
  expect(urlAt(list.build(), 0).inSitemap).toBe(isSitemap);
});

test('clicks add up within a file, and the highest count stands across files', async () => {
  const list = new UrlListBuilder();
  for (const text of ['Page,Clicks\n/a,2\n/a,3\n/b,1', 'Page,Clicks\n/a,4\n/b,7']) {
    await readUrlList({ name: 'file', bytes: inPieces([Buffer.from(text)]) }, list);
  }
  expect([...list.build().clicks]).toEqual([5, 7]);
});

test('any damage to a sample gives URLs or an InputError', async () => {
  const splice = fc.tuple(
    fc.nat(),
    fc.nat(20),
    fc.oneof(
      fc.uint8Array({ maxLength: 4 }),
      fc.constantFrom(...'"\n,;\t<>#{\\% '.split('').map((text) => Buffer.from(text))),
    ),
  );
  const damaged = fc.tuple(fc.constantFrom(...SAMPLES.map(([name]) => fixture(name))), fc.array(splice));
  await fc.assert(
    fc.asyncProperty(damaged, async ([sample, splices]) => {
      const bytes = splices.reduce((file, [place, cut, insert]) => {
        const at = place % (file.length + 1);
        return Buffer.concat([file.subarray(0, at), insert, file.subarray(at + cut)]);
      }, sample);
      const result = await read(bytes).catch((error) => error);
      if (result instanceof Error) expect(result).toBeInstanceOf(InputError);
      else for (const { path } of result.known) expect(path).toMatch(/^\/[!-~]*$/);
    }),
    { numRuns: 1500 },
  );
});
