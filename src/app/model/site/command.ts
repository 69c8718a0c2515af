import { create } from 'zustand';
import type { Opened } from '../../../fetch/local-api.ts';
import { notifyError } from '../../ui/notices.ts';
import { hasLocalServer } from './local-server.ts';

export type CommandFile = Extract<Opened, { kind: 'file' }>;

/** The file that Save writes to, as this tab last saw it on disk. */
export const useCommandFile = create<CommandFile | null>(() => null);

/** Opens what the command was started with. On a static host it does nothing, and asks nothing. */
export async function connectToCommand(): Promise<void> {
  if (!hasLocalServer()) return;
  // Read at once: opening a shared link takes it out of the address.
  const hasLink = location.hash !== '';
  await import('./command-file.ts').then(({ openSubject }) => openSubject(hasLink)).catch(notifyError);
}
