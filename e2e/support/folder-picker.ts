import type { Page } from '@playwright/test';

/** Runs in the page. */
const KEEP_DROPPED = `for (const type of ['dragenter', 'dragover', 'drop'])
  addEventListener(type, (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (type !== 'drop') return;
    const handle = event.dataTransfer.items[0].getAsFileSystemHandle();
    window.showDirectoryPicker = () => handle;
    window.isDropped = true;
  }, { capture: true })`;

/** No test can work Chromium's folder picker. A drop gives the same kind of handle, so the picker answers with that. */
export async function answerPickerWith(page: Page, folder: string): Promise<void> {
  await page.evaluate(KEEP_DROPPED);
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 10, y: 10, data });
  await page.waitForFunction('window.isDropped');
}
