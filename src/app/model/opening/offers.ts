import { say, type Message } from '../../../base/message.ts';
import { hasEdits, type Draft } from '../draft.ts';
import type { Model } from '../model.ts';
import type { OpenDraft } from '../open-draft.ts';
import type { SavedDraft } from '../saving/format.ts';
import type { Shelved } from '../saving/shelf.ts';
import { contextWith, hasContext } from './context.ts';
import { reopen } from './drafts.ts';

/** Says where the user's edits are: those just left behind, or older ones that were made to this very version. */
export function reportVersion(model: Model, earlier: OpenDraft, ofSite: readonly Shelved[], what: Message): void {
  const { draft: opened, slot } = model.desk.state;
  const isEdited = (draft: Pick<Draft, 'text' | 'baseline'>): boolean => hasEdits(draft) && draft.text !== opened.text;
  const isOfThisVersion = ({ disk, baseline }: SavedDraft): boolean =>
    disk && opened.disk ? disk.version === opened.disk.version : baseline.text === opened.text;
  const editedId = isEdited(earlier.draft)
    ? earlier.slot.id
    : ofSite.find(({ draft }) => isEdited(draft) && isOfThisVersion(draft))?.id;
  const hasTakenOver = slot !== earlier.slot && hasContext(opened);
  const message = say`Opened ${what}${hasTakenOver ? ', with the address, URLs and pins that you had for it' : ''}.`;
  if (editedId === undefined) return model.notify({ tone: 'done', message });
  model.notify({
    tone: 'info',
    isAboutDraft: true,
    message: say`${message} Your earlier edits to it are in Recent.`,
    action: { label: 'Go to my edits', run: () => void reopen(model, editedId) },
  });
}

/** The new draft may be of the site that was left. `site` is its own, if it has one, and `news` says how it came to be. */
export function offerContext({ desk, notify }: Model, left: Draft, site: string | undefined, news: Message): void {
  function takeOver(): void {
    const { urls, expectations, list } = desk.draft;
    const since = { site: site ?? (desk.draft.site || left.site), urls, expectations, list };
    desk.change('taking over the URLs and pins', contextWith(left, since));
  }

  notify({
    tone: 'info',
    isAboutDraft: true,
    message: say`${news} If it is for the same site, it can take over the address, URLs and pins that you had.`,
    action: { label: 'It is the same site', run: takeOver },
  });
}
