import { lazy, type ReactNode } from 'react';
import { useDesk } from '../../model/page.ts';
import { useTable } from '../../model/table/live-table.tsx';
import { JobStatus } from '../../parts/JobStatus.tsx';
import { PathFormButton } from '../../parts/PathFormButton.tsx';
import { UncoveredNote } from '../../parts/UncoveredNote.tsx';
import { Boundary } from '../../ui/Boundary.tsx';
import { AccessTable } from './AccessTable.tsx';
import { Toolbar } from './Toolbar.tsx';
import { UrlBox } from './UrlBox.tsx';
import { VerdictCard } from './VerdictCard.tsx';
import './access.css';

const FolderView = lazy(() => import('./FolderView.tsx'));

export function AccessPanel(): ReactNode {
  const showsFolders = useDesk(({ view }) => view.showsFolders);
  return (
    <div className="stack access">
      <UrlBox />
      {!showsFolders && <VerdictCard />}
      <Toolbar />
      <UncoveredNote />
      <JobStatus state={useTable().job} doing="Checking the URLs" />
      <Boundary name="The table">{showsFolders ? <FolderView /> : <AccessTable />}</Boundary>
      <div>
        <PathFormButton />
      </div>
    </div>
  );
}
