import type { ChangeSet } from '@codemirror/state';
import { originOf } from '../../../url/site.ts';
import { liveSource } from '../baseline.ts';
import type { EditorInput } from '../desk.ts';
import type { Draft, Parts } from '../draft.ts';
import type { Step } from '../history.ts';
import type { Model } from '../model.ts';
import { asOpen } from '../open-draft.ts';
import { cleanDraft, hasContext, isBlank } from './context.ts';
import { addressOfNewText, takeNextWork, takeWorkSince } from './next-site.ts';
import { offerContext } from './offers.ts';
import { openSource, type Source } from './open-source.ts';
import { hostsOf, relationOf, siteName } from './same-site.ts';

/** Less is the last of a text that is being deleted bit by bit. */
const TWO_WORDS = /\S\s+\S/;
/** How much of a text another must hold to be a version of it. */
const MOST_LINES = 0.75;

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
      if (text === '') startEmpty(model, site);
      // A file that could not be loaded is the live one.
      else openApart(model, text, { site, workedSite: site }, passing.otherAddress !== null);
    });
  } else if (departure?.draft.text === text) model.copies.withdraw(desk.snapshot().draft);
  else if (!isBlank(before) && text !== before.text) afterOverwriting(model, before, departure, how === 'paste');
}

function afterOverwriting(model: Model, before: Draft, earlier: Departure | undefined, isPaste: boolean): void {
  const { desk, copies } = model;
  const { text } = desk.snapshot().draft;
  const own = earlier?.draft ?? before;
  const relation = relationOf(own, { ...cleanDraft, ...sourceOf(text) });
  const mayMixUp = relation === 'other' || (relation === 'unknown' && hasContext(own) && !isVersionOf(own.text, text));
  if (TWO_WORDS.test(before.text) && (mayMixUp || before.text !== before.baseline.text)) copies.keep(before);
  const departure = earlier ?? { step: desk.history.latest!, draft: before };
  if (text === '' || relation === 'other') departures.set(desk.history.latest!, departure);
  if (mayMixUp && isPaste) offerOwnDraft(model, departure, relation === 'other');
}

function isVersionOf(earlier: string, text: string): boolean {
  const now = new Set(text.split('\n'));
  const lines = earlier.split('\n').filter(Boolean);
  return lines.filter((line) => now.has(line)).length >= lines.length * MOST_LINES;
}

function sourceOf(text: string): Source {
  return { text, baseline: { text, source: { kind: 'pasted' } }, file: null, disk: null, loaded: null };
}

function openApart(model: Model, text: string, work: Parts, isLive = false): void {
  const baseline = isLive ? { text, source: liveSource(work.site!) } : sourceOf(text).baseline;
  const { site, workedSite, ...rest } = work;
  void openSource(model, { ...sourceOf(text), baseline, ...(site && { site, workedSite }) }, 'the pasted file', rest);
}

/** It does not wait for storage, since a paste may follow at once. */
function startEmpty(model: Model, site: string): void {
  const { desk, notify } = model;
  const open = asOpen({ ...cleanDraft, site, workedSite: site, ...takeNextWork(desk) });
  const { draft: left, view } = desk.state;
  desk.switchTo('the new file', { ...open, view: { ...open.view, tab: view.tab } });
  const news = `Started a draft for ${new URL(site).host}, and the earlier one is in Recent.`;
  if (hasContext(left)) offerContext(model, left, open.draft.site, news);
  else notify({ tone: 'done', message: news });
}

/** The text may be a model for this site's file, or the next piece of work. Only the user knows. */
function offerOwnDraft(model: Model, { step, draft }: Departure, namesOtherSite: boolean): void {
  const { desk, notify } = model;
  const { text } = desk.snapshot().draft;
  const shown = originOf(draft.site);
  const isItsAddress = shown !== null && hostsOf({ ...cleanDraft, text }).includes(siteName(shown)!);
  const address = isItsAddress && namesOtherSite ? { site: shown, workedSite: shown } : {};
  notify({
    tone: namesOtherSite ? 'info' : 'done',
    isAboutDraft: true,
    message: namesOtherSite
      ? 'The text that you pasted names another site’s sitemap, but the address, URLs and pins are still the earlier site’s.'
      : 'The address, URLs and pins have stayed. If this is another site’s file, it can start without them.',
    action: {
      label: 'Give it its own draft',
      run: () => openApart(model, text, { ...address, ...takeWorkSince(desk, step) }),
    },
  });
}
