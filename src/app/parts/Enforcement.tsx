import { useMemo, useState, type ReactNode } from 'react';
import { isShutOut } from '../../analysis/witness/reach.ts';
import { groupBy } from '../../base/group-by.ts';
import { count, listOf, shorten } from '../../base/wording.ts';
import { findCrawler } from '../../crawlers/catalogue/index.ts';
import { mayBeOwnSoftware } from '../../crawlers/turning-away.ts';
import { agentCalled } from '../../crawlers/resolve.ts';
import type { RefusalStatus, Server } from '../../publish/config.ts';
import { nginx } from '../../publish/nginx.ts';
import { describeObstacle, refusalOf, type Refusal } from '../../publish/refusal.ts';
import { servers } from '../../publish/servers.ts';
import { requestEdit } from '../model/edits/request-edit.ts';
import { model, useRobots } from '../model/page.ts';
import { ConfigBlock } from '../ui/ConfigBlock.tsx';
import { Prose } from '../ui/Prose.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { CloudflareRules } from './CloudflareRules.tsx';

const SERVERS: { value: Server | 'cloudflare'; label: string }[] = [
  ...servers.map((server) => ({ value: server, label: server.label })),
  { value: 'cloudflare', label: 'Cloudflare' },
];
const STATUSES = [
  { value: 403, label: '403 Forbidden' },
  { value: 404, label: '404 Not Found' },
] as const;
const MOST_NAMES = 12;
const MOST_REASONS = 5;

export default function Enforcement({ offender }: { readonly offender?: string }): ReactNode {
  const robots = useRobots();
  const refusal = useMemo(() => refusalOf(robots, offender), [robots, offender]);
  const isStillWelcome = offender !== undefined && !isShutOut(robots, agentCalled(offender));
  const [server, setServer] = useState<Server | 'cloudflare'>(nginx);
  const [status, setStatus] = useState<RefusalStatus>(403);
  const { refused, lessSure, patterns } = refusal;
  const searchEngines = refused.filter((token) => findCrawler(token)?.purpose === 'search');
  const own = (offender === undefined ? refused : [offender]).filter(mayBeOwnSoftware);
  return (
    <div className="stack">
      <p>
        robots.txt only asks. Your server can turn away the crawlers that the file blocks from the whole site, while{' '}
        <code>/robots.txt</code> itself stays readable.
      </p>
      {own.length > 0 && (
        <p className="callout warning">
          Refusing {listOf(own)} could break your site. Sites and their hosts call themselves by such names, to run
          scheduled tasks or to check that the site is up.
        </p>
      )}
      {isStillWelcome && <BlockFirst offender={offender} />}
      {refused.length === 0 && offender === undefined && (
        <p className="callout">
          There is no one to turn away yet. Choose <b>Block</b> for a crawler, then come back.
        </p>
      )}
      {refused.length > 0 && (
        <>
          <details open={refused.length <= MOST_NAMES}>
            <summary>Turns away {count(refused.length, 'crawler')}</summary>
            <p>{listOf(refused, Infinity)}.</p>
          </details>
          {offender !== undefined && (
            <p className="muted">
              This rule is for it alone. To turn away several, use “Enforce on the server” at the top of the Crawlers
              tab, which writes one rule for all.
            </p>
          )}
          {lessSure.length > 0 && (
            <p className="muted">
              To spare browsers, {listOf(lessSure.map((token) => shorten(token)))} will be matched only at the start of
              the User-Agent header or after <code>compatible;</code>. A robot that adds such a name to a browser’s
              header gets through.
            </p>
          )}
          {searchEngines.length > 0 && (
            <p className="callout warning">
              This includes search engines: {listOf(searchEngines, Infinity)}. They will be refused until you remove
              these rules, whatever robots.txt says later.
            </p>
          )}
          <div className="row">
            <Segmented name="Server" options={SERVERS} value={server} onChange={setServer} />
            {server !== 'cloudflare' && (
              <Segmented name="Answer" options={STATUSES} value={status} onChange={setStatus} />
            )}
          </div>
          {server === 'cloudflare' ? (
            <CloudflareRules refusal={refusal} />
          ) : (
            <ConfigBlock config={server.refuse(patterns, status)} label={server.label} />
          )}
        </>
      )}
      <LeftOut refusal={refusal} />
      <p className="callout">
        A robot can lie about its name, so this stops only those that give it. Anything secret needs a login.
      </p>
    </div>
  );
}

function BlockFirst({ offender }: { readonly offender: string }): ReactNode {
  const handleBlock = (): void => void requestEdit(model, ['setAccess', [agentCalled(offender)], 'block']);
  return (
    <p className="callout row">
      Your file lets {shorten(offender)} into some of the site, and the server rule shuts it out of all of it.
      <button type="button" className="button small" onClick={handleBlock}>
        Block it in the file first
      </button>
    </p>
  );
}

function LeftOut({ refusal: { leftOut, blocksOthers } }: { readonly refusal: Refusal }): ReactNode {
  if (leftOut.length === 0 && !blocksOthers) return null;
  const byReason = [...groupBy(leftOut, ({ obstacle }) => JSON.stringify(obstacle))];
  const rest = byReason.slice(MOST_REASONS).flatMap(([, entries]) => entries);
  return (
    <div>
      <h3>Left out</h3>
      <ul className="muted">
        {byReason.slice(0, MOST_REASONS).map(([reason, entries]) => (
          <li key={reason}>
            {listOf(
              entries.map(({ token }) => shorten(token)),
              MOST_NAMES,
            )}
            : <Prose text={describeObstacle(entries[0]!.obstacle)} />
          </li>
        ))}
        {rest.length > 0 && <li>{count(rest.length, 'more name')} that cannot be matched safely.</li>}
        {blocksOthers && <li>Robots that are not known by name: a server cannot tell them from people.</li>}
      </ul>
    </div>
  );
}
