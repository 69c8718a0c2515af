import { InputError } from '../base/input-error.ts';
import { code } from '../base/wording.ts';
import type { Line } from '../robots/lines.ts';
import type { Robots } from '../robots/parse.ts';
import { insertAfter, insertBefore } from './text-edit.ts';
import { originOf, splitUrl } from '../url/request-path.ts';
import { attempt, sideEffect, type CheckedEdit } from './attempt.ts';
import { record, removeLines } from './write-groups.ts';

export function sitemapLines(robots: Robots): Line[] {
  return robots.readLines.filter(({ lenientField }) => lenientField === 'Sitemap');
}

/** A Sitemap line needs a full URL, so a bare path is completed from the site's address. */
export function sitemapUrl(typed: string, site: string): string {
  const { host, path } = splitUrl(typed);
  const origin = originOf(host === '' ? site : typed);
  if (origin === null || typed.trim() === '') {
    throw new InputError("Type the sitemap's full address, such as `https://example.com/sitemap.xml`.");
  }
  return origin + (path === '/' ? '/sitemap.xml' : path);
}

export function addSitemap(before: Robots, url: string): CheckedEdit {
  const isListed = (robots: Robots): boolean => sitemapLines(robots).some(({ value }) => value === url);
  if (isListed(before)) return { edits: [], summary: `The file already lists ${code(url)}.` };
  const { edits } = attempt(
    before,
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
    (after) => (isListed(after) ? sideEffect(before, after) : 'crawlers would not read the new line'),
  );
  return { edits, summary: `Added the sitemap ${code(url)}.` };
}

export function removeSitemap(before: Robots, url: string): CheckedEdit {
  const lines = sitemapLines(before).filter(({ value }) => value === url);
  const { edits } = attempt(
    before,
    (revision) => revision.apply(removeLines(revision, lines)),
    (after) => sideEffect(before, after),
  );
  return { edits, summary: `Removed the sitemap ${code(url)}.` };
}
