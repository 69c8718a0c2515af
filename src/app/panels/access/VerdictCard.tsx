import { lazy, Suspense, useEffect, useMemo, useState, type ReactNode } from 'react';
import { explain } from '../../../analysis/explain.ts';
import { sentences } from '../../../base/message.ts';
import { shorten } from '../../../base/wording.ts';
import { displayName } from '../../../crawlers/names.ts';
import { setSpotlight } from '../../../editor/highlights.ts';
import { covers } from '../../../url/coverage.ts';
import { URL_PROBLEMS, type KnownUrl } from '../../../url/known-url.ts';
import { originOf, robotsAddress } from '../../../url/site.ts';
import { desk, useDesk, useIsExample, useRobots, useSite } from '../../model/page.ts';
import { crawlerOf, verbFor } from '../../model/table/columns.ts';
import { useTable, type LiveColumn } from '../../model/table/live-table.tsx';
import { view } from '../../parts/editor-view.ts';
import { PathMenu } from '../../parts/PathMenu.tsx';
import { startLoading } from '../../parts/starts.ts';
import { AccessBadge } from '../../ui/AccessBadge.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { useSelectedRow } from './use-selected-row.ts';
import { VerdictMenu, writeNoindexFor } from './VerdictMenu.tsx';
import './verdict-card.css';

const ListingNote = lazy(() => import('./pages/ListingNote.tsx'));

export function VerdictCard(): ReactNode {
  const row = useSelectedRow();
  const site = useSite();
  const { selectedColumn, pages, isLong } = useTable();

  const cell = useDesk((state) => JSON.stringify([state.view.selectedRow, state.view.selectedColumn]));
  const isChosen = useDesk(({ view }) => view.selectedRow !== null);
  const [firstCell] = useState(cell);
  const [isAsked, setAsked] = useState(false);
  if (!isAsked && cell !== firstCell && isChosen) setAsked(true);
  // On a phone the card then comes up over the table, and must not cover the cell that was tapped.
  useEffect(() => {
    if (isAsked) document.querySelector('.access-table .cell:focus')?.scrollIntoView({ block: 'nearest' });
  }, [isAsked]);

  function content(): ReactNode {
    if (!selectedColumn)
      return <p className="callout muted">The table has no crawlers. Add one to see what it may crawl, and why.</p>;
    if (!row) return pages === 0 && <p className="callout muted">Type a URL above to see who may crawl it, and why.</p>;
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
        This URL is not covered by this file, which applies only to <code>{site}</code>. Crawlers look at{' '}
        <code>{robotsAddress(row.url.origin)}</code> for it. <LoadLink origin={row.url.origin} path={row.url.path} />
      </p>
    );
  }

  return (
    <section
      className={`verdict ${isLong ? 'at-foot' : ''} ${isAsked ? '' : 'unasked'}`}
      aria-label="Selected verdict"
      aria-live="polite"
      // An edit made here may take the row out of the filter, and the card then shows what the edit did.
      onClickCapture={() => row && desk.look({ selectedRow: row.id })}
    >
      {content()}
    </section>
  );
}

function LoadLink({ origin, path = '' }: { readonly origin: string; readonly path?: string }): ReactNode {
  const site = originOf(origin);
  return (
    site && (
      <button type="button" className="link" onClick={() => startLoading(site + path)}>
        Load the file of {new URL(site).host}
      </button>
    )
  );
}

function subjectOf({ agent, dialect }: LiveColumn): string {
  if (dialect !== 'classic') return displayName(agent);
  return agent.token === '*' ? 'Other old robots' : `An old robot called ${agent.token}`;
}

function Verdict({ url, column }: { readonly url: KnownUrl; readonly column: LiveColumn }): ReactNode {
  const robots = useRobots();
  const showsExample = useIsExample();
  const { policy, agent } = column;
  const explanation = useMemo(() => explain(robots, policy, url.path), [robots, policy, url.path]);
  const { allowed, pieces, decision, group, beaten, warning, otherReadings } = explanation;
  // Whoever blocks an AI crawler does not want to be told how to leave Google.
  const isSearch = crawlerOf(column)?.purpose === 'search';

  useEffect(() => view.dispatch({ effects: setSpotlight.of(explanation) }), [explanation]);
  useEffect(() => () => view.dispatch({ effects: setSpotlight.of(null) }), []);

  return (
    <div className={`callout ${allowed ? 'allowed' : 'blocked'}`}>
      <div className="verdict-head">
        <p>
          <AccessBadge access={allowed} /> {subjectOf(column)} may {allowed ? '' : 'not '}
          {verbFor(column)}{' '}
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
      {showsExample && url.origin !== '' && (
        <p className="verdict-warning">
          This is what the example says, not what the site does. <LoadLink origin={url.origin} />
        </p>
      )}
      <Suspense>{allowed && isSearch && url.isCrawled && <ListingNote url={url} agent={agent} />}</Suspense>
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
          A blocked page can still be listed in search, as a bare address.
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
