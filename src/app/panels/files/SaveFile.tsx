import { useEffect, useMemo, type ReactNode } from 'react';
import { withLineFeeds } from '../../../robots/file.ts';
import { model, useDesk } from '../../model/page.ts';
import { useCommandFile } from '../../model/site/command.ts';
import { saveToDisk, type CommandFile, type WriteFile } from '../../model/site/command-file.ts';
import { askLocalServer } from '../../model/site/local-server.ts';
import { notifyError } from '../../ui/notices.ts';

let isSaving = false;

async function save(): Promise<void> {
  if (isSaving) return;
  isSaving = true;
  try {
    const write: WriteFile = async (request) => (await askLocalServer('save', request)).answer;
    useCommandFile.setState(await saveToDisk(model, useCommandFile.getState()!, write), true);
  } catch (error) {
    notifyError(error);
  }
  isSaving = false;
}

function handleKey(event: KeyboardEvent): void {
  if (event.key.toLowerCase() !== 's' || !(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return;
  event.preventDefault();
  void save();
}

export default function SaveFile({ target }: { readonly target: CommandFile }): ReactNode {
  const savedText = useMemo(() => withLineFeeds(target.file.text), [target]);
  const isEdited = useDesk(({ draft, isTyping }) => isTyping || draft.text !== savedText);

  useEffect(() => {
    addEventListener('keydown', handleKey);
    return () => removeEventListener('keydown', handleKey);
  }, []);

  return (
    <button
      type="button"
      className={isEdited ? 'button save-file edited' : 'button save-file'}
      title={`${isEdited ? 'Your edits are not yet in' : 'The same as'} ${target.path}`}
      aria-keyshortcuts="Control+S Meta+S"
      onClick={() => void save()}
    >
      Save
    </button>
  );
}
