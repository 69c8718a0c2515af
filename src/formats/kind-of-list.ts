import { namesUrls } from './headings.ts';
import { findLayout } from './layout.ts';
import { logReader } from './logs/read-log.ts';
import { SITEMAP_ROOT } from './sitemap.ts';

/** What to call a file that starts so, if it can be nothing else. Bare paths may be a robots.txt that is badly written. */
export function kindOfList(head: string): string | null {
  if (logReader(head, {})) return 'a log';
  if (SITEMAP_ROOT.test(head)) return 'a sitemap';
  return findLayout(head)?.headings.some(namesUrls) ? 'a table of URLs' : null;
}
