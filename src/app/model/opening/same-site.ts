import { sitemapLines } from '../../../robots/records.ts';
import { parse } from '../../../robots/parse.ts';
import { isPlaceholderHost } from '../../../url/placeholder-host.ts';
import { webUrl } from '../../../url/web-url.ts';
import { ownSite } from '../draft.ts';
import type { SavedDraft } from '../saving/format.ts';
import type { Shelved } from '../saving/shelf.ts';

type Clues = Pick<SavedDraft, 'text' | 'baseline' | 'workedSite' | 'loaded' | 'disk'>;
type Relation = 'same' | 'other' | 'unknown';

/** How much of a text another must hold to be a version of it. */
const MOST_LINES = 0.75;

/** Whether a file is of a draft's site. Where nothing shows it either way, it is not guessed. */
export function relationOf(draft: Clues, file: Clues): Relation {
  if (file.disk && draft.disk) return file.disk.path === draft.disk.path ? 'same' : 'other';
  const relation = relationByAddress(draft, file);
  if (relation === 'unknown') return relation;
  // A sitemap that is kept on another host, as on a CDN, shows no other site if the draft names that host too.
  if (relation === 'other')
    return !ownSite(file) && relationBySitemaps(draft.text, file.text) === 'same' ? 'unknown' : relation;
  // The draft's address may have been typed for the file, while its text is still that of the site before.
  const isInDoubt = !draft.loaded && nameOtherSites(draft.text, file.text) && !isVersionOf(draft.text, file.text);
  return isInDoubt ? 'unknown' : relation;
}

function relationByAddress(draft: Clues, file: Clues): Relation {
  const [own, its] = [ownSite(draft), ownSite(file)];
  if (own && its) return own === its ? 'same' : 'other';
  return relationByHosts(hostsOf(draft), hostsOf(file));
}

function relationBySitemaps(one: string, other: string): Relation {
  return relationByHosts(sitemapHostsIn(one), sitemapHostsIn(other));
}

function relationByHosts(ours: readonly string[], theirs: readonly string[]): Relation {
  // The same text proves nothing: thousands of sites have their platform's default.
  if (ours.length === 0 || theirs.length === 0) return 'unknown';
  return ours.some((host) => theirs.includes(host)) ? 'same' : 'other';
}

/** Whether both texts have sitemaps, and on no common host. */
export function nameOtherSites(one: string, other: string): boolean {
  return relationBySitemaps(one, other) === 'other';
}

/** Whether a text holds most lines of an earlier one, its sitemaps aside. */
export function isVersionOf(earlier: string, text: string): boolean {
  const now = new Set(text.split('\n'));
  const lines = earlier.split('\n').filter((line) => line !== '' && !/^\s*sitemap\s*:/i.test(line));
  return lines.filter((line) => now.has(line)).length >= lines.length * MOST_LINES;
}

/** The drafts whose address or path shows them to be of the file's site: that very file's first, then the newest. */
export function draftsOfSite(shelved: readonly Shelved[], file: Clues): Shelved[] {
  const alike = shelved.filter(
    ({ draft, state }) =>
      state !== 'damaged' && (draft.disk ?? ownSite(draft)) !== null && relationOf(draft, file) === 'same',
  );
  return file.disk ? alike.sort((a, b) => Number(b.draft.disk !== null) - Number(a.draft.disk !== null)) : alike;
}

/** The site's own host or, if that is not known, those of its sitemaps. That of an earlier release's example is no one's. */
export function hostsOf(clues: Clues): string[] {
  const site = ownSite(clues);
  const isExample = clues.baseline.source.kind === 'example';
  return site ? [siteName(site)!] : isExample ? [] : sitemapHostsIn(clues.text);
}

export function sitemapHostsIn(text: string): string[] {
  return sitemapLines(parse(text))
    .flatMap(({ value }) => siteName(value) ?? [])
    .filter((host) => !isPlaceholderHost(host));
}

/** The same for a site with or without `www`, over http or https. */
export function siteName(address: string): string | undefined {
  return webUrl(address)?.host.replace(/^www\./, '');
}
