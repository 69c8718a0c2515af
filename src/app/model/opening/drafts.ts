import { originOf } from '../../../url/site.ts';
import { Desk, SITE_TYPING } from '../desk.ts';
import { isSamePart, ownSite, type Draft, type Parts } from '../draft.ts';
import type { Model } from '../model.ts';
import { asOpen } from '../open-draft.ts';
import { toSaved } from '../saving/format.ts';

/** Opens a whole draft, as one step. If just such a one is in Recent, that is opened instead of a second. */
export async function openDraft({ desk, shelf }: Model, label: string, draft: Draft): Promise<void> {
  const saved = toSaved(draft);
  const twin = (await shelf.list()).find((shelved) => shelved.state === 'saved' && isSamePart(shelved.draft, saved));
  const open = (twin && (await shelf.take(twin.id))) ?? asOpen(draft);
  if (open.slot !== desk.state.slot)
    desk.switchTo(label, { ...open, view: { ...open.view, tab: desk.state.view.tab } });
}

export async function reopen({ desk, shelf, notify }: Model, id: string): Promise<void> {
  const open = await shelf.take(id);
  if (!open) return notify({ tone: 'warning', message: 'That draft is no longer there.' });
  if (open.slot !== desk.state.slot) desk.switchTo('the switch of drafts', open);
}

/** Puts another text in place of the whole of this one. Edits that it would wipe out stay in Recent. */
export async function replaceText(model: Model, label: string, text: string, parts: Parts = {}): Promise<void> {
  const { draft } = model.desk;
  const changes = { ...parts, file: null, loaded: null };
  if (draft.text === draft.baseline.text)
    model.desk.change(label, changes, [{ from: 0, to: draft.text.length, insert: text }]);
  else await openDraft(model, label, { ...draft, ...changes, workedSite: parts.site ?? draft.site, text });
}

/** Gives the draft back the address that it had before another was typed. */
export function takeBackAddress(desk: Desk): void {
  desk.dropTyping(SITE_TYPING);
  const { draft } = desk;
  if (originOf(draft.site) === ownSite(draft)) return;
  const site = draft.loaded?.origin ?? draft.workedSite;
  desk.note({ site, workedSite: site });
}
