import type { ChangeSet } from '@codemirror/state';
import { originOf } from '../../../url/site.ts';
import { liveSource } from '../baseline.ts';
import type { EditorInput } from '../desk.ts';
import type { Draft, Parts } from '../draft.ts';
import type { Step } from '../history.ts';
import type { Model } from '../model.ts';
import { asOpen } from '../open-draft.ts';
import { nextAddress } from './address.ts';
import { cleanDraft, hasContext, isBlank } from './context.ts';
import { addressOfNewText, nextSite, takeNextWork, takeWorkSince } from './next-site.ts';
import { openSource, type Source } from './open-source.ts';
import { hostsOf, relationOf, siteName } from './same-site.ts';

/** Less is the last of a text that is being deleted bit by bit. */
const TWO_WORDS = /\S\s+\S/;

/** The steps that deleted a whole text. A paste that follows one makes a pair with it. */
const clearings = new WeakSet<Step>();

/** Takes in a paste or a key that replaces the whole text, which may be to make way for another site's file. */
export function replaceAllInEditor(model: Model, edits: ChangeSet, how: EditorInput): void {
  const { desk } = model;
  const { draft: before, passing } = desk.snapshot();
  const text = edits.apply(desk.doc).toString();
  const site = originOf(addressOfNewText(desk, text) ?? '');
  const earlier = nextSite(desk)?.earlier ?? (nextAddress(desk) ? { ...before, site: before.workedSite } : before);
  desk.typeInEditor(edits, how);

  if (site !== null && (how === 'paste' || text === '')) {
    // The field named another site, so this is its file: the live one, if that could not be loaded.
    const isLive = passing.otherAddress !== null;
    // The editor must first finish with the key.
    queueMicrotask(() => {
      desk.history.dropLatest();
      if (how === 'paste') openApart(model, text, { site, workedSite: site }, isLive);
      else startEmpty(model, site);
    });
  } else if (!isBlank(before) && text !== before.text) {
    const relation = relationOf(before, { ...cleanDraft, ...sourceOf(text) });
    const mayMixUp = relation === 'other' || (relation === 'unknown' && hasContext(before));
    const isWork = TWO_WORDS.test(before.text) && (mayMixUp || before.text !== before.baseline.text);
    if (isWork) model.shelf.keepOverwritten(earlier);
    if (text === '') clearings.add(desk.history.latest!);
    if (mayMixUp && how === 'paste') offerOwnDraft(model, before, relation === 'other');
  }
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
function startEmpty({ desk, notify }: Model, site: string): void {
  const { tab } = desk.state.view;
  const open = asOpen({ ...cleanDraft, site, workedSite: site, ...takeNextWork(desk) });
  desk.switchTo('the new file', { ...open, view: { ...open.view, tab } });
  notify({
    tone: 'done',
    message: `Started a draft for ${new URL(site).host}. The one that you had open is in Recent.`,
  });
}

/** The text may be a model for this site's file, or the next piece of work. Only the user knows. */
function offerOwnDraft(model: Model, before: Draft, namesOtherSite: boolean): void {
  const { desk, notify } = model;
  const [previous, paste] = [desk.history.steps.at(-2), desk.history.latest!];
  const first = previous && clearings.has(previous) ? previous : paste;
  const { text } = desk.snapshot().draft;
  const shown = originOf(before.site);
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
      run: () => openApart(model, text, { ...address, ...takeWorkSince(desk, first) }),
    },
  });
}
