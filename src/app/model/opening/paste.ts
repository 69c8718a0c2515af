import type { ChangeSet } from '@codemirror/state';
import { replaceWhole } from '../../../edit/text-edit.ts';
import { originOf } from '../../../url/site.ts';
import { liveSource } from '../baseline.ts';
import type { Model } from '../model.ts';
import { nextAddress } from './address.ts';
import { cleanDraft, isBlank } from './context.ts';
import { openSource, type Source } from './open-source.ts';
import { hostsOf, relationOf, siteName } from './same-site.ts';

/** Takes in a paste that replaces the whole text, which may be another site's file. */
export function pasteWhole(model: Model, edits: ChangeSet): void {
  const { desk, notify } = model;
  const { draft: before, passing } = desk.snapshot();
  const address = passing.otherAddress ?? (isBlank(before) ? null : nextAddress(desk));
  desk.typeInEditor(edits, 'paste');
  const { text } = desk.snapshot().draft;
  const step = desk.history.latest;

  function takeBack(): void {
    const { baseline, file, loaded } = before;
    if (desk.history.latest === step) desk.history.dropLatest();
    else desk.change('taking the paste back', { baseline, file, loaded }, replaceWhole(text, before.text));
  }

  const source: Source = { text, baseline: { text, source: { kind: 'pasted' } }, file: null, disk: null, loaded: null };
  const alone = { ...cleanDraft, ...source };

  function openApart(site: string | null, baseline = source.baseline): void {
    takeBack();
    void openSource(model, { ...source, baseline, ...(site && { site, workedSite: site }) }, 'the pasted file');
  }

  const site = originOf(address ?? '');
  if (site !== null) {
    // The field named another site, so this is its file: the live one, if that could not be loaded.
    const baseline = passing.otherAddress === null ? source.baseline : { text, source: liveSource(site) };
    // The editor must first finish the paste.
    queueMicrotask(() => openApart(site, baseline));
  } else if (!isBlank(before) && relationOf(before, alone) === 'other') {
    const shown = originOf(before.site);
    const isItsAddress = shown !== null && hostsOf(alone).includes(siteName(shown)!);
    // It may be a model for this site's file, or the next piece of work. Only the user knows.
    notify({
      tone: 'info',
      isAboutDraft: true,
      message:
        'The text that you pasted names another site’s sitemap. It has replaced this draft’s text, and the address, URLs and pins are still the earlier site’s.',
      action: {
        label: 'Give it its own draft',
        run: () => openApart(isItsAddress ? shown : null),
      },
    });
  }
}
