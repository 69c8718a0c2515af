import type { ReactNode } from 'react';
import { mayBeOwnSoftware, mayBeTurnedAway } from '../../../../crawlers/turning-away.ts';
import type { Visitor } from '../../../../lists/visitors/report.ts';
import { EnforceButton } from '../../../parts/EnforceButton.tsx';
import { Against, Figures } from './Figures.tsx';
import type { Seen } from './use-seen.ts';

interface Props {
  readonly seen: Seen;
  readonly visitor: Visitor | undefined;
  /** Shows the requests that were counted. */
  readonly onUnfold: () => void;
}

export function VisitorFigures({ seen, visitor, onUnfold }: Props): ReactNode {
  return (
    <Figures seen={seen} traffic={visitor}>
      {visitor && <Conduct visitor={visitor} onUnfold={onUnfold} />}
    </Figures>
  );
}

function Conduct({ visitor, onUnfold }: Pick<Props, 'onUnfold'> & { readonly visitor: Visitor }): ReactNode {
  const { agent, judgement, requests, robotsTxt, obeys } = visitor;
  if (!judgement) return null;
  if (requests === robotsTxt) return <span className="badge allowed">Read robots.txt only</span>;

  const isWorthRefusing = judgement.against > 0 && !obeys && mayBeTurnedAway(agent) && !mayBeOwnSoftware(agent);
  return (
    <>
      <Against breaches={judgement} onUnfold={onUnfold} />
      {isWorthRefusing && <EnforceButton label="Enforce…" offender={agent} />}
    </>
  );
}
