import { expect, it } from 'vitest';
import { inPieces } from '../../formats/chunks.ts';
import { ListImport } from '../../lists/import.ts';
import { canonical, page, problemsOf, readFiles, robotsTag, robotsWith, SITE, sitemap } from '../testing/sites.ts';

it('an export raises the same findings as a folder with the same facts', async () => {
  const text = robotsWith('Disallow: /private/');
  const rows = [
    ['/', 200, '', `${SITE}/`],
    ['/a/', 200, 'noindex', ''],
    ['/b', 200, '', '/a/'],
    ['/c', 200, 'nofolow', '/gone'],
    ['/d', 200, '', `${SITE}/`],
    ['/e', 200, '', 'https://staging.example.org/e'],
    ['/f', 200, '', '/private/'],
    ['/gone', 404, '', ''],
    ['/private/', 200, 'noindex', ''],
  ] as const;
  const map = sitemap(...rows.map(([path]) => path));
  const pages = rows
    .filter(([, status]) => status === 200)
    .map(([path, , content, href]) => [
      path.replace(/\/$/, '/index').slice(1) + '.html',
      page((content && robotsTag(content)) + (href && canonical(href))),
    ]);
  const reading = await readFiles({ 'robots.txt': text, 'sitemap.xml': map, ...Object.fromEntries(pages) });

  const exported = new ListImport();
  const table = ['Address,Status Code,Meta Robots 1,Canonical Link Element 1', ...rows.map((row) => SITE + row.join())];
  for (const content of [map, table.join('\n')])
    await exported.read({ name: 'a', bytes: inPieces([Buffer.from(content)]) });
  const said = (urls: typeof reading.urls) =>
    problemsOf({ ...reading, urls }, text).map((problem) => ({ ...problem, about: undefined }));
  expect(said(reading.urls)).toHaveLength(9);
  expect(said(exported.list.build())).toEqual(said(reading.urls));
});
