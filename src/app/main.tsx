import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './styles/index.css';
import { desk, model } from './model/page.ts';
import { connectToCommand } from './model/site/command.ts';
import { startEditor } from './parts/editor-view.ts';
import { App } from './shell/App.tsx';
import { ignoreSecondClicks } from './shell/double-click.ts';
import { keepFocusInPage } from './shell/focus.ts';
import { workOffline } from './shell/offline.ts';
import { followOtherTabs, saveOnLeaving, watchLinks } from './shell/page-events.ts';
import { watchUndoKeys } from './shell/undo.ts';

// Not awaited at the top level: the parts that it loads import from this script, and would wait for it for ever.
async function start(): Promise<void> {
  await model.shelf.restore();
  await connectToCommand(model);
  // What the command opened is where this page starts: Undo must not lead into another project's draft.
  desk.history.clear();
  await watchLinks();
  startEditor();
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  saveOnLeaving();
  followOtherTabs();
  watchUndoKeys();
  ignoreSecondClicks();
  keepFocusInPage();
  workOffline();
}

void start();
