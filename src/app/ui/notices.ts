import { create } from 'zustand';
import { messageOf } from '../../base/input-error.ts';
import type { Message } from '../../base/message.ts';

export interface Notice {
  /** `done` goes by itself. A warning or an error stays until it is dismissed, or the next action succeeds. */
  readonly tone: 'done' | 'info' | 'warning' | 'error';
  readonly message: Message;
  readonly action?: { readonly label: string; readonly run: () => void };
  /** It holds only for the text as it is now, and goes when that changes. */
  readonly isAboutDraft?: boolean;
  /** With `isAboutDraft`, it goes only when the whole text is replaced. */
  readonly outlastsEdits?: boolean;
  /** It tells of lost or unsaved work, which no later success puts right. */
  readonly isLasting?: boolean;
}

interface Shown extends Notice {
  readonly id: number;
}

const MOST_SHOWN = 3;
const DONE_MS = 7000;

export const useNotices = create<readonly Shown[]>(() => []);

let lastId = 0;

export function notify(notice: Notice): void {
  if (!isFailure(notice)) dismissFailures();
  const shown = { ...notice, id: ++lastId };
  const isRepeat = ({ message, action, isAboutDraft }: Notice): boolean =>
    JSON.stringify(message) === JSON.stringify(notice.message) ||
    (isAboutDraft === true && action !== undefined && action.label === notice.action?.label);
  const kept = useNotices.getState().filter((other) => other.tone !== 'done' && !isRepeat(other));
  useNotices.setState([...kept, shown].slice(-MOST_SHOWN), true);
  // An offer needs time to be taken up.
  if (notice.tone === 'done') setTimeout(dismiss, notice.action ? 4 * DONE_MS : DONE_MS, shown);
}

export function notifyError(error: unknown): void {
  notify({ tone: 'error', message: messageOf(error) });
}

export function dismiss(notice: Notice): void {
  useNotices.setState((notices) => notices.filter((other) => other !== notice), true);
}

/** Once the text changes, a confirmation is old news, and an offer would act on the wrong thing. */
export function dismissOutdated(isWholeText = false): void {
  for (const notice of useNotices.getState())
    if (notice.tone === 'done' || (notice.isAboutDraft && (isWholeText || !notice.outlastsEdits))) dismiss(notice);
}

/** An old failure beside a new attempt reads as if it were about that. */
export function dismissFailures(): void {
  for (const notice of useNotices.getState()) if (isFailure(notice) && !notice.isLasting) dismiss(notice);
}

function isFailure({ tone }: Notice): boolean {
  return tone === 'error' || tone === 'warning';
}
