import { count, formatMoment, shorten } from '../../../base/wording.ts';
import { originOf } from '../../../url/site.ts';
import { ownSite } from '../../model/draft.ts';
import { hostsOf } from '../../model/opening/same-site.ts';
import type { SavedDraft } from '../../model/saving/format.ts';
import type { Shelved } from '../../model/saving/shelf.ts';

/** What a draft is known by: its name, its site, its file, or else its first line. */
export function titleOf(draft: SavedDraft): string {
  const { site, disk, file, text } = draft;
  if (draft.name) return draft.name;
  const address = ownSite(draft) ?? originOf(site);
  const name = disk?.path.split(/[\\/]/).slice(-3).join('/') ?? file?.name;
  if (address) return shorten(new URL(address).host, 48);
  // Every site's file has this name and much the same first line, so its sitemap says more.
  const host = (name ?? 'robots.txt') === 'robots.txt' ? hostsOf(draft)[0] : undefined;
  return shorten(host ?? name ?? /\S.*/.exec(text)?.[0] ?? 'Empty file', 48);
}

/** A line that was added or else removed, or the last line of a text that was never edited. */
function describeText({ text, baseline }: SavedDraft): string {
  if (text === baseline.text) return shorten(/.*$/.exec(text.trimEnd().slice(-200))?.[0] ?? '', 32);
  const [now, before] = [text, baseline.text].map((each) => each.split('\n')) as [string[], string[]];
  const onlyIn = (lines: string[], others: Set<string>): string | undefined =>
    lines.find((line) => line.trim() !== '' && !others.has(line));
  const [added, removed] = [onlyIn(now, new Set(before)), onlyIn(before, new Set(now))];
  if (added) return `added ${shorten(added.trim(), 32)}`;
  return removed ? `removed ${shorten(removed.trim(), 32)}` : 'edited';
}

/** What tells two drafts of one site apart. */
export function detailOf({ savedAt, draft, state }: Shelved): string {
  const when = { saved: formatMoment(savedAt), unsaved: 'Not saved: only in this tab', damaged: 'Damaged' }[state];
  return [
    when,
    draft.name && titleOf({ ...draft, name: undefined }),
    draft.expectations.length > 0 && count(draft.expectations.length, 'pin'),
    draft.list && count(draft.list.urls, 'imported URL'),
    describeText(draft),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** About how much storage a draft takes, with its list. */
export function sizeOf({ draft }: Shelved): number {
  return JSON.stringify(draft).length + (draft.list?.bytes ?? 0);
}

/** Whether another draft has its list too, so that deleting this one frees none of the list's room. */
export function sharesList({ id, draft: { list } }: Shelved, all: readonly Shelved[]): boolean {
  return list !== null && all.some((other) => other.id !== id && other.draft.list?.id === list.id);
}

/** A list that several drafts have is stored once. */
export function totalSizeOf(all: readonly (Shelved & { readonly bytes: number })[]): number {
  const lists = new Map(all.map(({ draft: { list } }) => [list?.id, list?.bytes ?? 0]));
  const rests = all.map(({ bytes, draft }) => bytes - (draft.list?.bytes ?? 0));
  return [...rests, ...lists.values()].reduce((sum, bytes) => sum + bytes, 0);
}
