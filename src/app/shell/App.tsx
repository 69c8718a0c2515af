import type { ReactNode } from 'react';
import { TableProvider } from '../model/table/live-table.tsx';
import { useFileDrop } from './drop.ts';
import { Header } from './Header.tsx';
import { Notices } from './Notices.tsx';
import { Workspace } from './Workspace.tsx';
import './shell.css';

export function App(): ReactNode {
  const isDropping = useFileDrop();
  return (
    <>
      <Header />
      <main>
        <TableProvider>
          <Workspace />
        </TableProvider>
        <Notices />
        {isDropping && (
          <div className="drop-hint">
            <p>Drop a robots.txt to open it, or a sitemap, crawl or log to test its URLs</p>
          </div>
        )}
      </main>
    </>
  );
}
