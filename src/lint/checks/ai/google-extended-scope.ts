import { accessOf } from '../../../analysis/witness/reach.ts';
import { resolveAgent } from '../../../crawlers/resolve.ts';
import type { Check } from '../../toolkit/check.ts';
import { googlebot } from '../../toolkit/linted-file.ts';
import { siteBlockOf } from '../../toolkit/site-blocks.ts';

const googleExtended = resolveAgent('Google-Extended');

export const googleExtendedScope: Check = {
  code: 'google-extended-scope',
  severity: 'note',
  explanation:
    'AI Overviews are part of Search, which Googlebot crawls for. To stay out of them, use the generative AI control in Search Console, or `nosnippet`.',
  source: 'https://support.google.com/webmasters/answer/16908024',
  *find(file) {
    const line = file.lineNaming(googleExtended.token);
    if (!line || accessOf(file.rulesOf(googleExtended)) !== 'blocked' || siteBlockOf(file, googlebot)) return;
    yield {
      line,
      message: 'Blocking Google-Extended opts out of Gemini, but your pages can still appear in AI Overviews.',
    };
  },
};
