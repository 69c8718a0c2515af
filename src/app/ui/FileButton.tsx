import { useRef, type ChangeEvent, type ComponentProps, type ReactNode } from 'react';
import { dismissFailures } from './notices.ts';

interface Props extends Pick<ComponentProps<'button'>, 'id' | 'className' | 'children'> {
  readonly testId: string;
  readonly multiple?: boolean;
  /** It gives every file in a folder. */
  readonly picksFolder?: boolean;
  readonly onFiles: (files: [File, ...File[]]) => void;
  /** The chosen folder holds no file. */
  readonly onEmpty?: () => void;
}

/** A button that opens the file picker. */
export function FileButton({ testId, multiple, picksFolder, onFiles, onEmpty, ...button }: Props): ReactNode {
  const picker = useRef<HTMLInputElement>(null);

  function handleChange({ target }: ChangeEvent<HTMLInputElement>): void {
    const [first, ...rest] = target.files ?? [];
    // Otherwise the same file could not be picked twice.
    target.value = '';
    if (!first) return onEmpty?.();
    dismissFailures();
    onFiles([first, ...rest]);
  }

  return (
    <>
      <button {...button} type="button" onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        multiple={multiple}
        {...(picksFolder && { webkitdirectory: '' })}
        data-testid={testId}
        onChange={handleChange}
      />
    </>
  );
}
