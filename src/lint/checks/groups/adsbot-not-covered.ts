import { accessOf } from '../../../analysis/witness/reach.ts';
import { otherRobots, resolveAgent } from '../../../crawlers/resolve.ts';
import { action, type Check } from '../../toolkit/check.ts';
import { withTwins } from '../../toolkit/remedies.ts';

const adsBot = resolveAgent('AdsBot-Google');

export const adsbotNotCovered: Check = {
  code: 'adsbot-not-covered',
  severity: 'note',
  explanation:
    'AdsBot checks the landing pages of Google ads, and obeys only a group that names it. This matters only if you advertise; blocking it can get ads rejected.',
  source: 'https://developers.google.com/search/docs/crawling-indexing/google-special-case-crawlers',
  *find(file) {
    const line = file.lineNaming('*');
    if (!line || file.policyOf(adsBot).via || accessOf(file.rulesOf(otherRobots)) === 'allowed') return;
    yield {
      line,
      message: `${adsBot.token} ignores the \`*\` group, so it may crawl every page.`,
      choices: [withTwins(file, line, action('name-group', 'Name it in this group'), [adsBot.token])],
    };
  },
};
