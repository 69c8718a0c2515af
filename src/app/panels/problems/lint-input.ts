import { useMemo } from 'react';
import type { LintContext } from '../../../lint/toolkit/problem.ts';
import { selectHttpStatus } from '../../model/derived.ts';
import { useDesk, useSite, useTypedUrls } from '../../model/page.ts';

export interface LintInput {
  readonly text: string;
  /** Without the imported list, which is sent only when it changes. */
  readonly context: LintContext;
}

export function useLintInput(): LintInput {
  const text = useDesk(({ draft }) => draft.text);
  const file = useDesk(({ draft }) => draft.file);
  const columns = useDesk(({ draft }) => draft.columns.added);
  const expectations = useDesk(({ draft }) => draft.expectations);
  const typed = useTypedUrls().list;
  const site = useSite();
  const httpStatus = useDesk(selectHttpStatus);

  return useMemo(() => {
    const oldRobots = columns.filter(({ asOldRobot }) => asOldRobot).map(({ agent }) => agent);
    const saved = { fileName: file?.name, encoding: file?.encoding, hasBom: file?.hasBom };
    return { text, context: { urls: [typed], site, httpStatus, expectations, oldRobots, ...saved } };
  }, [text, file, columns, expectations, typed, site, httpStatus]);
}
