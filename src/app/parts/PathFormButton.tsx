import { lazy, type ReactNode } from 'react';
import { DialogButton } from '../ui/DialogButton.tsx';

const PathForm = lazy(() => import('./PathForm.tsx'));

export function PathFormButton(): ReactNode {
  return <DialogButton label="Block or allow a path">{(close) => <PathForm onDone={close} />}</DialogButton>;
}
