import type { ChangeSet } from '@codemirror/state';
import { originOf } from '../../../url/site.ts';
import { liveSource } from '../baseline.ts';
import type { EditorInput } from '../desk.ts';
import { hasEdits, type Draft, type Parts } from '../draft.ts';
import type { Step } from '../history.ts';
import type { Model } from '../model.ts';
import { addressBefore, takeAddressOf } from './address.ts';
import { cleanDraft, hasContext, isBlank } from './context.ts';
import { startEmpty } from './empty.ts';
import { addressOfNewText, takeWorkSince } from './next-site.ts';
import { openSource, type Source } from './open-source.ts';
import { isVersionOf, nameOtherSites, relationOf } from './same-site.ts';

/** Less is the last of a text that is being deleted bit by bit. */
const TWO_WORDS = /\S\s+\S/;

/** Where a draft's own text went: at a step that cleared it or brought another site's, and any that followed. */
interface Departure {
  readonly step: Step;
  readonly draft: Draft;
}

const departures = new WeakMap<Step, Departure>();

/** Takes in a paste or a key that replaces the whole text, which may be to make way for another site's file. */
export function replaceAllInEditor(model: Model, edits: ChangeSet, how: EditorInput): void {
  const { desk } = model;
  const { draft: before, passing } = desk.snapshot();
  const text = edits.apply(desk.doc).toString();
  const site = originOf(addressOfNewText(desk, text) ?? '');
  const departure = desk.history.latest && departures.get(desk.history.latest);
  desk.typeInEditor(edits, how);

  // The editor must first finish with the key. A text that is cut, rather than deleted, is likely to come back.
  if (site !== null && (how === 'paste' || (how === 'key' && text === ''))) {
    queueMicrotask(() => {
      desk.history.dropLatest();
      if (text === '') return startEmpty(model, site);
      // A file that could not be loaded is the live one.
      const live = passing.otherAddress !== null && { baseline: { text, source: liveSource(site) } };
      openApart(model, { ...sourceOf(text), ...live }, { site, workedSite: site });
    });
  } else if (departure?.draft.text === text) model.copies.withdraw(desk.snapshot().draft);
  else if (!isBlank(before) && text !== before.text) afterOverwriting(model, before, departure, how === 'paste');
}

function afterOverwriting(model: Model, before: Draft, earlier: Departure | undefined, isPaste: boolean): void {
  const { desk, copies } = model;
  const { text } = desk.snapshot().draft;
  const own = earlier?.draft ?? before;
  const relation = relationOf(own, { ...cleanDraft, ...sourceOf(text) });
  const namesOtherSite = relation === 'other' || (relation === 'unknown' && nameOtherSites(own.text, text));
  const leavesTraces = hasContext(own) || (isPaste && !['empty', 'example'].includes(own.baseline.source.kind));
  const mayMixUp = namesOtherSite || (relation === 'unknown' && leavesTraces && !isVersionOf(own.text, text));
  if (TWO_WORDS.test(before.text) && (mayMixUp || hasEdits(before)))
    copies.keep({ ...before, ...(mayMixUp && addressBefore(before, text)) });
  const departure = earlier ?? { step: desk.history.latest!, draft: before };
  if (text === '' || namesOtherSite) departures.set(desk.history.latest!, departure);
  if (mayMixUp && isPaste) offerOwnDraft(model, departure, namesOtherSite);
}

function sourceOf(text: string): Source {
  return { text, baseline: { text, source: { kind: 'pasted' } }, file: null, disk: null, loaded: null };
}

function openApart(model: Model, source: Source, { site, workedSite, ...work }: Parts): void {
  void openSource(model, { ...source, ...(site && { site, workedSite }) }, 'the pasted file', work);
}

/** The text may be a model for this site's file, or the next piece of work. Only the user knows. */
function offerOwnDraft(model: Model, { step, draft }: Departure, namesOtherSite: boolean): void {
  const { desk, notify } = model;
  const pasted = sourceOf(desk.snapshot().draft.text);

  function giveOwnDraft(): void {
    const { text } = desk.draft;
    const work = takeWorkSince(desk, step);
    openApart(model, { ...pasted, text }, { ...takeAddressOf(desk, text), ...work });
  }

  const stayed = hasContext(draft)
    ? 'The address, URLs and pins have stayed.'
    : 'Changes still compares with the earlier text.';
  notify({
    tone: namesOtherSite ? 'info' : 'done',
    isAboutDraft: true,
    outlastsEdits: namesOtherSite,
    message: namesOtherSite
      ? `By its sitemap, this may be another site’s file. ${stayed}`
      : `${stayed} If this is another site’s file, it can start afresh.`,
    action: { label: 'Give it its own draft', run: giveOwnDraft },
  });
}
