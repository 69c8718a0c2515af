import { code, say } from '../../../base/message.ts';
import { action, fixIf, type Check } from '../../toolkit/check.ts';
import { withValues } from '../../toolkit/remedies.ts';
import { isFullUrl } from '../../toolkit/site-address.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';

export const sitemapList: Check = {
  code: 'sitemap-list',
  severity: 'error',
  explanation: 'A Sitemap line holds one URL. A file may have any number of such lines.',
  source: GOOGLE_SPEC,
  isRootCause: true,
  *find(file) {
    for (const line of file.records('Sitemap')) {
      const urls = line.value.split(/(?:[,;|]|[ \t]+(?:[,;|]|and)?)[ \t]*(?=https?:\/\/)/i);
      if (urls.length < 2 || !urls.every(isFullUrl)) continue;
      yield {
        line,
        message: say`Crawlers read this line as one address, so they do not find ${code(urls[1]!)}.`,
        // After a bare comma, the second address may be part of the first one's query.
        ...fixIf(
          !/[?\s]/.test(urls.join('')),
          withValues(file, line, action('split-sitemaps', 'Give each sitemap a line'), urls),
        ),
      };
    }
  },
};
