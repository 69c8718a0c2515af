import { useMemo, type ReactNode } from 'react';
import { count, formatNumber, shorten } from '../../../../base/wording.ts';
import { mayBeTurnedAway } from '../../../../crawlers/turning-away.ts';
import type { ForbiddenUrl, Judgement } from '../../../../lists/visitors/judge.ts';
import { describeCheck } from '../../../../lists/visitors/verify.ts';
import { useDesk } from '../../../model/page.ts';
import { EnforceButton } from '../../../parts/EnforceButton.tsx';
import { LineLink } from '../../../ui/LineLink.tsx';
import { Some } from '../../../ui/Some.tsx';
import type { CheckedVisitor, Seen } from './use-seen.ts';
import { describeExcuses, describeVisits, whyNotHeeded } from './wording.ts';

const FIRST_SHOWN = 5;

export function VisitorDetails({
  seen,
  visitor,
}: {
  readonly seen: Seen;
  readonly visitor: CheckedVisitor;
}): ReactNode {
  const { agent, judgement, obeys, addresses } = visitor;
  return (
    <>
      <p>{describeVisits(visitor)}</p>
      {seen.evidence.ranges.has(agent) && <p>Its requests by address: {describeCheck(addresses)}</p>}
      {addresses.outside.length > 3 && (
        <Some items={addresses.outside} first={FIRST_SHOWN} className="forbidden-urls">
          {({ address, requests }) => (
            <>
              <code>{address}</code> <span className="muted">{count(requests, 'request')}</span>
            </>
          )}
        </Some>
      )}
      {judgement && judgement.disallowed > 0 && <Forbidden seen={seen} agent={agent} judgement={judgement} />}
      {!obeys && agent !== '*' && (
        <div>
          {whyNotHeeded(visitor)}{' '}
          {mayBeTurnedAway(agent) && <EnforceButton label="Enforce on the server…" offender={agent} />}
        </div>
      )}
    </>
  );
}

function Forbidden({
  seen,
  agent,
  judgement,
}: {
  readonly seen: Seen;
  readonly agent: string;
  readonly judgement: Judgement;
}): ReactNode {
  const { liveText, since, visits } = seen.evidence;
  const { disallowed, against, urls, examples, lines } = judgement;
  const liveLines = useMemo(() => liveText!.split('\n'), [liveText]);
  // A line of the live file can be shown in the editor only while that holds the same text.
  const isInEditor = useDesk(({ draft }) => draft.text === liveText);
  const hasHosts = visits.origins.filter(Boolean).length > 1;
  return (
    <>
      <p>
        <b>
          {count(disallowed, 'request')} for {count(urls, 'URL')} that the live file forbids.
        </b>{' '}
        {describeExcuses(agent, judgement).join(' ')}{' '}
        {against > 0 &&
          since === null &&
          seen.report.first !== null &&
          'If these rules are newer than the log, set “Live since” above.'}
      </p>
      <Some items={lines} first={FIRST_SHOWN}>
        {({ line, ...tally }) => {
          const ofLine = examples.filter((url) => url.line === line);
          const place = `Line ${line} of the live file`;
          return (
            <>
              {isInEditor ? <LineLink line={line}>{place}</LineLink> : place},{' '}
              <code>{shorten(liveLines[line - 1]!.trim())}</code>: {describeTally(tally)}
              <Some items={ofLine} first={FIRST_SHOWN} className="forbidden-urls">
                {(url) => (
                  <>
                    <code>{shorten((hasHosts ? url.origin : '') + url.path, 200)}</code>{' '}
                    <span className="muted">{describeTally(url)}</span>
                  </>
                )}
              </Some>
            </>
          );
        }}
      </Some>
      {urls > examples.length && <p className="muted">Only the {examples.length} busiest of the URLs are listed.</p>}
    </>
  );
}

function describeTally({ requests, against }: Pick<ForbiddenUrl, 'requests' | 'against'>): string {
  const apart = requests - against;
  return (
    count(requests, 'request') + (apart === 0 ? '' : `, ${against === 0 ? '' : `${formatNumber(apart)} `}set apart`)
  );
}
