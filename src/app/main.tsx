import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './styles/index.css';
import { startEditor } from './model/editor-view.ts';
import { restoreList } from './model/lists/import-lists.ts';
import { workOffline } from './shell/offline.ts';
import { restoreDraft, startAutosave } from './model/saving/autosave.ts';
import { watchLinks } from './model/links/links.ts';
import { App } from './shell/App.tsx';
import { keepFocusInPage } from './shell/focus.ts';
import { connectToCommand } from './model/site/command.ts';

await restoreDraft();
startEditor();
startAutosave();
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
void restoreList();
void connectToCommand();
keepFocusInPage();
watchLinks();
workOffline();
