import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { MAX_LINK_BYTES } from '../../../base/limits.ts';
import { readScope } from '../../../publish/scope.ts';
import { fc } from '../../../robots/testing/arbitraries.ts';
import { emptyDraft } from '../draft.ts';
import { readFragment, writeFragment } from './link-format.ts';

/** Links in this form are out in the world. Never change the fixture: add another for a new version. */
const fixture = (version) =>
  JSON.parse(readFileSync(new URL(`fixtures/link-v${version}.json`, import.meta.url), 'utf8'));
const { fragment, content } = fixture(1);
const pack = (json) => `#share=1.${gzipSync(json).toString('base64url')}`;

test.each([1, 2])('opens a version %i link', async (version) => {
  expect(await readFragment(fixture(version).fragment)).toEqual(fixture(version).content);
});

test('a version 1 link keeps the scope that was the default then', async () => {
  const meta = { ...content.meta, pageUrl: '/a.xlsx', scope: { kind: 'types', folder: '', types: '' } };
  const opened = await readFragment(pack(JSON.stringify({ ...content, meta })));
  expect(readScope(opened.meta)).toEqual({ kind: 'types', types: ['xlsx'] });
});

test('opens one that mail has wrapped and punctuated', async () => {
  expect(await readFragment(`${fragment.slice(0, 70)}%0D%0A${fragment.slice(70)}).`)).toEqual(content);
});

test('carries any text unchanged', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.string({ unit: fc.constantFrom('a', '\n', '\0', '"', 'é', '😀', '\ud800', '\ufeff') }),
      async (text) => {
        expect(await readFragment(await writeFragment({ ...emptyDraft, ...content, text }))).toEqual({
          ...content,
          text,
        });
      },
    ),
  );
});

test('leaves out the baseline, the file name and a password in the address', async () => {
  const draft = {
    ...emptyDraft,
    site: 'https://ann:secret@staging.example.com/a?key=secret',
    baseline: { text: 'secret', label: '' },
    file: { name: 'secret' },
  };
  const packed = Buffer.from((await writeFragment(draft)).slice('#share=1.'.length), 'base64url');
  const json = gunzipSync(packed).toString();
  expect(json).toContain('"https://staging.example.com"');
  expect(json).not.toContain('secret');
});

test('a link that is cut or altered is never opened as something else', async () => {
  for (let at = '#share'.length; at < fragment.length - 1; at++) {
    await expect(readFragment(fragment.slice(0, at))).rejects.toThrow('damaged');
    const altered = await readFragment(`${fragment.slice(0, at)}A${fragment.slice(at + 1)}`).catch((error) => error);
    if (altered instanceof Error) expect(altered.message).toContain('damaged');
    else expect(altered).toEqual(content);
  }
});

test.each([
  ['a later version', '#share=3.abc', 'later release'],
  ['another shape', pack('{"text":5}'), 'damaged'],
  [
    'endless columns',
    pack(JSON.stringify({ ...content, columns: { removed: [], added: Array(9999).fill(content.columns.added[0]) } })),
    'damaged',
  ],
  ['too much', pack(JSON.stringify({ ...content, text: 'a'.repeat(MAX_LINK_BYTES) })), '10 MiB'],
])('refuses %s', async (_, link, message) => {
  await expect(readFragment(link)).rejects.toThrow(message);
});

test('writes no link that it would refuse', async () => {
  await expect(writeFragment({ ...emptyDraft, text: 'a'.repeat(MAX_LINK_BYTES) })).rejects.toThrow('10 MiB');
});

test('leaves out a password in a Sitemap line or a comment, and changes no rule', async () => {
  const text = (login) =>
    `# See https://${login}a.example/\nDisallow: /*https://*@*\nSitemap: https://${login}a.example/s.xml`;
  expect((await readFragment(await writeFragment({ ...emptyDraft, text: text('stage:secret@') }))).text).toBe(text(''));
});
