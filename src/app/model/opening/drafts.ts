import { replaceWhole } from '../../../edit/text-edit.ts';
import { originOf } from '../../../url/site.ts';
import type { Desk } from '../desk.ts';
import { hasEdits, isSamePart, ownSite, type Draft } from '../draft.ts';
import { isExample, STARTED_CLEAN, withoutExample } from '../example.ts';
import type { Model } from '../model.ts';
import { asOpen } from '../open-draft.ts';
import { toSaved } from '../saving/format.ts';
import { takeNextAddress } from './address.ts';
import { cleanDraft, isBlank } from './context.ts';
import { addressOfNewText, takeNextWork } from './next-site.ts';
import { siteName } from './same-site.ts';

/** Opens a whole draft, as one step. If just such a one is in Recent, that is opened instead of a second. */
export async function openDraft({ desk, shelf }: Model, label: string, draft: Draft): Promise<void> {
  const saved = toSaved(draft);
  const twin = (await shelf.list()).find((shelved) => shelved.state === 'saved' && isSamePart(shelved.draft, saved));
  const open = (twin && (await shelf.take(twin.id))) ?? asOpen(draft);
  const { tab, showsRules } = desk.state.view;
  if (open.slot !== desk.state.slot) desk.switchTo(label, { ...open, view: { ...open.view, tab, showsRules } });
}

export async function reopen({ desk, shelf, notify }: Model, id: string): Promise<void> {
  const open = await shelf.take(id);
  if (!open) return notify({ tone: 'warning', message: 'That draft is no longer there.' });
  if (open.slot === desk.state.slot) return;
  takeNextAddress(desk);
  desk.switchTo('the switch of drafts', open);
}

/** The origin of the site that a new text would be for, if that is not the open draft's. `typed` is a form's own field. */
export function siteOfNewText(desk: Desk, typed: string | null = null): string | null {
  const { draft } = desk.snapshot();
  const own = isBlank(draft) ? null : (ownSite(draft) ?? originOf(draft.site));
  const next = originOf(addressOfNewText(desk) ?? '');
  return typed && (next ?? (own && siteName(own) !== siteName(typed))) ? typed : next;
}

/** A template that was only tried can be had again, so it needs no copy. */
const lastTemplate = new WeakMap<Desk, string>();

/** `replaceText` for a template's text. */
export async function takeTemplate(
  model: Model,
  text: string,
  typedSite: string | null = null,
): Promise<string | null> {
  const outcome = await replaceText(model, 'the template', text, typedSite);
  lastTemplate.set(model.desk, text);
  return outcome;
}

/**
 * Puts another text in place of the whole of this one. Edits that it would wipe out stay in Recent, and another site's
 * text gets a draft of its own. Gives a sentence on what became of the earlier text, if there was one.
 */
export async function replaceText(
  model: Model,
  label: string,
  text: string,
  typedSite: string | null = null,
): Promise<string | null> {
  const { desk, copies } = model;
  const site = siteOfNewText(desk, typedSite);
  if (site !== null) {
    await openDraft(model, label, { ...cleanDraft, ...takeNextWork(desk), site, workedSite: site, text });
    return 'Your earlier draft is in Recent.';
  }
  const { draft } = desk;
  const startsClean = isExample(draft);
  const address = typedSite && originOf(draft.site) === null && { site: typedSite };
  const parts = { ...(startsClean && withoutExample(draft)), ...address, file: null, loaded: null };
  desk.change(label, parts, replaceWhole(draft.text, text));
  if (startsClean) return STARTED_CLEAN;
  if (!hasEdits(draft) || [text, lastTemplate.get(desk)].includes(draft.text)) return null;
  copies.keep(draft);
  return 'Your earlier text is in Recent.';
}
