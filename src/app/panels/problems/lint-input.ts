import { useMemo } from 'react';
import type { LintContext } from '../../../lint/toolkit/problem.ts';
import { useHttpStatus } from '../../model/site/site-state.ts';
import { useSite, useTypedUrls } from '../../model/derived.ts';
import { useStore } from '../../model/store.ts';

export interface LintInput {
  readonly text: string;
  /** Without the imported list, which the worker already holds. */
  readonly context: LintContext;
}

export function useLintInput(): LintInput {
  const text = useStore(({ draft }) => draft.text);
  const file = useStore(({ draft }) => draft.file);
  const columns = useStore(({ draft }) => draft.columns.added);
  const expectations = useStore(({ draft }) => draft.expectations);
  const typed = useTypedUrls().list;
  const site = useSite();
  const httpStatus = useHttpStatus();

  return useMemo(() => {
    const oldRobots = columns.filter(({ asOldRobot }) => asOldRobot).map(({ agent }) => agent);
    const saved = { fileName: file?.name, encoding: file?.encoding, hasBom: file?.hasBom };
    return { text, context: { urls: [typed], site, httpStatus, expectations, oldRobots, ...saved } };
  }, [text, file, columns, expectations, typed, site, httpStatus]);
}
