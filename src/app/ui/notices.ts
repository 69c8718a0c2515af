import { create } from 'zustand';
import { messageOf } from '../../base/input-error.ts';

export interface Notice {
  /** `done` goes by itself; the others stay until they are dismissed. */
  readonly tone: 'done' | 'info' | 'warning' | 'error';
  readonly message: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

const MOST_SHOWN = 3;
const DONE_MS = 7000;

export const useNotices = create<readonly Notice[]>(() => []);

export function notify(notice: Notice): void {
  const kept = useNotices.getState().filter(({ tone, message }) => tone !== 'done' && message !== notice.message);
  useNotices.setState([...kept, notice].slice(-MOST_SHOWN), true);
  if (notice.tone === 'done') setTimeout(dismiss, DONE_MS, notice);
}

export function notifyError(error: unknown): void {
  notify({ tone: 'error', message: messageOf(error) });
}

export function dismiss(notice: Notice): void {
  useNotices.setState((notices) => notices.filter((other) => other !== notice), true);
}

/** Once the user types on, a confirmation is old news, and its Undo would undo the wrong thing. */
export function dismissConfirmations(): void {
  useNotices
    .getState()
    .filter(({ tone }) => tone === 'done')
    .forEach(dismiss);
}
