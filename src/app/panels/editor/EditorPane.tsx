import type { ReactNode } from 'react';
import { useDesk } from '../../model/page.ts';
import { view } from '../../parts/editor-view.ts';
import { Boundary } from '../../ui/Boundary.tsx';
import { EditorHelp } from './EditorHelp.tsx';
import { StatusLine } from './StatusLine.tsx';
import './editor-pane.css';

function attachEditor(host: HTMLElement | null): void {
  host?.append(view.dom);
}

/** The editor above its status line, with `children` between them. */
export function EditorPane({ children }: { readonly children: ReactNode }): ReactNode {
  const isTyping = useDesk((state) => state.isTyping);
  return (
    <>
      <div className="editor-host" data-typing={isTyping} ref={attachEditor} />
      {children}
      <Boundary name="The status line">
        <StatusLine />
        <EditorHelp />
      </Boundary>
    </>
  );
}
