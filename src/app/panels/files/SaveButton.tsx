import { lazy, Suspense, type ReactNode } from 'react';
import { useCommandFile } from '../../model/site/command.ts';

const SaveFile = lazy(() => import('./SaveFile.tsx'));

/** There only when the command was given a file. */
export function SaveButton(): ReactNode {
  const target = useCommandFile();
  return <Suspense>{target && <SaveFile target={target} />}</Suspense>;
}
