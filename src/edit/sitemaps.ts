import { InputError } from '../base/input-error.ts';
import { code, say } from '../base/message.ts';
import type { Robots } from '../robots/parse.ts';
import { sitemapLines } from '../robots/records.ts';
import { addressOn } from '../url/site.ts';
import { readTypedUrl } from '../url/typed.ts';
import { attempt, type CheckedEdit } from './attempt.ts';
import { NO_CHANGE } from './intent.ts';
import { insertAfter, insertBefore } from './text-edit.ts';
import { record, removeLines } from './write-groups.ts';

/** A Sitemap line needs a full URL, so a bare path is completed from the site's address. */
export function sitemapUrl(typed: string, site: string | null): string {
  const url = readTypedUrl(typed.replace(/^\s*sitemap\s*:/i, ''), site);
  const example = "Type the sitemap's full address, such as `https://example.com/sitemap.xml`.";
  if ('problem' in url) throw new InputError(url.problem === 'several' ? 'Add one sitemap at a time.' : example);
  const address = addressOn(site, url.path === '/' ? { ...url, path: '/sitemap.xml' } : url);
  if (address === null) throw new InputError(example);
  return address;
}

export function addSitemap(before: Robots, url: string): CheckedEdit {
  const isListed = (robots: Robots): boolean => sitemapLines(robots).some(({ value }) => value === url);
  if (isListed(before)) return { edits: [], summary: say`The file already lists ${code(url)}.` };
  const { edits } = attempt(
    before,
    NO_CHANGE,
    (revision) => {
      const line = record(revision, 'Sitemap', url);
      const sibling = sitemapLines(before).at(-1);
      const last = sibling ?? before.readLines.findLast(({ kind }) => kind !== 'blank');
      const isRead = before.readEnd === before.text.length;
      revision.apply([
        last && isRead
          ? insertAfter(before.text, last, sibling ? [line] : ['', line])
          : insertBefore(before.text, before.readLines[0]!, [line]),
      ]);
    },
    (after) => (isListed(after) ? undefined : 'crawlers would not read the new line'),
  );
  return { edits, summary: say`Added the sitemap ${code(url)}.` };
}

export function removeSitemap(before: Robots, url: string): CheckedEdit {
  const lines = sitemapLines(before).filter(({ value }) => value === url);
  const { edits } = attempt(before, NO_CHANGE, (revision) => revision.apply(removeLines(revision, lines)));
  return { edits, summary: say`Removed the sitemap ${code(url)}.` };
}

/** A text that replaces a site's file and names no sitemap gets those of that file, which are still the site's. */
export function withSitemapsOf(earlier: Robots, next: Robots): string {
  const lines = sitemapLines(earlier).map(({ value }) => `Sitemap: ${value}\n`);
  return lines.length === 0 || sitemapLines(next).length > 0 ? next.text : `${next.text}\n${lines.join('')}`;
}
