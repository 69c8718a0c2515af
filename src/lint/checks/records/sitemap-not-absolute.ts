import { code, say } from '../../../base/message.ts';
import { splitUrl } from '../../../url/request-path.ts';
import { originOf } from '../../../url/site.ts';
import { action, fixIf, type Check } from '../../toolkit/check.ts';
import { withoutLines, withValues } from '../../toolkit/remedies.ts';
import { isFullUrl, siteOf } from '../../toolkit/site-address.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';

/** A folder on the server's disk, or a first word that may have stood for the host, as in `undefined/sitemap.xml`. */
const UNSURE_START = /^\/(?:var|home|srv)\/|^(?:\.\/)?[\w-]+\//;

export const sitemapNotAbsolute: Check = {
  code: 'sitemap-not-absolute',
  severity: 'error',
  explanation: 'A sitemap is given by its full URL, with scheme and host. The host may be another than the site’s own.',
  source: GOOGLE_SPEC,
  *find(file) {
    const lines = file.records('Sitemap').filter(({ field }) => field);
    const site = siteOf(file);
    for (const line of lines) {
      if (isFullUrl(line.value)) continue;
      const url = completed(line.value, site);
      yield {
        line,
        message: line.value
          ? say`Googlebot will not find this sitemap: ${code(line.value)} is not a full URL, starting with \`https://\`.`
          : 'Googlebot finds no sitemap here: the line has no URL.',
        // The scheme and the host are a guess, unless the line has them or the user has named the site.
        ...(url
          ? fixIf(
              line.value.includes(url) || (originOf(url) === file.context.site && !UNSURE_START.test(line.value)),
              withValues(file, line, action('write-full-url', 'Write the full URL'), [url]),
            )
          : { choices: [line.value === '' && withoutLines(file, [line])] }),
      };
    }
  },
};

function completed(value: string, site: string | null): string | null {
  const quoted = /^["'`“‘<]([^\s|<>]+)["'`”’>]$/.exec(value)?.[1];
  if (quoted) return isFullUrl(quoted) ? quoted : null;
  if (!/^[\w./][^\s:]*$/.test(value) || !/\w[./]\w|^\/\w/.test(value)) return null;
  const { host, path } = splitUrl(value);
  const origin = host ? originOf(host) : site;
  return origin && origin + path;
}
