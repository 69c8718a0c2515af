import { useState, type ReactNode } from 'react';
import { brokenExpectations, describeExpectation, type BrokenExpectation } from '../../../analysis/expectations.ts';
import { code, count } from '../../../base/wording.ts';
import { currentDraft, currentRobots } from '../../model/commands.ts';
import { selectSite } from '../../model/derived.ts';
import { notify } from '../../ui/notices.ts';
import { updateDraft, useStore } from '../../model/store.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Some } from '../../ui/Some.tsx';
import { downloadText } from '../../ui/download.ts';

function fileText(): string {
  return currentDraft().text.replace(/^\uFEFF/, '');
}

function download(): void {
  downloadText('robots.txt', fileText());
  // Whatever was wrong with the name or encoding of the opened file is not wrong with this one.
  if (currentDraft().file) updateDraft({ file: null });
  const address = `${selectSite(useStore.getState()) ?? 'https://your-site.example'}/robots.txt`;
  notify({
    tone: 'info',
    message: `Put the file at the root of each host, with its name in lower case: ${code(address)}. In a subfolder it does nothing.`,
  });
}

export function ExportButtons(): ReactNode {
  const [broken, setBroken] = useState<BrokenExpectation[]>([]);
  const close = (): void => setBroken([]);

  function handleDownload(): void {
    const found = brokenExpectations(currentRobots(), currentDraft().expectations);
    if (found.length === 0) download();
    setBroken(found);
  }

  function handleDownloadAnyway(): void {
    close();
    download();
  }

  return (
    <>
      <CopyButton text={fileText} />
      <button type="button" className="button primary" aria-label="Download robots.txt" onClick={handleDownload}>
        Download<span className="wide-only"> robots.txt</span>
      </button>
      {broken.length > 0 && (
        <Dialog title={`This file breaks ${count(broken.length, 'expectation')}`} onClose={close}>
          <Some items={broken} first={8}>
            {(expectation) => <Breach expectation={expectation} />}
          </Some>
          <div className="dialog-actions">
            <button type="button" className="button primary" onClick={close}>
              Keep editing
            </button>
            <button type="button" className="button" onClick={handleDownloadAnyway}>
              Download anyway
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function Breach({ expectation }: { readonly expectation: BrokenExpectation }): ReactNode {
  const { allowed, line } = expectation.actual;
  return (
    <>
      <code>{expectation.url}</code> {describeExpectation(expectation)}, but{' '}
      {line === null ? 'no rule blocks' : `line ${line} ${allowed ? 'allows' : 'blocks'}`} it.
    </>
  );
}
