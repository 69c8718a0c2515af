import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { audit, robotsTag, type Files } from '../testing/sites.ts';

// The pages, sitemaps and robots.txt that each generator built for a small site, unchanged.
describe.each([
  ['hugo', 'en/posts/post-1/index.html', '/en/posts/post-1/'],
  ['astro', 'café (1)/index.html', '/caf%C3%A9%20(1)/'],
  ['vitepress', 'guide/intro.html', '/docs/guide/intro'],
])('what %s builds', (generator, name, path) => {
  const archive = unzipSync(readFileSync(new URL('../testing/fixtures/generated-sites.zip', import.meta.url)));
  const files = Object.fromEntries(
    Object.entries(archive).flatMap(([entry, bytes]) =>
      entry.startsWith(`${generator}/`) ? [[entry.slice(generator.length + 1), strFromU8(bytes)]] : [],
    ),
  );
  const paths = async (built: Files) => (await audit(built)).map((finding) => finding.replace(/https:\/\/[^/]+/, ''));

  it('is sound', async () => expect(await paths(files)).toEqual([]));
  it('shows a page that is lost or made noindex', async () => {
    const { [name]: html, ...rest } = files;
    expect(await paths(rest)).toEqual([`sitemap-missing-page ${path}`]);
    expect(await paths({ ...rest, [name]: html!.replace('<head>', `<head>${robotsTag()}`) })).toEqual([
      `sitemap-noindex ${path}`,
    ]);
  });
});
