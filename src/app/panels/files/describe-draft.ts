import { count, formatMoment, shorten } from '../../../base/wording.ts';
import { originOf } from '../../../url/site.ts';
import { ownSite } from '../../model/draft.ts';
import type { SavedDraft } from '../../model/saving/format.ts';
import type { Shelved } from '../../model/saving/shelf.ts';

/** What a draft is known by: its site, its file, or else its first line. */
export function titleOf(draft: SavedDraft): string {
  const { site, disk, file, text } = draft;
  const address = ownSite(draft) ?? originOf(site);
  const name = disk?.path.split(/[\\/]/).slice(-3).join('/') ?? file?.name;
  return shorten(address ? new URL(address).host : (name ?? /\S.*/.exec(text)?.[0] ?? 'Empty file'), 48);
}

/** What tells two drafts of one site apart. */
export function detailOf({ savedAt, draft, state }: Shelved): string {
  const lastLine = /.*$/.exec(draft.text.trimEnd().slice(-200))?.[0] ?? '';
  const when = { saved: formatMoment(savedAt), unsaved: 'Not saved: only in this tab', damaged: 'Damaged' }[state];
  return [
    when,
    draft.text !== draft.baseline.text && 'edited',
    draft.expectations.length > 0 && count(draft.expectations.length, 'pin'),
    shorten(lastLine, 32),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** About how much storage a draft takes, with its list. */
export function sizeOf({ draft }: Shelved): number {
  return JSON.stringify(draft).length + (draft.list?.bytes ?? 0);
}
