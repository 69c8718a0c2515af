import { say, type Message } from '../../../base/message.ts';
import { replaceWhole } from '../../../edit/text-edit.ts';
import { withLineFeeds, type RobotsFile } from '../../../robots/file.ts';
import { originOf } from '../../../url/site.ts';
import { baselineOf, inPlaceOf, type Baseline } from '../baseline.ts';
import { Desk } from '../desk.ts';
import type { Draft, Parts } from '../draft.ts';
import type { Model } from '../model.ts';
import type { OpenDraft } from '../open-draft.ts';
import { takeAddressOf, takeBackAddress, takeNextAddress } from './address.ts';
import { cleanDraft, contextOf, contextWith, hasContext, isBlank } from './context.ts';
import { openDraft } from './drafts.ts';
import { nextSite, takeWorkSince } from './next-site.ts';
import { offerContext, reportVersion } from './offers.ts';
import { draftsOfSite, isVersionOf, relationOf, sitemapHostsIn } from './same-site.ts';

/** A text, with where it came from. */
export type Source = Pick<Draft, 'text' | 'baseline' | 'file' | 'disk' | 'loaded'> & Pick<Parts, 'site' | 'workedSite'>;

const OPENING = 'opening the file';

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
 * starts clean. Whatever was open stays in Recent. `what` names the file in the notice, and `done` is work that was
 * done for it beforehand.
 */
export async function openSource(model: Model, given: Source, what: Message, done: Parts = {}): Promise<void> {
  const { desk, shelf } = model;
  const next = given.disk ? null : nextSite(desk, given.text, given.site);
  const { site, workedSite, ...work } = next ? takeWorkSince(desk, next.step) : done;
  const shelved = await shelf.list();
  const atFirst = relationOf(desk.draft, { ...cleanDraft, ...given });
  const mayOwnAddress = atFirst !== 'same' && !isBlank(desk.draft) && !site && !given.site && !given.disk;
  const typed = atFirst === 'same' ? {} : takeNextAddress(desk);
  const named = mayOwnAddress && !isVersionOf(desk.draft.text, given.text) ? takeAddressOf(desk, given.text) : {};
  const source = { ...(site && { site, workedSite }), ...typed, ...named, ...given };
  const alone = { ...cleanDraft, ...source };
  const relation = relationOf(desk.draft, alone);
  const ofSite = draftsOfSite(shelved, alone);
  // Under the command, the draft of this very file comes before an open one that only shares its site.
  const openIsEarlierVersion = relation === 'same' && !(source.disk && !desk.draft.disk && ofSite[0]?.draft.disk);
  const earlier = openIsEarlierVersion ? desk.snapshot() : ofSite[0] && (await shelf.take(ofSite[0].id));

  const hasTypedContext = hasContext({ ...desk.draft, site: source.site ? '' : desk.draft.site });
  const mayFillIn = hasTypedContext ? relation !== 'other' && !source.disk : openIsEarlierVersion || !earlier;
  if (isBlank(desk.draft) && mayFillIn) return fillIn(model, source, what);

  // That address was typed to load the file, not to describe the draft that is being left.
  if (relation !== 'same' && originOf(desk.draft.site) === source.site) takeBackAddress(desk);
  const left = desk.draft;
  const context = earlier ? contextWith(earlier.draft, work) : work;
  if (earlier?.draft.text === source.text) resume(desk, earlier, { ...context, ...source });
  else await openDraft(model, OPENING, { ...cleanDraft, ...context, ...source });

  if (earlier) reportVersion(model, earlier, ofSite, what);
  else if (hasContext(left) && (relation === 'unknown' || named.site !== undefined || mayHaveMoved(left, source)))
    offerContext(model, left, source.site, say`Opened ${what} as a new draft.`);
  else model.notify({ tone: 'done', message: say`Opened ${what}. Your earlier draft is in Recent.` });
}

/** Only a typed address tells the two apart, and that may have been a correction. */
function mayHaveMoved(left: Draft, { site, loaded, text }: Source): boolean {
  const [ours, theirs] = [sitemapHostsIn(left.text), sitemapHostsIn(text)];
  return site !== undefined && !loaded && (ours.length === 0 || theirs.length === 0 || ours.includes(theirs[0]!));
}

/** The example or an empty page is no one's file, so what was typed beside it is meant for the file that follows. */
function fillIn({ desk, notify }: Model, { text, ...facts }: Source, what: Message): void {
  const before = desk.draft;
  const { urls, expectations } = contextOf(before);
  desk.change(OPENING, { ...facts, urls, expectations }, replaceWhole(before.text, text));
  const step = desk.history.latest;

  /** Unlike Undo, it keeps all that was done since. */
  function undoOpening(): void {
    if (desk.history.latest === step) return void desk.history.undo();
    const { baseline, file, disk, loaded } = before;
    const back = { baseline, file, disk, loaded, ...(desk.draft.urls === urls && { urls: before.urls }) };
    desk.change('closing the file', back, replaceWhole(desk.draft.text, before.text));
  }

  notify({
    tone: 'done',
    isAboutDraft: true,
    message: say`Opened ${what}.`,
    // The command opens its file before the user has done anything.
    action: facts.disk ? undefined : { label: 'Undo opening', run: undoOpening },
  });
}

/** A draft holds this very text already, so no second is made. */
function resume(desk: Desk, earlier: OpenDraft, source: Source): void {
  const { slot, draft } = earlier;
  const { text: _, ...facts } = { ...source, disk: source.disk ?? draft.disk };
  // A version that the user chose to compare with is theirs to change.
  if (['pinned', 'chosen', 'said-live'].includes(draft.baseline.source.kind) && draft.baseline.text !== draft.text)
    facts.baseline = draft.baseline;
  else facts.baseline = inPlaceOf(draft.baseline, source.baseline);
  if (slot === desk.state.slot) desk.change(OPENING, facts);
  else desk.switchTo(OPENING, { ...earlier, draft: { ...draft, ...facts } });
}
