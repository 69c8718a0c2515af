import { createContext, use, useEffect, useMemo, useState, type ReactNode } from 'react';
import { Background } from '../../model/jobs/background.ts';
import { useJob, type JobState } from '../../model/jobs/use-job.ts';
import { useDesk } from '../../model/page.ts';
import type { Comparison, ComparisonInput, OwnUrls, Texts } from './report.worker.ts';

interface SharedComparison {
  /** Null while the text is its baseline. */
  readonly texts: Texts | null;
  readonly state: JobState<ComparisonInput, Comparison>;
  /** Asks for a full report on these URLs, or with null for the number alone. */
  readonly reportOn: (urls: OwnUrls | null) => void;
}

const background = new Background<ComparisonInput, Comparison>(
  () => new Worker(new URL('./report.worker.ts', import.meta.url), { type: 'module' }),
);

const NO_URLS = { typed: null, list: null, site: null, evidence: null };
const Context = createContext<SharedComparison | null>(null);

export const useComparison = (): SharedComparison => use(Context)!;

/** Compares the text with its baseline once, for both the number on the Changes tab and its panel. */
export function ComparisonProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const before = useDesk((state) => state.draft.baseline.text);
  const after = useDesk((state) => state.draft.text);
  const [urls, reportOn] = useState<OwnUrls | null>(null);
  // The worker would keep its copies of the list and the log long after the panel has closed.
  const list = urls?.list;
  useEffect(() => (list ? () => background.close() : undefined), [list]);
  const texts = useMemo(() => (before === after ? null : { before, after }), [before, after]);
  const input = useMemo(() => texts && { ...texts, ...(urls ?? NO_URLS) }, [texts, urls]);
  return <Context value={{ texts, state: useJob(background, input), reportOn }}>{children}</Context>;
}
