import { useEffect, useEffectEvent, useMemo, useRef, useState, type ReactNode } from 'react';
import { withLineFeeds } from '../../../robots/file.ts';
import { notifyError } from '../../ui/notices.ts';
import { showTab, updateDraft, useStore } from '../../model/store.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { keepInRecent, openFromDisk, saveOver } from '../../model/site/command-file.ts';
import type { CommandFile } from '../../model/site/command.ts';

interface Choice {
  readonly label: string;
  readonly run: () => void;
}

interface Question {
  readonly title: string;
  readonly text: string;
  readonly choices: readonly Choice[];
}

export default function SaveFile({ target }: { readonly target: CommandFile }): ReactNode {
  const [question, setQuestion] = useState<Question | null>(null);
  const isSaving = useRef(false);
  const savedText = useMemo(() => withLineFeeds(target.file.text), [target]);
  const isEdited = useStore(({ draft, isTyping }) => isTyping || draft.text !== savedText);

  async function save(over: CommandFile, isTheirs = false): Promise<void> {
    if (isSaving.current) return;
    isSaving.current = true;
    try {
      if (isTheirs) await keepInRecent(over.file);
      const theirs = await saveOver(over);
      if (theirs) setQuestion(conflictQuestion(theirs, () => void save(theirs, true)));
    } catch (error) {
      notifyError(error);
    }
    isSaving.current = false;
  }

  function handleSave(): void {
    if (target.file.encoding === 'utf-8') void save(target);
    else setQuestion(encodingQuestion(target, () => void save(target)));
  }

  const handleKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key.toLowerCase() !== 's' || !(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return;
    event.preventDefault();
    handleSave();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => handleKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  function choose({ run }: Choice): void {
    setQuestion(null);
    run();
  }

  return (
    <>
      <button
        type="button"
        className={isEdited ? 'button save-file edited' : 'button save-file'}
        title={`${isEdited ? 'Your edits are not yet in' : 'The same as'} ${target.path}`}
        aria-keyshortcuts="Control+S Meta+S"
        onClick={handleSave}
      >
        Save
      </button>
      {question && (
        <Dialog title={question.title} onClose={() => setQuestion(null)}>
          <p>{question.text}</p>
          <div className="dialog-actions">
            {question.choices.map((choice) => (
              <button key={choice.label} type="button" className="button" onClick={() => choose(choice)}>
                {choice.label}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

function conflictQuestion(theirs: CommandFile, overwrite: () => void): Question {
  function compare(): void {
    updateDraft({ baseline: { text: withLineFeeds(theirs.file.text), label: `${theirs.name} as it is now on disk` } });
    showTab('changes');
  }
  const conversion = theirs.file.encoding === 'utf-8' ? '' : ' The one on disk is not UTF-8, and yours would be.';
  return {
    title: `${theirs.name} has changed on disk`,
    text: `Nothing was saved. Whichever version you keep, the other stays in Recent, beside Open.${conversion}`,
    choices: [
      { label: 'Compare them', run: compare },
      { label: 'Keep the one on disk', run: () => openFromDisk(theirs) },
      { label: 'Overwrite it with mine', run: overwrite },
    ],
  };
}

function encodingQuestion({ name, file }: CommandFile, convert: () => void): Question {
  return {
    title: `Save ${name} as UTF-8?`,
    text:
      file.encoding === 'windows-1252'
        ? 'Some of its bytes are not UTF-8, the only encoding that crawlers read. They were taken for Western European letters, and will be saved as the editor shows them. Check that those letters look right.'
        : 'It is UTF-16 now, in which crawlers find no rules. As UTF-8, every rule in it takes effect.',
    choices: [
      { label: 'Cancel', run: () => {} },
      { label: 'Save as UTF-8', run: convert },
    ],
  };
}
