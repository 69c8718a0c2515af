import type { ReactNode } from 'react';
import { TableProvider } from '../model/table/live-table.tsx';
import { ComparisonProvider } from '../panels/changes/ComparisonProvider.tsx';
import { StartDialogs } from '../panels/start/StartDialogs.tsx';
import { showLine } from '../parts/editor-view.ts';
import { ShowLine } from '../ui/LineLink.tsx';
import { QuestionDialog } from '../ui/QuestionDialog.tsx';
import { useFileDrop } from './drop.ts';
import { Header } from './Header.tsx';
import { Workspace } from './Workspace.tsx';
import './shell.css';

export function App(): ReactNode {
  const isDropping = useFileDrop();
  return (
    <ShowLine value={showLine}>
      <Header />
      <main>
        <TableProvider>
          <ComparisonProvider>
            <Workspace />
          </ComparisonProvider>
        </TableProvider>
        <StartDialogs />
        <QuestionDialog />
        {isDropping && (
          <div className="drop-hint">
            <p>Drop a robots.txt to open it, or a sitemap, crawl or log to test its URLs</p>
          </div>
        )}
      </main>
    </ShowLine>
  );
}
