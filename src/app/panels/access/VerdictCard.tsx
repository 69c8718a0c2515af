import { useEffect, useMemo, type ReactNode } from 'react';
import { explain } from '../../../analysis/explain.ts';
import { sentences } from '../../../base/message.ts';
import { shorten } from '../../../base/wording.ts';
import { findCrawler } from '../../../crawlers/catalogue/index.ts';
import { displayName } from '../../../crawlers/names.ts';
import { setSpotlight } from '../../../editor/highlights.ts';
import { covers } from '../../../url/coverage.ts';
import { URL_PROBLEMS, type KnownUrl } from '../../../url/known-url.ts';
import { robotsAddress } from '../../../url/site.ts';
import { useRobots, useSite } from '../../model/page.ts';
import { useTable, type LiveColumn } from '../../model/table/live-table.tsx';
import { view } from '../../parts/editor-view.ts';
import { PathMenu } from '../../parts/PathMenu.tsx';
import { AccessBadge } from '../../ui/AccessBadge.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { useSelectedRow } from './use-selected-row.ts';
import { VerdictMenu, writeNoindexFor } from './VerdictMenu.tsx';

export function VerdictCard(): ReactNode {
  const row = useSelectedRow();
  const site = useSite();
  const { selectedColumn } = useTable();

  function content(): ReactNode {
    if (!row || !selectedColumn)
      return <p className="callout muted">Type a URL above to see who may crawl it, and why.</p>;
    if ('problem' in row) {
      return (
        <p className="callout warning">
          <code>{shorten(row.typed ?? '')}</code>: {URL_PROBLEMS[row.problem]}.
          {row.problem === 'not-a-url' && <Prose text=" Try a path such as `/cart`, or a full address." />}
        </p>
      );
    }
    if (covers(site, row.url.origin)) return <Verdict url={row.url} column={selectedColumn} />;
    return (
      <p className="callout">
        This URL is not covered by this file, which governs only <code>{site}</code>. Crawlers look at{' '}
        <code>{robotsAddress(row.url.origin)}</code> for it.
      </p>
    );
  }

  return (
    <section className="verdict" aria-label="Selected verdict" aria-live="polite">
      {content()}
    </section>
  );
}

function Verdict({ url, column }: { readonly url: KnownUrl; readonly column: LiveColumn }): ReactNode {
  const robots = useRobots();
  const { policy, agent } = column;
  const explanation = useMemo(() => explain(robots, policy, url.path), [robots, policy, url.path]);
  const { allowed, pieces, decision, group, beaten, warning, otherReadings } = explanation;
  // Whoever blocks an AI crawler does not want to be told how to leave Google.
  const isSearch = findCrawler(agent.token)?.purpose === 'search';

  useEffect(() => {
    view.dispatch({ effects: setSpotlight.of(explanation) });
    return () => view.dispatch({ effects: setSpotlight.of(null) });
  }, [explanation]);

  return (
    <div className={`callout ${allowed ? 'allowed' : 'blocked'}`}>
      <div className="verdict-head">
        <p>
          <AccessBadge access={allowed} /> {displayName(agent)} may {allowed ? '' : 'not '}
          {findCrawler(agent.token)?.obeys === 'preference' ? 'use' : 'crawl'}{' '}
          <code>
            {pieces.map(({ text, isMatched }, index) =>
              isMatched ? <mark key={index}>{shorten(text, 200)}</mark> : shorten(text, 200),
            )}
          </code>
        </p>
        <span className="row" aria-live="off">
          {column.dialect !== 'classic' && <PathMenu agent={agent.token} path={url.path} allowed={allowed} />}
          <VerdictMenu url={url} column={column} allowed={allowed} />
        </span>
      </div>
      <p>
        <Prose text={sentences(decision, ...beaten, group)} />
      </p>
      {warning && <p className="verdict-warning">{warning}</p>}
      {otherReadings.map((sentence) => (
        <p key={sentence} className="muted">
          <Prose text={sentence} />
        </p>
      ))}
      {!allowed && (
        <p className="muted">
          A blocked page can still be listed in search.
          {isSearch && (
            <>
              {' '}
              To remove it, allow it and{' '}
              <button type="button" className="link" onClick={() => writeNoindexFor(url)}>
                add a noindex tag
              </button>
              .
            </>
          )}
        </p>
      )}
    </div>
  );
}
