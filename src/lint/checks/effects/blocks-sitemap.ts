import { onLine, say } from '../../../base/message.ts';
import { IN_SITEMAP } from '../../../lists/url-list.ts';
import { covers } from '../../../url/coverage.ts';
import { requestPath } from '../../../url/request-path.ts';
import { originOf } from '../../../url/site.ts';
import { action, type Check } from '../../toolkit/check.ts';
import { googlebot } from '../../toolkit/linted-file.ts';
import { pathOf, urlsOf } from '../../toolkit/phrases.ts';
import { withException } from '../../toolkit/remedies.ts';
import { isFullUrl } from '../../toolkit/site-address.ts';
import { siteBlockOf } from '../../toolkit/site-blocks.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';
import { unblocking } from './unblocking.ts';

export const blocksSitemap: Check = {
  code: 'blocks-sitemap',
  severity: 'error',
  explanation:
    'The rules apply to a sitemap as to any URL. A sitemap should list only pages that may be crawled: open them, or take them out of it.',
  source: GOOGLE_SPEC,
  watch:
    () =>
    ({ blocker, flags }) =>
      flags & IN_SITEMAP ? blocker : null,
  *find(file, sightings) {
    if (siteBlockOf(file, googlebot)) return;
    for (const line of file.records('Sitemap')) {
      if (!isFullUrl(line.value) || !covers(file.context.site ?? null, originOf(line.value)!)) continue;
      const path = requestPath(line.value);
      const rule = file.rulesOf(googlebot).decide(path);
      if (!rule || rule.allowed) continue;
      yield {
        line: rule.line,
        message: say`This rule keeps Googlebot from ${pathOf(path)}, the sitemap that ${onLine(line.number)} lists.`,
        choices: [withException(file, rule, `${path}$`, action('allow-sitemap', 'Allow the sitemap'))],
      };
    }
    for (const sighting of sightings) {
      const message = say`Your sitemap lists ${urlsOf(sighting)}, which this rule keeps Googlebot from.`;
      yield { line: sighting.rule.line, severity: 'warning', message, choices: unblocking(file, sighting) };
    }
  },
};
