import { say, sentences, type Message } from '../../../base/message.ts';
import { withLineFeeds, type RobotsFile } from '../../../robots/file.ts';
import { originOf } from '../../../url/site.ts';
import { baselineOf, type Baseline } from '../baseline.ts';
import { Desk, SITE_TYPING } from '../desk.ts';
import { emptyDraft, isSamePart, ownSite, type Draft, type Parts } from '../draft.ts';
import { exampleDraft } from '../example.ts';
import type { Model } from '../model.ts';
import { asOpen, type OpenDraft } from '../open-draft.ts';
import { toSaved } from '../saving/format.ts';
import type { Shelved } from '../saving/shelf.ts';
import { relationOf } from './same-site.ts';

/** A text, with where it came from. */
export type Source = Pick<Draft, 'text' | 'baseline'> & Partial<Pick<Draft, 'file' | 'disk' | 'loaded'>>;

/** What a draft knows of its site, as opposed to one version of its file. */
function contextOf({ urls, site, columns, expectations, meta, list }: Draft): Parts {
  return { urls, site, columns, expectations, meta, list };
}

/** Of the example's URLs, only the home page is on every site. */
const cleanDraft: Draft = { ...emptyDraft, urls: '/' };

export function sourceOf(name: string, file: RobotsFile, from: Baseline['source']): Source {
  const { encoding, hasBom } = file;
  return { text: withLineFeeds(file.text), baseline: baselineOf(file, from), file: { name, encoding, hasBom } };
}

/**
 * Opens a file, as one step. A new version of a site's file takes over that site's address, URLs and pins, and any other
 * starts clean. Whatever was open stays in Recent. `what` names the file in the notice.
 */
export async function openSource(model: Model, source: Source, what: Message): Promise<void> {
  const { desk, shelf, notify } = model;
  const site = source.loaded?.origin;
  const parts = { file: null, disk: null, loaded: null, ...source, ...(site && { site, workedSite: site }) };
  const file = { ...cleanDraft, ...parts };
  const shelved = await shelf.list();
  const { draft: current, slot, view } = desk.state;
  const relation = relationOf(current, file);
  const isSameSite = ({ id, draft, state }: Shelved): boolean =>
    id !== slot.id &&
    state !== 'damaged' &&
    (file.disk ?? ownSite(draft)) !== null &&
    relationOf(draft, file) === 'same';
  const earlierId = relation === 'same' ? slot.id : shelved.find(isSameSite)?.id;
  const isBlank =
    current.text === ''
      ? current.baseline.source.kind === 'empty'
      : current.text === exampleDraft.text && current.baseline.source.kind === 'example';
  const isUntouched = isSamePart({ ...current, site: '' }, exampleDraft);

  if (isBlank && (relation !== 'other' || isUntouched) && !(earlierId && earlierId !== slot.id && isUntouched))
    return fillIn(model, parts, what);
  // The address was typed to load the file, not to describe the draft that is being left.
  if (site && relation !== 'same' && originOf(current.site) === site) takeBackAddress(desk);

  const earlier = earlierId === undefined ? null : await shelf.take(earlierId);
  if (earlier?.draft.text === file.text) {
    const { text: _, ...facts } = parts;
    if (earlier.slot === slot) desk.change('opening the file', { ...facts, disk: facts.disk ?? current.disk });
    else
      desk.switchTo('opening the file', {
        ...earlier,
        draft: { ...earlier.draft, ...facts, disk: facts.disk ?? earlier.draft.disk },
      });
    return notify({ tone: 'done', message: say`Opened ${what}.` });
  }

  const left = desk.draft;
  await openDraft(
    model,
    'opening the file',
    { ...file, ...(earlier && contextOf(earlier.draft)), ...(earlier && { workedSite: earlier.draft.site }), ...parts },
    view.tab,
  );
  if (earlier) return reportNewVersion(model, earlier, what);
  const hasContext = !isSamePart(
    contextOf({ ...left, urls: left.urls === exampleDraft.urls ? '/' : left.urls }),
    contextOf(cleanDraft),
  );
  if (!hasContext || relation === 'other') {
    return notify({
      tone: 'done',
      message: sentences(say`Opened ${what}.`, !isUntouched && 'Your earlier draft is under Open, in Recent.'),
    });
  }
  notify({
    tone: 'info',
    isAboutDraft: true,
    message: say`Opened ${what} as a new draft. If it is for the same site, it can take over the address, URLs and pins that you had.`,
    action: {
      label: 'It is the same site',
      run: () => desk.change('taking over the URLs and pins', { ...contextOf(left), ...(site && { site }) }),
    },
  });
}

/** Opens a whole draft, as one step. If just such a one is in Recent, that is opened instead of a second. */
export async function openDraft(
  { desk, shelf }: Model,
  label: string,
  draft: Draft,
  tab = desk.state.view.tab,
): Promise<void> {
  const saved = toSaved(draft);
  const twin = (await shelf.list()).find((shelved) => shelved.state === 'saved' && isSamePart(shelved.draft, saved));
  const open = (twin && (await shelf.take(twin.id))) ?? asOpen(draft);
  if (open.slot !== desk.state.slot) desk.switchTo(label, { ...open, view: { ...open.view, tab } });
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

/** The example or an empty page is no one's file, so what was typed beside it is meant for the file that follows. */
function fillIn({ desk, notify }: Model, { text, ...facts }: Source & Parts, what: Message): void {
  const before = desk.draft;
  const urls = before.urls === exampleDraft.urls ? cleanDraft.urls : before.urls;
  desk.change('opening the file', { ...facts, urls }, [{ from: 0, to: before.text.length, insert: text }]);
  const step = desk.history.latest;

  function undoOpening(): void {
    if (desk.history.latest === step) return void desk.history.undo();
    const { baseline, file, disk, loaded } = before;
    const back = { baseline, file, disk, loaded, ...(desk.draft.urls === urls && { urls: before.urls }) };
    desk.change('closing the file', back, [{ from: 0, to: desk.draft.text.length, insert: before.text }]);
  }

  notify({
    tone: 'done',
    isAboutDraft: true,
    message: say`Opened ${what}.`,
    action: { label: 'Undo opening', run: undoOpening },
  });
}

function reportNewVersion(model: Model, { slot, draft }: OpenDraft, what: Message): void {
  const opened = say`Opened ${what}, with the address, URLs and pins that you had for it.`;
  if (draft.text === draft.baseline.text) return model.notify({ tone: 'done', message: opened });
  model.notify({
    tone: 'info',
    isAboutDraft: true,
    message: say`${opened} Your edits to the earlier version are under Open, in Recent.`,
    action: { label: 'Go to my edits', run: () => void reopen(model, slot.id) },
  });
}
