import type { ReactNode } from 'react';
import type { ChangedUrl } from '../../../analysis/compare-files.ts';
import { count, formatNumber, shorten, withClicks } from '../../../base/wording.ts';
import { subjectOf } from '../../../crawlers/names.ts';
import type { Cause, CountedChange } from '../../../lists/affected-urls.ts';
import { readablePath } from '../../../url/escapes.ts';
import { AccessBadge } from '../../ui/AccessBadge.tsx';
import { LineLink } from '../../ui/LineLink.tsx';
import { Some } from '../../ui/Some.tsx';
import { headlineOf } from './headline.ts';

export function ChangeEntry({ change }: { readonly change: CountedChange }): ReactNode {
  const { agents, causes, examples, complete } = change;
  const loses = [...causes, ...examples].some(({ allowed }) => !allowed);
  return (
    <section className={`callout stack change ${loses ? 'blocked' : examples.length > 0 ? 'allowed' : 'warning'}`}>
      <h3>{headlineOf(change)}</h3>
      {causes.length > 0 && (
        <Some items={causes} first={5}>
          {(cause) => <CauseItem cause={cause} />}
        </Some>
      )}
      {examples.length > 0 && (
        <div>
          <p className="muted">An example of each kind of URL that changes, whether or not the site has one:</p>
          <Some items={examples} first={5}>
            {(example) => (
              <>
                <AccessBadge access={example.allowed} /> <code>{shorten(readablePath(example.path), 200)}</code>{' '}
                <span className="muted">
                  <Responsible {...example} />
                </span>
              </>
            )}
          </Some>
        </div>
      )}
      {!complete && <p>These rules could not be fully compared in the time allowed, so there may be more changes.</p>}
      {agents.length > 3 && (
        <details>
          <summary>All {count(agents.length, 'crawler')}</summary>
          <p className="muted">{subjectOf(agents, 300)}</p>
        </details>
      )}
    </section>
  );
}

function Responsible({ lineBefore, lineAfter }: Pick<ChangedUrl, 'lineBefore' | 'lineAfter'>): ReactNode {
  if (lineAfter === null) return `now that the baseline's line ${lineBefore} no longer applies`;
  return (
    <>
      by <LineLink line={lineAfter}>line {lineAfter}</LineLink>
    </>
  );
}

function CauseItem({ cause }: { readonly cause: Cause }): ReactNode {
  const { allowed, urls, clicks, sample } = cause;
  return (
    <>
      <AccessBadge access={allowed} /> <Responsible {...cause} />: {count(urls, 'URL')}
      {withClicks(clicks)}
      <Some items={sample} first={3} className="sample">
        {(url) => (
          <>
            <code>{shorten(readablePath(url.path), 200)}</code>
            {url.clicks ? <span className="muted"> {count(url.clicks, 'click')}</span> : null}
          </>
        )}
      </Some>
      {urls > sample.length && <p className="muted sample">Only {formatNumber(sample.length)} are listed here.</p>}
    </>
  );
}
