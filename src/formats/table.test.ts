import { expect, test } from 'vitest';
import { fixture, read } from './testing/read.ts';

const A = 'https://a.com/x';
const B = 'https://a.com/y';
const CHAIN = 'Address,Final Address,Final Indexability Status,Final Status Code,Status Code 1,Redirect URL 1';
const others = (row) =>
  ['one.org', 'two.org', 'three.org'].map((site, at) => row(`https://${site}/`, at ? B : A)).join('\n');

test.each([
  [
    'inlinks',
    `"All Inlinks"\n"Type","Source","Destination"\n"HREF","${B}","${A}"\n"HREF","${A}","${B}"`,
    'Destination',
  ],
  ['keywords', `Keyword\tPrevious URL\tCurrent URL\nshoes\t${B}\t${A}\nlost\t${A}\t\nboots\t\t${B}`, 'Current URL'],
  ['positions', `Keyword;Position;Url;Trends\na.com/z;1;${A};[1,2]\nb;2;${B};[3,4]\nc;3;${B};[5,6]`, 'Url'],
  ['links from other sites', `URL,Linked page\n${others((from, to) => `${from},${to}`)}`, 'Linked page'],
  ['a language it does not know', `Nimi,Osoite\nyksi,${A}\nkaksi,${B}`, 'Osoite'],
  ['details above', `Site,https://a.com/,\nExported,today,\n,,\nName,URL,Visits\nx,${A},1\ny,${B},2`, 'URL'],
  ['groups above and units below', `Where,How many,\nOsoite,Visits,Rate\n,count,%\n${A},1,2\n${B},1,2`, 'Osoite'],
  ['other formats in its cells', `URL,Text\n${A},"a\nUser-agent: *"\n${B},"<p><feed x>"`, 'URL'],
  ['no header, and words', `${A},OK\n${B},Moved`, 'Column 1'],
  ['numbered rows', `#,URL\n1,${A}\n2,${B}`, 'URL'],
  ['short rows', `URL,Note\n${A}\n${B}`, 'URL'],
  ['spaces after separators', `Title, URL\n"a, b", "${A}"\nc, ${B}`, 'URL'],
  ['its header repeated', `URL,n\n${A},1\nURL,n\n${B},2`, 'URL'],
  [
    'another table first',
    `# Users\nNth day,Users,New,Old\n0000,4,1,3\n\n# Pages\nLanding page + query string,Sessions\n,9,Grand total\n${A},1\n${B},2`,
    'Landing page + query string',
  ],
  ['no header', `${A},200\n${B},404`, 'Column 1'],
  ['no header, and a title first', `One;${A}\nTwo;${B}`, 'Column 2'],
  ['no header, and a gap', `${A}\t1\nnothing\there\n${B}\t2`, 'Column 1'],
])('finds the column in a table with %s', async (_, text, column) => {
  const { urls, report } = await read(text);
  expect([urls, report.column]).toEqual([[A, B], column]);
});

test('a cell that starts with a slash is a path', async () => {
  const { known } = await read('Page,Views\n//checkout/,1\n//a.com/x,1');
  expect(known).toMatchObject([
    { origin: '', path: '//checkout/' },
    { origin: '', path: '//a.com/x' },
  ]);
});

test('takes another column when asked, without the facts about the first', async () => {
  const text = `Source,Destination,Status Code\n${A},${B},301`;
  expect((await read(text)).report.columns).toEqual(['Destination', 'Source']);
  expect((await read(text, { column: 'source' })).known).toMatchObject([{ path: '/x', status: undefined }]);
  expect((await read('/a,1\n/b,2', { column: 'The whole line' })).urls).toEqual(['/a,1', '/b,2']);
  await expect(read(text, { column: 'Other' })).rejects.toThrow('Choose from `Destination` and `Source`');
});

test('warns if the only column is of referring pages', async () => {
  expect((await read(`Referring page URL,Rating\n${A},4`)).report.warnings).toEqual([
    expect.stringContaining('own pages'),
  ]);
});

test('a page that an export rules out for no known reason does not count as checked', async () => {
  const { known } = await read('URL,Status Code,Indexability\n/a,200,Non-Indexable\n/b,200,Indexable');
  expect(known.map(({ isCrawled }) => isCrawled)).toEqual([undefined, true]);
});

test('keeps status and noindex', async () => {
  const { known, report } = await read(fixture('crawl-export.csv'));
  expect(known.map(({ status, noindex }) => [status, noindex])).toEqual([0, 1, 2, 3, 4].map((row) => [200, row === 3]));
  expect(report.kept).toEqual(['status', 'noindex', 'canonical']);
});

test.each([
  ['Status,HTTP Version,Status Code', 'OK,2.0,301', { status: 301 }],
  ['Status Code', '0', { status: undefined }],
  ['Referring page HTTP code', '301', { status: undefined }],
  ['Indexability Status', '"Canonicalised,noindex"', { noindex: true }],
  ['Indexability', 'Non-Indexable', { noindex: false }],
  ['X-Robots-Tag 1', 'none', { noindex: true }],
  ['Meta Robots 1', 'max-image-preview:none', { noindex: false }],
  ['X-Robots-Tag 1', '"bingbot: nofollow, noindex"', { noindex: false }],
  ['X-Robots-Tag 1', '"bingbot: nofollow, googlebot: noindex"', { noindex: true, noindexIn: 'header' }],
  ['Canonical Link Element 1', 'b', { canonical: '/b' }],
  ['Status Code,Canonical URL', '200,https://example.com/%61', { canonical: undefined }],
  ['Status Code,Canonical status,Canonical', '200,OK,None', { canonical: undefined }],
  ['Status Code,Redirect Type,Redirect URL', '301,HTTP,/b', { redirect: '/b' }],
  ['Status Code,Indexability Status', '0,No Response', { hasFailed: true }],
  ['Status Code,Indexability,Indexability Status', '200,Non-Indexable,Redirected', { redirect: '' }],
  ['Status Code,Indexability', '200,Non-Indexable', { status: 200, noindex: false }],
  ['Status-Code,Indexierbarkeit,Indexierbarkeitsstatus', '200,Nicht indexierbar,Kanonisiert', { canonical: '' }],
  ["Code HTTP,Indexabilité,Statut d'indexabilité", '200,Non indexable,Canonisée', { status: 200, canonical: '' }],
  ['Código de respuesta,Estado de indexabilidad', '200,Canonicalizada', { status: 200, canonical: '' }],
  ['Canonical-Linkelement 1', '/b', { canonical: '/b' }],
  ['Élément de lien en version canonique 1', '/b', { canonical: '/b' }],
  ['Elemento de enlace canónico 1', '/b', { canonical: '/b' }],
  ['Código de respuesta,URL de redirección', '301,/b', { redirect: '/b' }],
  ['Balise X-Robots 1', 'noindex', { noindexIn: 'header' }],
  ['Clicks from start', '3', { clicks: undefined }],
  ['Is noindex', 'TRUE', { noindex: true }],
  ['Title', 'How to use noindex', { noindex: false }],
  ['Click depth,Last 28 days Clicks,Previous 28 days Clicks', '1,2,3', { clicks: 2 }],
  ['Klicks', '7', { clicks: 7 }],
  ['クリック数', '７', { clicks: 7 }],
  ['Views', '7', { clicks: undefined }],
])('under %s, reads %s', async (headings, cells, facts) => {
  expect((await read(`URL,${headings}\n/a,${cells}`)).known).toMatchObject([facts]);
});

test.each([
  ['1,234', 1234],
  ['1.234', 1234],
  ['1\u202f234', 1234],
  ['1’234’567', 1234567],
  ['1,23,456', 123456],
  ['1.234,0', 1234],
  ['12.0', 12],
  ['9.0E+2', 900],
  ['1.234e3', 1234],
  ['', 0],
])('reads %j clicks', async (cell, clicks) => {
  const { known, report } = await read(`Page;Clicks\n/a;${cell}`);
  expect([known[0].clicks, report.warnings]).toEqual([clicks, []]);
});

test('reports clicks that are no number, and a row cut by a bare comma', async () => {
  const { known, report } = await read('Page,Clicks\n/a,#N/A\n/b,2\n/c,d,3');
  expect(known).toMatchObject([
    { path: '/a', clicks: 0 },
    { path: '/b', clicks: 2 },
  ]);
  expect(report).toMatchObject({
    warnings: ['In 1 row the clicks are not a number, and count as 0.'],
    skipped: [{ reason: 'More cells than the header has', example: '/c,d,3' }],
  });
});

test.each(['URL,Title\n/a,ok\n/b,"open\n/c,x', 'URL,Title\n/a,ok\n/b,"open" it\n/c,x\n/d,"y"'])(
  'a stray quote is an error, not lost rows',
  async (text) => {
    await expect(read(text)).rejects.toThrow('A quote is never closed in the row that starts `/b,');
  },
);

test('quoted line breaks survive the cuts in a long file', async () => {
  const rows = Array.from({ length: 9000 }, (_, at) => `"a\r\n/no ""b""","/p/${at}"\r\n`);
  const { urls, report } = await read(`Title,URL\r\n${rows.join('')}`, { pieceSize: 997 });
  expect(urls).toEqual(rows.map((_, at) => `/p/${at}`));
  expect(report.skipped).toEqual([]);
});

test.each(['Response Time (ms)', 'Response size', 'HTTP content length'])('%s is not the status', async (heading) => {
  expect((await read(`URL,${heading},Status Code\n/a,301,200`)).known[0].status).toBe(200);
});

test('reports a status that is no code, but not one that is absent', async () => {
  const { report } = await read('URL,Status\n/a,200\n/b,3O1\n/c,0\n/d,\n/e,-');
  expect(report.warnings).toEqual(['In 1 row the status is not an HTTP code, and is left unknown.']);
});

test("a link's status is not given to the page that it is on", async () => {
  const rows = ['a', 'b', 'c'].map((site) => `https://me.com/,https://${site}.com/,301`);
  const { known } = await read(['Source,Destination,Status Code', ...rows].join('\n'));
  expect(known).toMatchObject([{ origin: 'https://me.com', status: undefined }]);
});

test.each([
  ['Page URL,Link URL,HTTP Code', `${A},${B},404`, { status: undefined }],
  ['Broken Link URL,Page URL,HTTP Code', `${B},${A},404`, { status: undefined }],
  ['Page URL,Image URL,HTTP Code', `${A},${B}.png,404`, { status: undefined }],
  ['URL,Hreflang URL,Status Code', `${A},${B},404`, { status: undefined }],
  ['Page URL,Anchor Text,Link URL,Status Code', `${A},a,${B},404`, { status: undefined }],
  ['Page URL,HTTP Code,Broken Link URL', `${A},404,${B}`, { status: undefined }],
  ['Seite,Bild-URL,Status-Code', `${A},${B}.png,404`, { status: undefined }],
  ['Page,URL du lien,Code HTTP', `${A},${B},404`, { status: undefined }],
  ['URL,OG Image,Status Code', `${A},${B}.png,404`, { status: 404 }],
  ['URL,Image URL,Status Code,Meta Robots', `${A},${B}.png,404,noindex`, { status: 404, noindex: true }],
  ['Source,Destination,Status Code,Link Path', `${B},${A},404,/html/body/a`, { status: 404 }],
  ['URL,Canonical Link Element 1,Status Code', `${A},${B},200`, { status: 200, canonical: B }],
  ['URL,Redirect target,Status Code', `${A},${B},301`, { status: 301, redirect: B }],
  ['Source URL,Source HTTP code,Target URL,Target HTTP code', `${B},200,${A},404`, { status: 404 }],
  ['Source,Destination,Destination Segments,Status Code', `${B},${A},Shop,404`, { status: 404 }],
  [CHAIN, `${A},${B},noindex,200,301,${B}`, { status: 301, redirect: B, noindex: false }],
])('under %s, a page gets only its own facts', async (headings, cells, facts) => {
  expect((await read(`${headings}\n${cells}`)).known).toMatchObject([{ path: '/x', ...facts }]);
});

test.each([
  ['Page URL,Link URL,HTTP Code', `${A},${B},404`, 'Link URL', { status: 404 }],
  [CHAIN, `${A},${B},noindex,200,301,${A}`, 'Final Address', { status: 200, redirect: undefined, noindex: true }],
])('under %s, the other column has the other facts', async (headings, cells, column, facts) => {
  expect((await read(`${headings}\n${cells}`, { column })).known).toMatchObject([{ path: '/y', ...facts }]);
});

test('says why a status that may be a link’s was not read', async () => {
  const { report } = await read(`Page URL,Link URL,HTTP Code\n${A},${B},404`);
  expect(report.warnings).toEqual(['The status was not read, as it may be that of `Link URL`.']);
});

test('of several tables in a file, only those of pages give URLs', async () => {
  const tables = [
    'Page path,Views\n/a,3\n/b,4',
    'Session source,Sessions\nbing.com,3\nt.co/x,1',
    'Landing page,Sessions\n/c,1',
  ];
  const { urls, report } = await read(tables.map((table) => `# Start date: 20260101\n${table}\n`).join('\n'));
  expect(urls).toEqual(['/a', '/b', '/c']);
  expect(report.skipped).toEqual([{ reason: 'In a table of something else', rows: 2, example: 'bing.com' }]);
});

test.each(['Hostname', 'ClientRequestHost'])('paths are on the hosts in the column %s', async (heading) => {
  const rows = ['a.com,/x', 'Shop.a.com,/x', '(not set),/y', 'a.com,https://b.com/z'];
  const { urls } = await read([`${heading},Page path`, ...rows].join('\n'));
  expect(urls).toEqual(['//a.com/x', '//shop.a.com/x', '/y', 'https://b.com/z']);
});

test('a CRLF in a cell is one line end, even where the bytes are cut inside it', async () => {
  const table = 'Address,Status Code,Meta Robots 1\r\n/a,200,"noindex,\r\nfollow"\r\n' + '/b,200,\r\n'.repeat(9000);
  expect((await read(table, { pieceSize: table.indexOf('\nfollow') })).known).toEqual((await read(table)).known);
});
