import { say, type Message } from '../../../base/message.ts';
import { withLineFeeds, type RobotsFile } from '../../../robots/file.ts';
import { originOf } from '../../../url/site.ts';
import { baselineOf, type Baseline } from '../baseline.ts';
import { emptyDraft, isSamePart, ownSite, type Draft, type Parts } from '../draft.ts';
import { exampleDraft } from '../example.ts';
import type { Model } from '../model.ts';
import type { OpenDraft } from '../open-draft.ts';
import { openDraft, reopen, takeBackAddress } from './drafts.ts';
import { relationOf } from './same-site.ts';

/** A text, with where it came from. */
export type Source = Pick<Draft, 'text' | 'baseline' | 'file' | 'disk' | 'loaded'> & Pick<Parts, 'site' | 'workedSite'>;

const OPENING = 'opening the file';

/** Of the example's URLs, only the home page is on every site. */
export const cleanDraft: Draft = { ...emptyDraft, urls: '/' };

export function sourceOf(name: string, file: RobotsFile, from: Baseline['source']): Source {
  const { encoding, hasBom } = file;
  return {
    text: withLineFeeds(file.text),
    baseline: baselineOf(file, from),
    file: { name, encoding, hasBom },
    disk: null,
    loaded: null,
  };
}

/**
 * Opens a file, as one step. A new version of a site's file takes over that site's address, URLs and pins, and any other
 * starts clean. Whatever was open stays in Recent. `what` names the file in the notice.
 */
export async function openSource(model: Model, source: Source, what: Message): Promise<void> {
  const { desk } = model;
  const alone = { ...cleanDraft, ...source };
  const earlier = await draftOfSameSite(model, alone);
  const relation = relationOf(desk.draft, alone);
  const isUntouched = isSamePart({ ...desk.draft, site: '' }, exampleDraft);
  if (isUntouched ? !earlier : isBlank(desk.draft) && relation !== 'other') return fillIn(model, source, what);

  // That address was typed to load the file, not to describe the draft that is being left.
  if (relation !== 'same' && originOf(desk.draft.site) === source.site) takeBackAddress(desk);
  if (earlier?.draft.text === source.text) return resume(model, earlier, source, what);
  if (earlier) return openNewVersion(model, earlier, source, what);
  const left = desk.draft;
  await openDraft(model, OPENING, alone);
  if (relation === 'unknown' && hasContext(left)) offerContext(model, left, source, what);
  else model.notify({ tone: 'done', message: say`Opened ${what}. Your earlier draft is under Open, in Recent.` });
}

/** The open draft if the file is of its site, or else the newest whose address or path shows that. */
async function draftOfSameSite({ desk, shelf }: Model, file: Draft): Promise<OpenDraft | null> {
  if (relationOf(desk.draft, file) === 'same') return desk.snapshot();
  const found = (await shelf.list()).find(
    ({ draft, state }) =>
      state !== 'damaged' && (file.disk ?? ownSite(draft)) !== null && relationOf(draft, file) === 'same',
  );
  return found ? shelf.take(found.id) : null;
}

function isBlank({ text, baseline }: Draft): boolean {
  return [emptyDraft, exampleDraft].some((blank) => text === blank.text && isSamePart(baseline, blank.baseline));
}

/** What a draft knows of its site, as opposed to one version of its file. */
function contextOf({ urls, site, columns, expectations, meta, list }: Draft): Parts {
  return {
    urls: urls === exampleDraft.urls ? cleanDraft.urls : urls,
    site,
    workedSite: site,
    columns,
    expectations,
    meta,
    list,
  };
}

function hasContext(draft: Draft): boolean {
  return !isSamePart(contextOf({ ...draft, urls: draft.urls || cleanDraft.urls }), contextOf(cleanDraft));
}

/** The example or an empty page is no one's file, so what was typed beside it is meant for the file that follows. */
function fillIn({ desk, notify }: Model, { text, ...facts }: Source, what: Message): void {
  const before = desk.draft;
  const { urls } = contextOf(before);
  desk.change(OPENING, { ...facts, urls }, [{ from: 0, to: before.text.length, insert: text }]);
  const step = desk.history.latest;

  /** Unlike Undo, it keeps all that was done since. */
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

/** A draft holds this very text already, so no second is made. */
function resume({ desk, notify }: Model, earlier: OpenDraft, source: Source, what: Message): void {
  const { slot, draft } = earlier;
  const { text: _, ...facts } = { ...source, disk: source.disk ?? draft.disk };
  // A version that the user chose to compare with is theirs to change.
  if (['pinned', 'chosen'].includes(draft.baseline.source.kind) && draft.baseline.text !== draft.text)
    facts.baseline = draft.baseline;
  if (slot === desk.state.slot) desk.change(OPENING, facts);
  else desk.switchTo(OPENING, { ...earlier, draft: { ...draft, ...facts } });
  notify({ tone: 'done', message: say`Opened ${what}.` });
}

async function openNewVersion(model: Model, { slot, draft }: OpenDraft, source: Source, what: Message): Promise<void> {
  await openDraft(model, OPENING, { ...cleanDraft, ...contextOf(draft), ...source });
  const opened = say`Opened ${what}${hasContext(draft) ? ', with the address, URLs and pins that you had for it' : ''}.`;
  if (draft.text === draft.baseline.text) return model.notify({ tone: 'done', message: opened });
  model.notify({
    tone: 'info',
    isAboutDraft: true,
    message: say`${opened} Your edits to the earlier version are under Open, in Recent.`,
    action: { label: 'Go to my edits', run: () => void reopen(model, slot.id) },
  });
}

function offerContext({ desk, notify }: Model, left: Draft, { site = left.site }: Source, what: Message): void {
  notify({
    tone: 'info',
    isAboutDraft: true,
    message: say`Opened ${what} as a new draft. If it is for the same site, it can take over the address, URLs and pins that you had.`,
    action: {
      label: 'It is the same site',
      run: () => desk.change('taking over the URLs and pins', { ...contextOf(left), site }),
    },
  });
}

/** A file that is pasted over another site's may be a model for it or the next piece of work. Only the user knows. */
export function offerOwnDraft(model: Model, before: Draft): void {
  const { desk, notify } = model;
  const { text } = desk.snapshot().draft;
  const step = desk.history.latest;
  const source: Source = { text, baseline: { text, source: { kind: 'pasted' } }, file: null, disk: null, loaded: null };
  if (isBlank(before) || relationOf(before, { ...cleanDraft, ...source }) !== 'other') return;

  function separate(): void {
    const { baseline, file, loaded } = before;
    if (desk.history.latest === step) desk.history.dropLatest();
    else
      desk.change('taking the paste back', { baseline, file, loaded }, [
        { from: 0, to: text.length, insert: before.text },
      ]);
    void openSource(model, source, 'the pasted file');
  }

  notify({
    tone: 'info',
    isAboutDraft: true,
    message:
      'The text that you pasted names another site’s sitemap. It has replaced this draft’s text, and the address, URLs and pins are still the earlier site’s.',
    action: { label: 'Give it its own draft', run: separate },
  });
}
