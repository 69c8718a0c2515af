import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { atMost, figure, ms, race, report } from './measure.ts';
import { robotsmith, stderrOf } from './programs.ts';

const PAGES = 5000;
const SITE = 'https://shop.example.org';
const BARE_PASS = `
  import { readdirSync, readFileSync } from 'node:fs';
  import { Parser } from 'htmlparser2';
  const links = new Set();
  for (const name of readdirSync(process.argv[1], { recursive: true })) {
    if (!name.endsWith('.html')) continue;
    const base = new URL(name, '${SITE}');
    const onopentag = (_, { href, src }) => (href ?? src) && links.add(new URL(href ?? src, base).href);
    new Parser({ onopentag }).end(readFileSync(process.argv[1] + '/' + name, 'utf8'));
  }`;

const pathOf = (page: number): string => (page === 0 ? '/' : `/section-${page % 50}/article-${page}/`);
const links = (total: number, hrefOf: (index: number) => string): string =>
  Array.from({ length: total }, (_, index) => `<li><a href="${hrefOf(index)}">Link ${index}</a></li>`).join('');

/** A menu, relative and full links to other pages, and `paragraphs` of text. */
export function pageOf(page: number, paragraphs: number, size = PAGES): string {
  const related = (index: number): string => (index % 2 ? SITE : '../..') + pathOf((page * 31 + index * 97) % size);
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Article ${page}</title>
    <meta name="description" content="All about article ${page}"><meta name="robots" content="max-image-preview:large">
    <link rel="canonical" href="${SITE}${pathOf(page)}"><link rel="stylesheet" href="/assets/site.css">
    <script type="module" src="/assets/article-${page}.js"></script></head><body><nav><ul>${links(20, pathOf)}</ul></nav>
    <main>${'<p class="text">Plain words, with <em>some</em> markup &amp; an entity, fill most of a page on any site.</p>'.repeat(paragraphs)}
    <ul>${links(20, related)}</ul></main></body></html>`;
}

export function buildSite(folder: string, size: number, paragraphs: number): void {
  const pages = Array.from({ length: size }, (_, page) => page);
  for (const page of pages) {
    mkdirSync(join(folder, pathOf(page)), { recursive: true });
    writeFileSync(join(folder, pathOf(page), 'index.html'), pageOf(page, paragraphs, size));
  }
  // As on a real site, a few pages are in no sitemap.
  const entries = pages
    .filter((page) => page % 100 !== 1)
    .map((page) => `<url><loc>${SITE}${pathOf(page)}</loc></url>`);
  writeFileSync(join(folder, 'sitemap.xml'), `<urlset>${entries.join('\n')}</urlset>`);
  writeFileSync(join(folder, 'robots.txt'), `User-agent: *\nDisallow: /cart/\n\nSitemap: ${SITE}/sitemap.xml\n`);
}

/** The same site with short and with long pages: memory must not follow their size. */
export function run(scratch: string): void {
  const folder = join(scratch, 'site');
  for (const paragraphs of [40, 400]) {
    buildSite(folder, PAGES, paragraphs);
    let [remarks, peak] = ['', 0];
    const { ours, bare } = race(
      {
        ours: () => ({ remarks, peak } = robotsmith(['audit', folder], 0)),
        bare: () => stderrOf(process.execPath, ['--input-type=module', '-e', BARE_PASS, folder]),
      },
      0,
      3,
    );
    if (!remarks.includes('Checked 5,000 URLs')) throw new Error(remarks);
    report(
      `command: audit 5,000 pages of ${Math.round(pageOf(1, paragraphs).length / 1000)} kB`,
      `${ms(ours)}, ${figure(ours / bare)}x a bare htmlparser2 pass, ${figure(peak)} MiB`,
      atMost(ours / bare, 1.5),
    );
  }
}
