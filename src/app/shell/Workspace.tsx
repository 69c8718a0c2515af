import { Tabs } from 'radix-ui';
import type { ComponentType, ReactNode } from 'react';
import { desk, showTab, useDesk } from '../model/page.ts';
import { TABS, type Tab } from '../model/view.ts';
import { AccessPanel } from '../panels/access/AccessPanel.tsx';
import { ChangeCount } from '../panels/changes/ChangeCount.tsx';
import { EditorPane } from '../panels/editor/EditorPane.tsx';
import { ProblemsPanel } from '../panels/problems/ProblemsPanel.tsx';
import { StartLine } from '../panels/start/StartLine.tsx';
import { Summary } from '../panels/summary/Summary.tsx';
import { Boundary } from '../ui/Boundary.tsx';
import { lazy } from '../ui/lazy.ts';
import { useDimming } from '../ui/use-dimming.ts';
import { Notices } from './Notices.tsx';
import { useNarrow } from './use-narrow.ts';

const PANELS: Record<Tab, { title: string; Panel: ComponentType }> = {
  access: { title: 'Access', Panel: AccessPanel },
  crawlers: { title: 'Crawlers', Panel: lazy(() => import('../panels/crawlers/CrawlersPanel.tsx')) },
  changes: { title: 'Changes', Panel: lazy(() => import('../panels/changes/ChangesPanel.tsx')) },
  meta: { title: 'Meta tags', Panel: lazy(() => import('../panels/meta/MetaPanel.tsx')) },
};

const RulesView = lazy(() => import('../panels/rules/RulesView.tsx'));

function handleTab(value: string): void {
  if (value === 'editor') desk.store.setState({ showsEditor: true });
  else showTab(value as Tab);
}

export function Workspace(): ReactNode {
  const isNarrow = useNarrow();
  const tab = useDesk(({ view }) => view.tab);
  const editorIsTab = useDesk((state) => isNarrow && state.showsEditor);
  // What a panel holds of its own, such as a search or a half-filled form, goes with the draft that it was for.
  const draftKey = useDesk(({ slot }) => slot.key);
  const summary = (
    <Boundary key={draftKey} name="The summary">
      <Summary />
    </Boundary>
  );
  const editor = (
    <>
      <StartLine />
      <EditorPane Rules={RulesView}>
        <Boundary key={draftKey} name="Problems">
          <ProblemsPanel />
        </Boundary>
      </EditorPane>
    </>
  );
  return (
    <Tabs.Root className="workspace" value={editorIsTab ? 'editor' : tab} onValueChange={handleTab}>
      {isNarrow ? (
        summary
      ) : (
        <section className="editor-pane" aria-label="Editor">
          {summary}
          {editor}
        </section>
      )}
      <Tabs.List className="tabs" aria-label="Views">
        {isNarrow && <Tabs.Trigger value="editor">Editor</Tabs.Trigger>}
        {TABS.map((value) => (
          <Tabs.Trigger key={value} value={value}>
            {PANELS[value].title}
            {value === 'changes' && <ChangeCount />}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {isNarrow && (
        <Tabs.Content className="editor-pane" value="editor" forceMount hidden={!editorIsTab} tabIndex={-1}>
          {editor}
        </Tabs.Content>
      )}
      <Panels>
        {TABS.map((value) => {
          const { title, Panel } = PANELS[value];
          return (
            <Tabs.Content key={value} className="panel" value={value}>
              <Boundary key={draftKey} name={`The ${title} tab`}>
                <Panel />
              </Boundary>
            </Tabs.Content>
          );
        })}
      </Panels>
      <Notices />
    </Tabs.Root>
  );
}

/** While the editor is ahead of them, the panels are dimmed: an old verdict must not pass for a current one. */
function Panels({ children }: { readonly children: ReactNode }): ReactNode {
  const isTyping = useDesk((state) => state.isTyping);
  return (
    <div className="panels" {...useDimming(isTyping, isTyping)}>
      {children}
    </div>
  );
}
