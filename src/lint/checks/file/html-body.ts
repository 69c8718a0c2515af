import type { Check } from '../../toolkit/check.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';

const PAGE_TAG = /^[ \t]*<(?:!doctype|html|head|body|meta|script|title|div|pre|h1|p|\?xml)\b/i;

export const htmlBody: Check = {
  code: 'html-body',
  severity: 'error',
  explanation:
    'A site that answers every address with its home page or an error page does so for /robots.txt too. Serve a plain text file there.',
  source: GOOGLE_SPEC,
  *find(file) {
    const markup = file.records(null);
    const line = markup.find(({ from, to }) => PAGE_TAG.test(file.text.slice(from, to)));
    if (!line) return;
    const kind = /<(?:urlset|sitemapindex)[\s>]/.test(file.text) ? 'a sitemap' : 'a web page';
    const message = file.groups.some(({ rules }) => rules.length > 0)
      ? 'This is HTML, not a plain text file. Googlebot skips the markup and obeys whatever lines it can still read.'
      : `This is ${kind}, not a robots.txt. Googlebot finds no rule in it and may crawl everything.`;
    yield { line, span: 'record', message, explains: file.groups.length > 0 ? markup : file.lines };
  },
};
