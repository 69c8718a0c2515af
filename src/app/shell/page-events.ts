import { isLink } from '../model/links/link-format.ts';
import { openLink } from '../model/links/open-link.ts';
import { model } from '../model/page.ts';

export function saveOnLeaving(): void {
  const { autosave } = model;
  document.addEventListener('visibilitychange', () => document.hidden && void autosave.flush());
  addEventListener('pagehide', () => autosave.rescue());
  addEventListener('beforeunload', (event) => {
    // A value that is being typed in Rules is taken in when its field is left.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    if (!autosave.rescue()) event.preventDefault();
  });
}

export function followOtherTabs(): void {
  addEventListener('focus', () => void model.shelf.catchUp());
}

/** Opens the link in the address bar, now and whenever another is pasted there. */
export function watchLinks(): Promise<void> {
  addEventListener('hashchange', () => void openLinkInAddress());
  return openLinkInAddress();
}

async function openLinkInAddress(): Promise<void> {
  const fragment = location.hash;
  if (!isLink(fragment)) return;
  // Left there, it would open again on every reload.
  history.replaceState(null, '', location.pathname + location.search);
  await openLink(model, fragment);
}
