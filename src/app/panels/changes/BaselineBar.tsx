import type { ReactNode } from 'react';
import { formatMoment } from '../../../base/wording.ts';
import { currentDraft } from '../../model/commands.ts';
import { baselineOf, readChosenFile } from '../../model/open-file.ts';
import type { Draft } from '../../model/draft.ts';
import { notify } from '../../ui/notices.ts';
import { updateDraft, useStore } from '../../model/store.ts';
import { FileButton } from '../../ui/FileButton.tsx';

function setBaseline(baseline: Draft['baseline']): void {
  const before = currentDraft().baseline;
  updateDraft({ baseline });
  notify({
    tone: 'done',
    message: `Now comparing with ${baseline.label}.`,
    action: { label: 'Undo', run: () => updateDraft({ baseline: before }) },
  });
}

function pin(): void {
  setBaseline({ text: currentDraft().text, label: `the version pinned on ${formatMoment(Date.now())}` });
}

async function compareWith(file: File): Promise<void> {
  const content = await readChosenFile(file);
  if (content) setBaseline(baselineOf(content, file.name));
}

export function BaselineBar(): ReactNode {
  const label = useStore((state) => state.draft.baseline.label);
  return (
    <div className="row">
      <h2>Compared with {label}</h2>
      <button type="button" className="button small push" onClick={pin}>
        Pin this version
      </button>
      <FileButton className="button small" testId="baseline-file" onFiles={([file]) => void compareWith(file)}>
        Compare with a file
      </FileButton>
    </div>
  );
}
