import { findLayout } from './layout.ts';
import { filledLines } from './lines.ts';
import { logReader } from './logs/read-log.ts';
import { SITEMAP_ROOT } from './sitemap.ts';

/** What to call a file that starts so and has no record. Bare paths, or one URL, may be a robots.txt that is badly written. */
export function kindOfList(head: string): string | null {
  if (logReader(head, {})) return 'a log';
  if (SITEMAP_ROOT.test(head)) return 'a sitemap';
  if (findLayout(head)?.headings.length) return 'a table of URLs';
  const lines = filledLines(head);
  const urls = lines.filter((line) => /^"?https?:\/\//i.test(line)).length;
  return urls > 1 && urls * 2 > lines.length ? 'a list of URLs' : null;
}
