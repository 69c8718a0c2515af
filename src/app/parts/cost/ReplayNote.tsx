import type { ReactNode } from 'react';
import { findCrawler } from '../../../crawlers/catalogue/index.ts';
import type { Replay } from '../../../lists/visitors/replay.ts';
import { describeReplay, offenderIn } from './describe-replay.ts';

interface Props {
  readonly replayed: Replay;
  /** The way to the server rule, shown where some robot cannot be expected to obey. */
  readonly children: ReactNode;
}

/** What an edit would have done to the logged requests. */
export function ReplayNote({ replayed, children }: Props): ReactNode {
  const { stopped, notStopped, letIn } = describeReplay(replayed);
  return (
    <p>
      <strong>{stopped}</strong> {letIn}{' '}
      <span className="muted">
        {notStopped}
        {replayed.notStopped.agents.some(({ agent }) => findCrawler(agent)?.obeys === 'yes') &&
          ' That may be an impostor, or your live file may be newer than the log. Check both in the Crawlers tab.'}
        {!stopped && !notStopped && !letIn && 'This would have stopped no request in your log.'}
      </span>{' '}
      {offenderIn(replayed) && children}
    </p>
  );
}
