import type { ReactNode } from 'react';
import { SurveyProvider } from '../access/survey.tsx';
import { useFileDrop } from '../files/drop.ts';
import { useStore } from '../state/store.ts';
import { Header } from './Header.tsx';
import { Notices } from './Notices.tsx';
import { Workspace } from './Workspace.tsx';
import './shell.css';

export function App(): ReactNode {
  const isDropping = useFileDrop();
  return (
    <>
      <Header />
      <Main>
        <SurveyProvider>
          <Workspace />
        </SurveyProvider>
        <Notices />
        {isDropping && (
          <div className="drop-hint">
            <p>Drop a robots.txt to open it, or a sitemap, crawl or log to test its URLs</p>
          </div>
        )}
      </Main>
    </>
  );
}

/** Tells the styles when the editor is ahead of all that is worked out from it. */
function Main({ children }: { readonly children: ReactNode }): ReactNode {
  return <main data-typing={useStore((state) => state.isTyping)}>{children}</main>;
}
