import { lazy, type ReactNode } from 'react';
import { DialogButton } from '../../ui/DialogButton.tsx';

const Enforcement = lazy(() => import('./Enforcement.tsx'));

export function EnforceButton(): ReactNode {
  return (
    <DialogButton label="Enforce on the server" isWide>
      {() => <Enforcement />}
    </DialogButton>
  );
}
