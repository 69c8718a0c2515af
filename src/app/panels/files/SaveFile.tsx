import { useEffect, useMemo, type ReactNode } from 'react';
import { withLineFeeds } from '../../../robots/file.ts';
import { model, useDesk } from '../../model/page.ts';
import { useCommandFile } from '../../model/site/command.ts';
import { saveToDisk, type CommandFile, type WriteFile } from '../../model/site/command-file.ts';
import { askLocalServer } from '../../model/site/local-server.ts';
import { notifyError } from '../../ui/notices.ts';
import { useQuestion } from '../../ui/questions.ts';
import './save-file.css';

let saves = Promise.resolve();

/** One that is asked for while another is under way follows it, so that the last keys reach the disk too. */
function save(): void {
  if (useQuestion.getState()) return;
  const write: WriteFile = async (request) => (await askLocalServer('save', request)).answer;
  saves = saves
    .then(async () => useCommandFile.setState(await saveToDisk(model, useCommandFile.getState()!, write), true))
    .catch(notifyError);
}

function handleKey(event: KeyboardEvent): void {
  if (event.key.toLowerCase() !== 's' || !(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return;
  event.preventDefault();
  save();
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
      onClick={save}
    >
      Save
    </button>
  );
}
