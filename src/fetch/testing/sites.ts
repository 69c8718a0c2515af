import { lint } from '../../lint/lint.ts';
import { parse } from '../../robots/parse.ts';
import { folderSite } from '../site/folder-site.ts';
import { readSite, type ReadOptions, type SiteReading } from '../site/read-site.ts';

export const SITE = 'https://shop.example.org';

export type Files = Record<string, string | Uint8Array>;

export const page = (head = '', body = '') => `<!doctype html><html><head>${head}</head><body>${body}</body></html>`;
export const robotsTag = (content = 'noindex', name = 'robots') => `<meta name="${name}" content="${content}">`;
export const canonical = (href: string) => `<link rel="canonical" href="${href}">`;
export const linksTo = (...hrefs: string[]) => page('', hrefs.map((href) => `<a href="${href}">a</a>`).join(''));

const entries = (element: string, urls: string[]) =>
  urls.map((url) => `<${element}><loc>${url.startsWith('/') ? SITE + url : url}</loc></${element}>`).join('');
export const sitemap = (...urls: string[]) => `<urlset>${entries('url', urls)}</urlset>`;
export const sitemapIndex = (...urls: string[]) => `<sitemapindex>${entries('sitemap', urls)}</sitemapindex>`;

/** Its first rule is on line 2. */
export const robotsWith = (...rules: string[]) =>
  ['User-agent: *', ...rules, `Sitemap: ${SITE}/sitemap.xml`, ''].join('\n');

export async function readFiles(files: Files, { site, ...options }: ReadOptions & { site?: string } = {}) {
  const robots = parse(String(files['robots.txt'] ?? ''));
  const read = async (name: string, maxBytes: number) =>
    Uint8Array.from(Buffer.from(files[name]!).subarray(0, maxBytes));
  return readSite(await folderSite({ names: new Set(Object.keys(files)), read }, robots, site), robots, options);
}

export function problemsOf(reading: SiteReading, text: string) {
  const context = { urls: [reading.urls], siteFacts: reading, site: reading.origin || null, namesUrls: true };
  return lint(parse(text), context).filter(({ severity }) => severity !== 'note');
}

/** Each error and warning as its code and its URLs. */
export function findingsOf(reading: SiteReading, text: string) {
  return problemsOf(reading, text).map(({ code, urls }) => [code, ...urls!].join(' ').replaceAll(SITE, ''));
}

/** What is found in a built folder, by its own robots.txt. */
export async function audit(files: Files, site?: string) {
  return findingsOf(await readFiles(files, { site }), String(files['robots.txt'] ?? ''));
}
