import { create } from 'zustand';
import type { Filter } from '../../lists/select-rows.ts';
import type { UrlList } from '../../lists/url-list.ts';
import type { Draft } from './draft.ts';
import { exampleDraft } from './example.ts';

export const TABS = ['access', 'crawlers', 'changes', 'meta'] as const;
export type Tab = (typeof TABS)[number];

/** The start of a piece of work: a file, site or link was opened, or that was undone. Each is saved apart. */
export interface Opening {
  /** The saved draft that it carries on, if it came from Recent. */
  readonly resumes?: { readonly id: string; readonly savedAt: number };
}

/** The text and the user's choices. Everything else is derived. */
export interface State {
  readonly draft: Draft;
  readonly opening: Opening;
  /** The imported URLs. */
  readonly list: UrlList | null;
  /** The editor is ahead of `draft.text`, which follows a large file only once the typing pauses. */
  readonly isTyping: boolean;
  readonly tab: Tab;
  /** Which rows the access table shows. */
  readonly filter: Filter;
  /** On a narrow screen, the editor is shown instead of `tab`. */
  readonly showsEditor: boolean;
}

export const useStore = create<State>(() => ({
  draft: exampleDraft,
  opening: {},
  list: null,
  isTyping: false,
  tab: 'access',
  filter: 'all',
  showsEditor: true,
}));

/** The text is changed through the editor instead, so that each change can be undone. */
export function updateDraft(changes: Partial<Omit<Draft, 'text'>>): void {
  useStore.setState(({ draft }) => ({ draft: { ...draft, ...changes } }));
}

export function showTab(tab: Tab): void {
  useStore.setState({ tab, showsEditor: false });
}
