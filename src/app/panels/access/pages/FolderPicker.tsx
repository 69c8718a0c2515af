import { useState, type ReactNode } from 'react';
import { FileButton } from '../../../ui/FileButton.tsx';

declare global {
  var showDirectoryPicker: (() => Promise<FileSystemDirectoryHandle>) | undefined;
}

interface Props {
  readonly isPrimary: boolean;
  readonly onFolder: (chosen: FileSystemDirectoryHandle | File[]) => void;
}

/** A file input holds the page while it lists a large folder. So where the browser gives a handle, that comes first. */
export function FolderPicker({ isPrimary, onFolder }: Props): ReactNode {
  // In another site's frame there is no handle to be had.
  const [givesHandle, setGivesHandle] = useState(window.showDirectoryPicker !== undefined && window.top === window);
  const className = isPrimary ? 'button primary' : 'button';
  const input = { testId: 'check-folder', picksFolder: true, onFiles: onFolder };

  function pick(): void {
    // Unless the user closed it, this picker is not allowed here.
    window.showDirectoryPicker!().then(onFolder, ({ name }: DOMException) => setGivesHandle(name === 'AbortError'));
  }

  if (!givesHandle)
    return (
      <FileButton className={className} {...input}>
        Choose the folder
      </FileButton>
    );
  return (
    <>
      <button type="button" className={className} onClick={pick}>
        Choose the folder
      </button>
      <p className="muted">
        This browser hides files with unusual names, such as those with <code>:</code> or <code>?</code>.{' '}
        <FileButton className="link" {...input}>
          Include them
        </FileButton>
      </p>
    </>
  );
}
