import { expect, test } from 'vitest';
import { inPieces } from '../formats/chunks.ts';
import { readFiles } from './read-files.ts';
import { toUrlList, urlsIn } from './url-list.ts';

const readTexts = (texts, earlier = null) =>
  readFiles(
    texts.map((text, at) => ({ name: `f${at}`, bytes: inPieces([Buffer.from(text)]) })),
    earlier,
    () => {},
  );

test('bare paths join the commonest origin, with what is known about them', async () => {
  const { list } = await readTexts([
    'Page,Clicks,Status\n/b,4,301\n/c,1,200',
    'Page,Clicks\nhttp://old.com/b,9\nhttps://a.com/a,2\nhttps://a.com/b,3',
  ]);
  expect([...urlsIn(list)]).toMatchObject([
    { origin: 'https://a.com', path: '/b', clicks: 4, status: 301 },
    { origin: 'https://a.com', path: '/c', clicks: 1 },
    { origin: 'http://old.com', path: '/b', clicks: 9 },
    { origin: 'https://a.com', path: '/a', clicks: 2 },
  ]);
});

test('adds to an earlier list, and leaves out a file that is no list', async () => {
  const { list, results } = await readTexts(
    ['Date,Clicks\nMonday,1', '/b\n/a'],
    toUrlList([{ origin: '', path: '/a' }]),
  );
  expect(list.paths).toBe('/a/b');
  expect(results).toMatchObject([
    { leftOut: { kind: 'file-left-out', text: 'f0', causes: [expect.objectContaining({ kind: 'no-url-column' })] } },
    { reports: [{ added: 1, folded: 1 }] },
  ]);
});

test('a damaged file stops the import', async () => {
  await expect(readTexts(['/a', '<urlset><url><loc>/b</loc></url>'])).rejects.toThrow('`f1`: The XML stops');
});
