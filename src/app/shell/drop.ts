import { useEffect, useState } from 'react';
import { addLogs, importLists } from '../model/lists/import-lists.ts';
import { LIST_NAME } from '../model/opening/offer-import.ts';
import { openFile } from '../model/opening/open-file.ts';
import { desk, model, showTab } from '../model/page.ts';

/** By its name, then by where it lands: a `.txt` file may be either a robots.txt or a list of URLs. */
function isRobotsFile({ name }: File, isOnPanel: boolean): boolean {
  if (LIST_NAME.test(name)) return false;
  return /robots/i.test(name) || !isOnPanel;
}

function hasFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes('Files') ?? false;
}

/** The lists are for the file that came with them, so that is opened first. */
async function take(dropped: readonly File[], target: EventTarget | null): Promise<void> {
  const isOnPanel = target instanceof Element && target.closest('.panels') !== null;
  const { addressListsAmong, takeAddressLists } = await import('../model/visitors/address-lists.ts');
  const addresses = await addressListsAmong(dropped);
  const files = dropped.filter((file) => !addresses.includes(file));
  const robots = files.find((file) => isRobotsFile(file, isOnPanel));
  const lists = files.filter((file) => file !== robots);
  if (robots) await openFile(model, robots);
  if (lists.length > 0 && !robots && desk.state.view.tab === 'crawlers') {
    showTab('crawlers');
    await addLogs(model, lists);
  } else if (lists.length > 0) {
    showTab('access');
    await importLists(model, lists);
  }
  if (addresses.length === 0) return;
  showTab('crawlers');
  await takeAddressLists(model, addresses);
}

/** Takes files dropped anywhere on the page. Returns whether some are being dragged over it. */
export function useFileDrop(): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void =>
      addEventListener(type, (event) => hasFiles(event) && handle(event), { signal: listening.signal });
    on('dragover', (event) => {
      event.preventDefault();
      setOver(true);
    });
    on('dragleave', () => setOver(false));
    on('drop', (event) => {
      event.preventDefault();
      setOver(false);
      void take([...event.dataTransfer!.files], event.target);
    });
    return () => listening.abort();
  }, []);
  return isOver;
}
