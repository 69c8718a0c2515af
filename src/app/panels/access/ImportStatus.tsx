import { lazy, type ReactNode } from 'react';
import { count } from '../../../base/wording.ts';
import { Boundary } from '../../ui/Boundary.tsx';
import { useImport } from '../../model/lists/import-lists.ts';

const ImportReport = lazy(() => import('./ImportReport.tsx'));

export function ImportStatus(): ReactNode {
  const { imported, progress, refusal } = useImport();
  return (
    <>
      <Boundary name="The import's report">{(imported ?? progress ?? refusal) && <ImportReport />}</Boundary>
      <p className="visually-hidden" aria-live="polite">
        {progress ? 'Importing' : imported && !refusal && `The list has ${count(imported.list.size, 'URL')}`}
      </p>
    </>
  );
}
