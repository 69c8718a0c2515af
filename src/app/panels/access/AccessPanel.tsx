import { lazy, type ReactNode } from 'react';
import { JobFailure } from '../../parts/JobFailure.tsx';
import { PathFormButton } from '../../parts/PathFormButton.tsx';
import { Boundary } from '../../ui/Boundary.tsx';
import { AccessTable } from './AccessTable.tsx';
import { useTable } from '../../model/table/live-table.tsx';
import { Toolbar } from './Toolbar.tsx';
import { UncoveredNote } from '../../parts/UncoveredNote.tsx';
import { UrlBox } from './UrlBox.tsx';
import { VerdictCard } from './VerdictCard.tsx';
import { useAccessView } from '../../model/table/view.ts';
import './access.css';

const FolderView = lazy(() => import('./FolderView.tsx'));

export function AccessPanel(): ReactNode {
  const showsFolders = useAccessView((view) => view.showsFolders);
  return (
    <div className="stack access">
      <UrlBox />
      {!showsFolders && <VerdictCard />}
      <Toolbar />
      <UncoveredNote />
      <JobFailure job={useTable().job} />
      <Boundary name="The table">{showsFolders ? <FolderView /> : <AccessTable />}</Boundary>
      <div>
        <PathFormButton />
      </div>
    </div>
  );
}
