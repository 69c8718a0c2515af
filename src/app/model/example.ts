import { emptyDraft, type Draft } from './draft.ts';

const text = `# An example. Edit it, or paste your own.
User-agent: *
Disallow: /admin/
Allow: /admin/help
Disallow: /search?

# Two crawlers that collect text to train AI
User-agent: GPTBot
User-agent: ClaudeBot
Disallow: /

Sitemap: https://example.com/sitemap.xml
`;

const urls = ['/admin/orders', '/admin/help', '/', '/search?q=boots'].join('\n');

/** What the first visit shows, so that the page explains itself. */
export const exampleDraft: Draft = { ...emptyDraft, text, urls, baseline: { text, source: { kind: 'example' } } };

/** A draft's pins, less those that were tried out on the example and say nothing of a real site. */
export function ownPins({ baseline, expectations }: Draft): Draft['expectations'] {
  const tried = baseline.source.kind === 'example' ? urls.split('\n') : [];
  return expectations.filter(({ url }) => !tried.includes(url));
}
