import { create } from 'zustand';
import type { SiteRobots } from '../../../fetch/load-robots.ts';
import type { SkippedSitemap } from '../../../fetch/sitemaps.ts';
import { useSite } from '../derived.ts';

interface SiteState {
  /** The last answer from a site. */
  readonly answer: SiteRobots | null;
  readonly showsReport: boolean;
  /** The sitemaps that are on offer. */
  readonly sitemaps: readonly string[];
  readonly skipped: readonly SkippedSitemap[];
  /** The fetch under way. */
  readonly task: { readonly label: string; readonly stopper: AbortController } | null;
}

export const useSiteState = create<SiteState>(() => ({
  answer: null,
  showsReport: false,
  sitemaps: [],
  skipped: [],
  task: null,
}));

/** How the site in the address field answered for its robots.txt, if it has been asked. */
export function useHttpStatus(): SiteRobots['status'] {
  const site = useSite();
  return useSiteState(({ answer }) => (answer?.origin === site ? answer.status : null));
}
