import { memoiseEach } from '../../../base/memoise.ts';
import { count, formatMoment, shorten } from '../../../base/wording.ts';
import { originOf } from '../../../url/site.ts';
import { ownSite } from '../../model/draft.ts';
import { hostsOf } from '../../model/opening/same-site.ts';
import type { SavedDraft } from '../../model/saving/format.ts';
import type { Shelved } from '../../model/saving/shelf.ts';

const MOST_EDITS = 30;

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

/** The first lines that were added to the baseline, and the first that were removed from it. */
const editsOf = memoiseEach(({ text, baseline }: SavedDraft): string[] => {
  const [now, before] = [text.split('\n'), baseline.text.split('\n')];
  const onlyIn = (lines: string[], others: Set<string>, verb: string): string[] =>
    lines
      .filter((line) => line.trim() !== '' && !others.has(line))
      .slice(0, MOST_EDITS)
      .map((line) => `${verb} ${shorten(line.trim(), 32)}`);
  return [...onlyIn(now, new Set(before), 'added'), ...onlyIn(before, new Set(now), 'removed')];
});

/** The edit that the fewest other versions share, or the last line of a text that was never edited. */
function describeText(draft: SavedDraft, all: readonly Shelved[]): string {
  const { text, baseline } = draft;
  if (text === baseline.text) return shorten(/.*$/.exec(text.trimEnd().slice(-200))?.[0] ?? '', 32);
  const versions = all.filter((other) => other.draft.baseline.text === baseline.text);
  const edits = editsOf(draft);
  const sharers = edits.map((edit) => versions.filter((other) => editsOf(other.draft).includes(edit)).length);
  return edits[sharers.indexOf(Math.min(...sharers))] ?? 'edited';
}

/** What tells two drafts of one site apart. */
export function detailOf({ savedAt, draft, state }: Shelved, all: readonly Shelved[]): string {
  const when = { saved: formatMoment(savedAt), unsaved: 'Not saved: only in this tab', damaged: 'Damaged' }[state];
  return [
    when,
    draft.name && titleOf({ ...draft, name: undefined }),
    draft.expectations.length > 0 && count(draft.expectations.length, 'pin'),
    draft.list && count(draft.list.urls, 'imported URL'),
    describeText(draft, all),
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
