import { Tabs } from 'radix-ui';
import { lazy, type ComponentType, type ReactNode } from 'react';
import { AccessPanel } from '../panels/access/AccessPanel.tsx';
import { ChangeCount } from '../panels/changes/ChangeCount.tsx';
import { EditorPane } from '../panels/editor/EditorPane.tsx';
import { showTab, TABS, useStore, type Tab } from '../model/store.ts';
import { Boundary } from '../ui/Boundary.tsx';
import { useDimming } from '../ui/use-dimming.ts';
import { useNarrow } from './use-narrow.ts';

const PANELS: Record<Tab, { title: string; Panel: ComponentType }> = {
  access: { title: 'Access', Panel: AccessPanel },
  crawlers: { title: 'Crawlers', Panel: lazy(() => import('../panels/crawlers/CrawlersPanel.tsx')) },
  changes: { title: 'Changes', Panel: lazy(() => import('../panels/changes/ChangesPanel.tsx')) },
  meta: { title: 'Meta tags', Panel: lazy(() => import('../panels/meta/MetaPanel.tsx')) },
};

function handleTab(value: string): void {
  if (value === 'editor') useStore.setState({ showsEditor: true });
  else showTab(value as Tab);
}

export function Workspace(): ReactNode {
  const isNarrow = useNarrow();
  const tab = useStore((state) => state.tab);
  const editorIsTab = useStore((state) => isNarrow && state.showsEditor);
  return (
    <Tabs.Root className="workspace" value={editorIsTab ? 'editor' : tab} onValueChange={handleTab}>
      {!isNarrow && (
        <section className="editor-pane" aria-label="Editor">
          <EditorPane />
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
          <EditorPane />
        </Tabs.Content>
      )}
      <Panels>
        {TABS.map((value) => {
          const { title, Panel } = PANELS[value];
          return (
            <Tabs.Content key={value} className="panel" value={value}>
              <Boundary name={`The ${title} tab`}>
                <Panel />
              </Boundary>
            </Tabs.Content>
          );
        })}
      </Panels>
    </Tabs.Root>
  );
}

/** While the editor is ahead of them, the panels are dimmed: an old verdict must not pass for a current one. */
function Panels({ children }: { readonly children: ReactNode }): ReactNode {
  const isTyping = useStore((state) => state.isTyping);
  return (
    <div className="panels" {...useDimming(isTyping, 0)}>
      {children}
    </div>
  );
}
