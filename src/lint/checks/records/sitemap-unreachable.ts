import { code, say } from '../../../base/message.ts';
import { isPlaceholderHost } from '../../../url/placeholder-host.ts';
import { isPublicHost } from '../../../url/public-host.ts';
import { requestPath } from '../../../url/request-path.ts';
import { originOf } from '../../../url/site.ts';
import { action, type Check } from '../../toolkit/check.ts';
import { withoutLines, withValues } from '../../toolkit/remedies.ts';
import { isFullUrl } from '../../toolkit/site-address.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';
import { unreadSitemaps } from './unread-sitemaps.ts';

/** These may be the site's own name, if only in a trial. */
const EXAMPLE = /(?:^|\.)(?:example\.(?:com|net|org)|my-?(?:web)?(?:site|domain)\.com|example|invalid)$/;

export const sitemapUnreachable: Check = {
  code: 'sitemap-unreachable',
  severity: 'warning',
  explanation:
    'A build made with a development address writes that address into the Sitemap line. Crawlers fetch sitemaps from the public internet. This is an error where an audit finds a sitemap missing or unreadable.',
  source: GOOGLE_SPEC,
  *find(file) {
    const site = file.context.siteFacts?.isInferred ? null : file.context.site;
    yield* unreadSitemaps(file);
    for (const line of file.records('Sitemap')) {
      const origin = isFullUrl(line.value) && originOf(line.value);
      // A development server is right to name itself.
      if (!origin || origin === site) continue;
      const { hostname } = new URL(origin);
      const isPrivate = !isPublicHost(hostname) || hostname.endsWith('.test');
      const isMistake = isPrivate || isPlaceholderHost(hostname);
      if (!isMistake && !(site && EXAMPLE.test(hostname))) continue;
      yield {
        line,
        urls: () => [line.value],
        severity: isMistake ? 'warning' : 'note',
        message: isPrivate
          ? say`No crawler can reach this sitemap: ${code(hostname)} is not on the public internet.`
          : say`${code(hostname)} looks like a placeholder, so crawlers will not find your sitemap there.`,
        choices: [
          !!site &&
            withValues(file, line, action('use-site', 'Use the site’s address'), [site + requestPath(line.value)]),
          withoutLines(file, [line]),
        ],
      };
    }
  },
};
