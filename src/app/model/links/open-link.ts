import { messageOf } from '../../../base/input-error.ts';
import { say, sentences } from '../../../base/message.ts';
import { withLineFeeds } from '../../../robots/file.ts';
import { emptyDraft, isSamePart } from '../draft.ts';
import { exampleDraft } from '../example.ts';
import type { Model } from '../model.ts';
import { openDraft } from '../opening/drafts.ts';
import { readFragment } from './link-format.ts';

/** Opens the work in a link's fragment as a draft of its own. */
export async function openLink(model: Model, fragment: string): Promise<void> {
  try {
    const shared = await readFragment(fragment);
    const text = withLineFeeds(shared.text);
    const left = model.desk.state;
    const baseline = { text, source: { kind: 'link' } } as const;
    await openDraft(model, 'opening the link', { ...emptyDraft, ...shared, workedSite: shared.site, text, baseline });
    const hadWork = left.slot !== model.desk.state.slot && !isSamePart(left.draft, exampleDraft);
    model.notify({
      tone: 'done',
      message: sentences('Opened the shared link.', hadWork && 'Your earlier work is in Recent.'),
    });
  } catch (error) {
    model.notify({ tone: 'error', message: say`Nothing was opened. ${messageOf(error)}` });
  }
}
