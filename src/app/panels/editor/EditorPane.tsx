import type { ReactNode } from 'react';
import { ProblemsPanel } from '../problems/ProblemsPanel.tsx';
import { useStore } from '../../model/store.ts';
import { Boundary } from '../../ui/Boundary.tsx';
import { EditorHelp } from './EditorHelp.tsx';
import { StatusLine } from './StatusLine.tsx';
import { view } from '../../model/editor-view.ts';
import './editor-pane.css';

function attachEditor(host: HTMLElement | null): void {
  host?.append(view.dom);
}

export function EditorPane(): ReactNode {
  const isTyping = useStore((state) => state.isTyping);
  return (
    <>
      <div className="editor-host" data-typing={isTyping} ref={attachEditor} />
      <Boundary name="Problems">
        <ProblemsPanel />
      </Boundary>
      <Boundary name="The status line">
        <StatusLine />
        <EditorHelp />
      </Boundary>
    </>
  );
}
