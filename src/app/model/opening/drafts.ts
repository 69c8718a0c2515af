import { replaceWhole } from '../../../edit/text-edit.ts';
import { originOf } from '../../../url/site.ts';
import type { Desk } from '../desk.ts';
import { emptyDraft, isSamePart, type Draft, type Parts } from '../draft.ts';
import { isExample, STARTED_CLEAN, withoutExample } from '../example.ts';
import type { Model } from '../model.ts';
import { asOpen } from '../open-draft.ts';
import { toSaved } from '../saving/format.ts';
import { nextAddress, takeNextAddress } from './address.ts';
import { cleanDraft } from './context.ts';

/** Opens a whole draft, as one step. If just such a one is in Recent, that is opened instead of a second. */
export async function openDraft({ desk, shelf }: Model, label: string, draft: Draft): Promise<void> {
  const saved = toSaved(draft);
  const twin = (await shelf.list()).find((shelved) => shelved.state === 'saved' && isSamePart(shelved.draft, saved));
  const open = (twin && (await shelf.take(twin.id))) ?? asOpen(draft);
  const { tab, showsRules } = desk.state.view;
  if (open.slot !== desk.state.slot) desk.switchTo(label, { ...open, view: { ...open.view, tab, showsRules } });
}

export function openEmpty(model: Model): Promise<void> {
  return openDraft(model, 'the new file', { ...emptyDraft, ...takeNextAddress(model.desk) });
}

export async function reopen({ desk, shelf, notify }: Model, id: string): Promise<void> {
  const open = await shelf.take(id);
  if (!open) return notify({ tone: 'warning', message: 'That draft is no longer there.' });
  if (open.slot === desk.state.slot) return;
  takeNextAddress(desk);
  desk.switchTo('the switch of drafts', open);
}

/** The origin of the site that a new text would be for, if that is not the open draft's. */
export function siteOfNewText(desk: Desk): string | null {
  const { draft, passing } = desk.snapshot();
  return isExample(draft) && passing.otherAddress === null ? null : originOf(nextAddress(desk) ?? '');
}

/**
 * Puts another text in place of the whole of this one. Edits that it would wipe out stay in Recent, and another site's
 * text gets a draft of its own. Gives a sentence on what became of the earlier text, if there was one.
 */
export async function replaceText(
  model: Model,
  label: string,
  text: string,
  parts: Parts = {},
): Promise<string | null> {
  if (siteOfNewText(model.desk) !== null) {
    await openDraft(model, label, { ...cleanDraft, ...takeNextAddress(model.desk), text });
    return 'Your earlier draft is in Recent.';
  }
  const { draft } = model.desk;
  const startsClean = isExample(draft);
  const changes = { ...(startsClean && withoutExample(draft)), ...parts, file: null, loaded: null };
  if (startsClean || draft.text === draft.baseline.text) {
    model.desk.change(label, changes, replaceWhole(draft.text, text));
    return startsClean ? STARTED_CLEAN : null;
  }
  await openDraft(model, label, { ...draft, ...changes, name: undefined, workedSite: parts.site ?? draft.site, text });
  return 'Your earlier text is in Recent.';
}
