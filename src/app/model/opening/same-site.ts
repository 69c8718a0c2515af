import { sitemapLines } from '../../../edit/sitemaps.ts';
import { parse } from '../../../robots/parse.ts';
import { webUrl } from '../../../url/web-url.ts';
import { ownSite } from '../draft.ts';
import type { SavedDraft } from '../saving/format.ts';

type Clues = Pick<SavedDraft, 'text' | 'baseline' | 'workedSite' | 'loaded' | 'disk'>;

/** Whether a file is of a draft's site. Where nothing shows it either way, it is not guessed. */
export function relationOf(draft: Clues, file: Clues): 'same' | 'other' | 'unknown' {
  if (file.disk) return file.disk.path === draft.disk?.path ? 'same' : 'other';
  const [own, its] = [ownSite(draft), ownSite(file)];
  if (own && its) return own === its ? 'same' : 'other';
  const [ours, theirs] = [hostsOf(draft), hostsOf(file)];
  if (ours.length > 0 && theirs.length > 0) return ours.some((host) => theirs.includes(host)) ? 'same' : 'other';
  return file.text !== '' && [draft.text, draft.baseline.text].includes(file.text) ? 'same' : 'unknown';
}

/** The site's own host or, if that is not known, those of its sitemaps. The example's is no one's. */
function hostsOf(clues: Clues): string[] {
  const site = ownSite(clues);
  const isExample = clues.baseline.source.kind === 'example';
  const addresses = site ? [site] : isExample ? [] : sitemapLines(parse(clues.text)).map(({ value }) => value);
  return addresses.flatMap((address) => webUrl(address)?.host.replace(/^www\./, '') ?? []);
}
