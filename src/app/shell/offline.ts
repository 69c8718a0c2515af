import { notify } from '../ui/notices.ts';

const CHECK_MS = 60 * 60 * 1000;

/**
 * Keeps a copy of the site for use offline. Online, every load gets the newest page from the host. A new copy takes
 * over only once all tabs are closed, so an open page keeps the parts that it has yet to load.
 */
export function workOffline(): void {
  // Service workers need https or localhost, and a browser may forbid them. The page then works online only.
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  navigator.serviceWorker.register('sw.js').then(watchForUpdates, () => {});
}

/** An installed page may stay open for weeks. */
function watchForUpdates(registration: ServiceWorkerRegistration): void {
  async function check(): Promise<void> {
    const known = registration.installing ?? registration.waiting;
    await registration.update();
    const found = registration.installing ?? registration.waiting;
    if (!registration.active || !found || found === known) return;
    notify({
      tone: 'info',
      message: 'A newer Robotsmith is available. Reload when it suits you.',
      action: { label: 'Reload', run: () => location.reload() },
    });
  }
  // Offline, a check fails and the next one tries again.
  const tryCheck = (): void => void check().catch(() => {});
  setInterval(tryCheck, CHECK_MS);
  addEventListener('online', tryCheck);
  document.addEventListener('visibilitychange', () => document.hidden || tryCheck());
}
