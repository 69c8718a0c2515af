import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { InputError } from '../base/input-error.ts';
import { MAX_LIST_BYTES } from '../base/limits.ts';
import { inPieces } from '../formats/chunks.ts';
import { workbook, zip } from '../formats/testing/archives.ts';
import { fixture, read } from '../formats/testing/read.ts';
import { fc } from '../robots/testing/arbitraries.ts';
import { ListImport } from './import.ts';
import { urlAt } from './url-list.ts';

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
  ['times', 'a.com/x 2026-12-01T10:00:00Z\n/y 2026-12-01 10:00:00', ['//a.com/x', '/y']],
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

  test.each([1, 13, 1e6])('joined, padded or followed by text, in pieces of %i', async (pieceSize) => {
    const zeros = Buffer.alloc(40);
    const file = Buffer.concat([gzipSync('/a\n'), zeros, gzipSync('/b\n'), zeros, Buffer.from('\n<!-- cached -->')]);
    const { urls, report } = await read(file, { pieceSize });
    expect([urls, report.warnings]).toEqual([['/a', '/b'], [expect.stringContaining('Text follows')]]);
  });

  const sitemap = `<urlset>${manyLines(400).replace(/.+/g, '<url><loc>$&</loc></url>')}</urlset>`;
  test.each([
    ['gzip', gzipSync(manyLines(2000))],
    ['joined gzip', Buffer.concat([gzipSync(manyLines(500)), gzipSync('/last')])],
    ['gzipped sitemap', gzipSync(sitemap)],
    ['ZIP', zip({ 'a.txt': manyLines(2000), 'b.txt': '/b' })],
    [
      'workbook',
      workbook({
        Pages: [
          ['URL'],
          ...manyLines(200)
            .split('\n')
            .map((url) => [url]),
        ],
      }),
    ],
  ])('a flipped bit in a %s is damage, unless it changes no URL', async (_, file) => {
    const { urls } = await read(file);
    let refused = 0;
    for (let at = 10; at < file.length - 100; at += Math.ceil(file.length / 60)) {
      const flipped = Buffer.from(file);
      flipped[at] ^= 1 << (at % 8);
      const result = await read(flipped).catch((error) => error);
      if (result instanceof InputError) refused += Number(result.message.includes('The archive is damaged'));
      else expect(result.urls).toEqual(urls);
    }
    expect(refused).toBeGreaterThan(30);
  });

  test('a second gzip stream whose start is damaged does not pass for text', async () => {
    const second = gzipSync('/b\n');
    second[0] ^= 0x40;
    await expect(read(Buffer.concat([gzipSync('/a\n'), second]))).rejects.toThrow('damaged');
  });

  test("a workbook's sheets of pages are read, and its others passed over", async () => {
    const { known, reports } = await read(
      workbook({
        Queries: [
          ['Top queries', 'Clicks'],
          ['shoes', 5],
        ],
        Pages: [
          ['Top pages', 'Clicks'],
          [`${SITE}/café?a=1&b=2,3`, 1234],
          [`${SITE}/b`, 0],
        ],
        Notes: [['/c,d']],
      }),
    );
    expect(known).toMatchObject([{ path: '/caf%C3%A9?a=1&b=2,3', clicks: 1234 }, { path: '/b' }, { path: '/c,d' }]);
    expect(reports.map(({ name }) => name)).toEqual(['file/Pages', 'file/Notes']);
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
    const reading = new ListImport();
    const bytes = inPieces([Buffer.concat(Array(50).fill(member))]);
    await expect(reading.read({ name: 'big.gz', bytes })).rejects.toThrow('`big.gz`: A list can be up to 512 MiB');
    expect(reading.list.size).toBe(0);
  });

  test('so is a ZIP, by the sizes in its directory', async () => {
    const archive = Buffer.from(zip({ 'a.txt': manyLines(200_000) }));
    for (const at of [22, archive.indexOf('PK\x01\x02') + 24]) archive.writeUInt32LE(MAX_LIST_BYTES + 1, at);
    await expect(read(archive)).rejects.toThrow('512 MiB');
  });
});

test.each([
  ['a workbook of another kind', zip({ 'content.xml': '<office/>' }), 'Save it as CSV'],
  ['a broken workbook', zip({ 'xl/workbook.xml': '<workbook/>' }), 'Save it as CSV'],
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
  const reading = new ListImport({
    onUrls(urls) {
      if (seen.push(...urls) >= 1020) throw new Error('enough');
    },
  });
  await expect(reading.read({ name: 'endless', bytes: endless() })).rejects.toThrow('enough');
  expect(seen.slice(1000).map(({ path }) => path)).toEqual(Array.from({ length: 20 }, (_, at) => `/piece/${at}`));
  expect([pieces, closed]).toEqual([20, true]);
});

test.each([
  ['Популярные страницы,Kлики,Показы,CTR,Позиция', '43,255,16.86%,6.67', 43],
  ['หน้ายอดนิยม,การคลิก,การแสดงผล,CTR,ตำแหน่ง', '43,255,"16,86 %","6,67"', 43],
  ['Sivut,Napsautukset,Näytöt,CTR,Sijainti', '43,255,0.1686,6.67', 43],
  ['p,c1,c2,i1,i2,r1,r2,s1,s2', '43,1,255,2,16.86%,50%,6.67,3', 43],
  ['Page,Views,Users,Views per user,Time', '255,43,5.93,6.67', undefined],
  ['Sivut,CTR,Näytöt,Napsautukset,Oma,', '%16.86,255,43,x,', 43],
  ['Page,Engaged sessions,Sessions,Engagement rate', '43,255,16.86%', undefined],
  ['Page,Images,Words,Share,Depth', '43,255,50%,6', undefined],
])("clicks are known by Search Console's shape: %s", async (header, figures, clicks) => {
  expect((await read(`${header}\n${SITE}/a,${figures}\n${SITE}/b,${figures}\nTotal,1,2`)).known[0].clicks).toBe(clicks);
});

test('an empty sitemap is no error', async () => {
  expect((await read('<?xml version="1.0"?><urlset xmlns="x"/>')).report).toMatchObject({ format: 'sitemap', rows: 0 });
});

test('a log is known though most of its lines are probes', async () => {
  const line = (request) => `::1 - - [01/Jan/2026:00:00:00 +0000] "${request}" 200 5\n`;
  expect((await read(line('OPTIONS * HTTP/1.0').repeat(5) + line('GET /a HTTP/1.1'))).urls).toEqual(['/a']);
});

test.each([true, false])('a plain list is in a sitemap if it was fetched as one: %s', async (isSitemap) => {
  const reading = new ListImport();
  await reading.read({ name: 'file', bytes: inPieces([Buffer.from('/a')]), isSitemap });
  expect(urlAt(reading.list.build(), 0).inSitemap).toBe(isSitemap);
});

test('clicks add up within a file, and the highest count stands across files', async () => {
  const reading = new ListImport();
  for (const text of ['Page,Clicks\n/a,2\n/a,3\n/b,1', 'Page,Clicks\n/a,4\n/b,7']) {
    await reading.read({ name: 'file', bytes: inPieces([Buffer.from(text)]) });
  }
  expect([...reading.list.build().clicks]).toEqual([5, 7]);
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
