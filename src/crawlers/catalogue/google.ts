import type { Crawler } from '../crawler.ts';
import { family, ifNamed, under } from './entries.ts';
import { communityList, engineProfiles, reported, retired, thoughtRetired, vendor } from './sources.ts';

const shared = { operator: 'Google', dialect: 'google', crawlDelay: 'no' } as const;
const common = vendor('developers.google.com/crawling/docs/crawlers-fetchers/google-common-crawlers');
const special = vendor('developers.google.com/search/docs/crawling-indexing/google-special-case-crawlers');
const fetchers = reported('developers.google.com/search/docs/crawling-indexing/google-user-triggered-fetchers');

export const google: readonly Crawler[] = [
  ...family({ ...shared, ...common, purpose: 'search' }, [
    {
      token: 'Googlebot',
      products: ['Google Search', 'Discover', 'AI Overviews', 'AI Mode'],
      note: 'Crawls for Google Search and all its features, Discover among them.',
    },
    {
      ...under('Googlebot', 'Googlebot-Image'),
      products: ['Google Images'],
      note: 'Fetches images, logos and favicons.',
    },
    under('Googlebot', 'Googlebot-Video'),
    {
      ...under('Googlebot', 'Googlebot-News'),
      products: ['Google News'],
      header: null,
      note: 'Controls Google News. Googlebot does the fetching.',
    },
    {
      token: 'Storebot-Google',
      products: ['Google Shopping', 'Merchant Center'],
      ...vendor('developers.google.cn/crawling/docs/changelog.md'),
      obeys: 'not-always',
      note: 'Crawls for Google Shopping. A Merchant Center agreement can override robots.txt.',
    },
    { token: 'Googlebot-Mobile', ...thoughtRetired('Googlebot') },
    {
      token: 'Google-Extended',
      products: ['Gemini', 'Bard', 'Vertex AI'],
      purpose: 'ai-training',
      obeys: 'preference',
      note: 'Covers both training Gemini and grounding its answers. Google Search is not affected.',
    },
  ]),
  ...family({ ...shared, ...special, purpose: 'ads', products: ['Google Ads', 'AdWords'] }, [
    { ...ifNamed('AdsBot-Google'), note: 'Checks the pages that your Google ads lead to.' },
    ifNamed('AdsBot-Google-Mobile'),
    {
      ...ifNamed('Mediapartners-Google'),
      ...engineProfiles,
      products: ['AdSense'],
      note: 'Reads your pages to choose AdSense ads.',
    },
    {
      token: 'AdsBot-Google-Mobile-Apps',
      chain: ['AdsBot-Google-Mobile-Apps', 'AdsBot-Google'],
      ...engineProfiles,
      ...retired('AdsBot-Google'),
    },
  ]),
  ...family({ ...shared, ...common, purpose: 'other' }, [
    {
      ...under('Googlebot', 'Google-InspectionTool'),
      products: ['Search Console'],
      note: "Fetches for Google's testing tools, not for Search.",
    },
    {
      ...under('Googlebot', 'Google-CloudVertexBot'),
      products: ['Vertex AI'],
      note: 'Crawls for Vertex AI agents when the site owner asks.',
    },
    { token: 'GoogleOther', note: "Fetches for research and one-off jobs. Googlebot's group does not apply to it." },
    under('GoogleOther', 'GoogleOther-Image'),
    under('GoogleOther', 'GoogleOther-Video'),
    { ...ifNamed('APIs-Google'), ...special, note: 'Delivers push notifications.' },
    { token: 'Google-Safety', ...special, evidence: 'secondary', obeys: 'no', note: 'Looks for malware and abuse.' },
    { token: 'DuplexWeb-Google', ...thoughtRetired() },
    { token: 'googleweblight', ...thoughtRetired() },
  ]),
  ...family({ ...shared, ...fetchers, purpose: 'user-fetch', obeys: 'no' }, [
    { token: 'Google-Agent' },
    { token: 'Google-GeminiNotebook', products: ['Gemini', 'NotebookLM'] },
    { token: 'Gemini-Deep-Research', obeys: 'unknown', ...communityList },
    { token: 'Google-Read-Aloud', note: 'Reads a page aloud when a person asks.' },
    { token: 'FeedFetcher-Google', note: 'Fetches the feeds that people subscribe to.' },
    { token: 'Google-Site-Verification', note: 'Checks that you own the site, for Search Console.' },
    { token: 'Google-NotebookLM', retired: { use: ['Google-GeminiNotebook'] } },
  ]),
];
