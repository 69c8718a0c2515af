import { InputError, messageOf } from '../../../base/input-error.ts';
import { withLineFeeds } from '../../../robots/file.ts';
import { code, count } from '../../../base/wording.ts';
import { currentDraft, openDraft, undoLastEdit } from '../commands.ts';
import { copyText } from '../../ui/clipboard.ts';
import { exampleDraft } from '../example.ts';
import { notify } from '../../ui/notices.ts';
import { useStore } from '../store.ts';
import { isLink, readFragment, writeFragment } from './link-format.ts';

/** Chat and mail programs may cut a link past this many characters. */
const TRAVELS_WELL = 2000;
/** Chromium opens no longer address. */
const LONGEST = 2 * 1024 * 1024;

export async function copyLink(): Promise<void> {
  try {
    const link = location.origin + location.pathname + (await writeFragment(currentDraft()));
    if (link.length > LONGEST) throw new InputError('It would be too long for a browser to open.');
    if (await copyText(link)) reportCopy(link);
  } catch (error) {
    notify({ tone: 'error', message: `No link was made. ${messageOf(error)} Download the file and send that.` });
  }
}

function reportCopy({ length }: string): void {
  const cautions = [
    length > TRAVELS_WELL &&
      `At ${count(length, 'character')}, it may be cut short in chat or mail; the file itself travels better.`,
    useStore.getState().list && 'Your imported list is not in it.',
  ].filter(Boolean);
  const isLocal = /^(?:localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
  const message = [
    'Link copied. It holds your text, test URLs, columns, expectations and meta tags, and no server sees them.',
    ...cautions,
    ...(isLocal ? [`It opens only on a computer that runs Robotsmith at ${code(location.host)}.`] : []),
  ].join(' ');
  notify({ tone: length > TRAVELS_WELL ? 'warning' : cautions.length > 0 || isLocal ? 'info' : 'done', message });
}

/** Opens the link in the address bar, now and whenever another is pasted there. */
export function watchLinks(): void {
  void openLink();
  addEventListener('hashchange', () => void openLink());
}

async function openLink(): Promise<void> {
  const fragment = location.hash;
  if (!isLink(fragment)) return;
  // Left there, it would replace later edits on every reload.
  history.replaceState(null, '', location.pathname + location.search);
  try {
    const shared = await readFragment(fragment);
    const hadWork = currentDraft() !== exampleDraft;
    const text = withLineFeeds(shared.text);
    openDraft({ ...shared, text, baseline: { text, label: 'the link as it was opened' }, file: null });
    if (!hadWork) return notify({ tone: 'done', message: 'Opened the shared link.' });
    notify({
      tone: 'done',
      message: 'Opened the shared link. Your earlier work is under Open, in Recent.',
      action: { label: 'Undo', run: undoLastEdit },
    });
  } catch (error) {
    notify({ tone: 'error', message: `Nothing was opened. ${messageOf(error)}` });
  }
}
