import type { ReactNode } from 'react';
import type { AccessChange } from '../../../analysis/compare-files.ts';
import { count, shorten } from '../../../base/wording.ts';
import { subjectOf } from '../../../crawlers/names.ts';
import { readablePath } from '../../../url/escapes.ts';
import { AccessBadge } from '../../ui/AccessBadge.tsx';

const MOST_AUDIENCES = 12;
const MOST_EXAMPLES = 8;

/** What each crawler would gain and lose, by example. */
export function VerdictChanges({ changes }: { readonly changes: readonly AccessChange[] }): ReactNode {
  if (changes.length === 0) return <p className="callout allowed">No verdict will change, for any crawler or URL.</p>;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it
    <section className="stack verdict-changes" aria-label="Verdicts that will change" tabIndex={0}>
      <h3>These verdicts will change</h3>
      {changes.slice(0, MOST_AUDIENCES).map(({ agents, examples, complete, accessBefore, accessAfter }) => (
        <div key={agents[0]!.token}>
          <p>
            {subjectOf(agents, 2)}
            {accessAfter === 'blocked' && accessBefore !== 'blocked' && (
              <strong className="danger"> will not be able to crawl any page</strong>
            )}
          </p>
          <ul>
            {examples.slice(0, MOST_EXAMPLES).map(({ path, allowed }, index) => (
              <li key={index}>
                <code>{shorten(readablePath(path))}</code>
                <span className="muted push">becomes</span>
                <AccessBadge access={allowed} />
              </li>
            ))}
          </ul>
          {examples.length > MOST_EXAMPLES && (
            <p className="muted">and {count(examples.length - MOST_EXAMPLES, 'more change')}</p>
          )}
          {!complete && <p className="muted">These rules could not be fully compared, so there may be more.</p>}
        </div>
      ))}
      {changes.length > MOST_AUDIENCES && (
        <p className="muted">
          Verdicts also change for {count(changes.length - MOST_AUDIENCES, 'more set')} of crawlers.
        </p>
      )}
    </section>
  );
}
