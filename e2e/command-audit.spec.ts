import { expect, test } from '@playwright/test';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../src/cli/testing/command.ts';
import { answer, cleanUp, folderWith, redirect, startSite } from '../src/cli/testing/loopback.ts';

test.afterEach(cleanUp);

const SITE = 'https://shop.example.org';
const robots = `User-agent: *\nDisallow: /private/\nSitemap: ${SITE}/sitemap.xml\n`;
const sitemap = (...paths) =>
  `<urlset>${paths.map((path) => `<url><loc>${SITE}${path}</loc></url>`).join('')}</urlset>`;
const built = (more = {}) =>
  folderWith({ 'robots.txt': robots, 'sitemap.xml': sitemap('/'), 'index.html': '<p>', ...more });

test('audit names the line or file at fault in a folder, and reads nothing outside it', async () => {
  expect(await run(built(), 'audit . --fail-on warning')).toMatchObject({
    code: 0,
    out: 'No problems.\n',
    err: expect.stringContaining('has no headers'),
  });

  const folder = built({
    'sitemap.xml': sitemap('/', '/inside', '/outside'),
    'a.html': '<script src="/private/a.js"></script>',
  });
  symlinkSync(join(built(), 'index.html'), join(folder, 'outside.html'));
  symlinkSync('index.html', join(folder, 'inside.html'));
  symlinkSync('.', join(folder, 'round'));
  const { code, out, err } = await run(folder, 'audit . --format json');
  expect([code, err]).toEqual([1, expect.stringContaining('Did not follow `outside.html`')]);
  expect(JSON.parse(out)).toMatchObject([
    { code: 'sitemap-missing-page', severity: 'error', file: 'sitemap.xml', urls: [`${SITE}/outside`] },
    { code: 'blocks-render-assets', file: 'robots.txt', line: 2, urls: [`${SITE}/private/a.js`, `${SITE}/a.html`] },
  ]);

  for (const words of ['audit robots.txt', 'audit nowhere', 'audit . --max-pages 0', 'audit . --site no'])
    expect(await run(folder, words), words).toMatchObject({ code: 2, out: '' });
  expect(await run(folderWith({ 'robots.txt': robots }), 'audit .')).toMatchObject({ code: 2, out: '' });
});

test('audit does not pass a project for the site that is built inside it', async () => {
  const files = { 'dist/robots.txt': robots, 'dist/index.html': '<p>' };
  const err = expect.stringContaining('Audit `dist`.');
  expect(await run(folderWith({ ...files, 'package.json': '{}' }), 'audit .')).toMatchObject({ code: 2, err });
  expect(await run(folderWith(files), 'audit .')).toMatchObject({ code: 0, err });
});

test('audit reads a preview server, and refuses an address that only leads elsewhere', async () => {
  const pages = { '/robots.txt': robots, '/sitemap.xml': sitemap('/', '/old'), '/old': redirect('/') };
  const { origin } = await startSite({ ...pages, '/': answer(200, '<p>') });
  const audit = (more = '') => run('.', `audit ${origin} --site ${SITE} ${more}`);
  expect(await audit()).toMatchObject({ code: 0, out: expect.stringContaining('[sitemap-redirect]') });
  expect((await audit('--fail-on warning')).code).toBe(1);
  expect((await audit('--max-pages 1')).err).toContain('Left 1 URL unchecked');

  const based = await run('.', `audit ${(await startSite({})).origin} --site ${SITE}/docs/`);
  expect(based).toMatchObject({ code: 2, err: expect.stringContaining('serves the site under `/docs/`') });

  const walled = await startSite({ '/': answer(403) });
  expect(await run('.', `audit ${walled.origin}`)).toMatchObject({
    code: 2,
    err: expect.stringContaining('answers 403'),
  });
  const moved = await startSite({ '/': redirect(origin) });
  expect(await run('.', `audit ${moved.origin}`)).toMatchObject({
    code: 2,
    err: expect.stringContaining('another site'),
  });
});

test('GitHub is given ten annotations of a level, the gravest first, and told of the rest', async () => {
  const numbers = [...Array(4).keys()];
  const typos = numbers.flatMap((n) => [
    [`a${n}.html`, `<meta name="robots" content="typo${n}">`],
    [`b${n}.html`, `<meta name="bot${n}" content="nofollow">`],
    [`c${n}.html`, `<link rel="canonical" href="https://${n}.example/">`],
  ]);
  const folder = built({ ...Object.fromEntries(typos), 'index.html': '<meta name="robots" content="noindex">' });
  const { out } = await run(folder, 'audit . --format github');
  expect(out).toMatch(/^::error file=index.html,title=noindex-site::/);
  expect(out.match(/^::warning /gm)).toHaveLength(10);
  expect(out).toContain('\n2 more warnings than GitHub shows:\n');

  const warned = built({ 'robots.txt': 'User-agent: *\nDisallow: /*.css$\n' });
  expect((await run(warned, 'lint robots.txt')).code).toBe(0);
  expect((await run(warned, 'lint robots.txt --fail-on warning')).code).toBe(1);
});
