import { useState, type ReactNode } from 'react';
import { addressListsOf } from '../../../../crawlers/address-lists.ts';
import { describeCheck, suggestsProxy } from '../../../../lists/visitors/verify.ts';
import { model, useDesk, useIsRunning } from '../../../model/page.ts';
import { hasLocalServer } from '../../../model/site/local-server.ts';
import { fetchAddressLists, takeAddressLists } from '../../../model/visitors/address-lists.ts';
import { ExternalLink } from '../../../ui/ExternalLink.tsx';
import { FileButton } from '../../../ui/FileButton.tsx';
import { dismissFailures } from '../../../ui/notices.ts';
import type { Seen } from './use-seen.ts';
import { whyUncheckable } from './wording.ts';

/** Says that names are claims, and on request checks them against the addresses that operators publish. */
export function Addresses({ seen }: { readonly seen: Seen }): ReactNode {
  const lists = useDesk(({ passing }) => passing.addressLists);
  // A list that arrives, as by a drop, shows what it found.
  const [closedFor, setClosedFor] = useState(lists.size === 0 ? lists : null);
  const isOpen = closedFor !== lists;
  return (
    <div className="stack addresses">
      <p>
        Names are claims: scanners often call themselves Googlebot.{' '}
        <button
          type="button"
          className="link"
          aria-expanded={isOpen}
          onClick={() => setClosedFor(isOpen ? lists : null)}
        >
          Check their addresses
        </button>
      </p>
      {isOpen && <AddressChecks seen={seen} />}
    </div>
  );
}

function startFetching(agents: readonly string[]): void {
  dismissFailures();
  void fetchAddressLists(model, agents);
}

function AddressChecks({ seen: { visitors, checks, checkable } }: { readonly seen: Seen }): ReactNode {
  const lists = useDesk(({ passing }) => passing.addressLists);
  const isFetching = useIsRunning(model.jobs.addresses);
  const listed = [...visitors.values()].filter(({ agent }) => addressListsOf(agent).length > 0);
  if (checkable.length === 0)
    return <p className="callout">{whyUncheckable(listed.map(({ addresses }) => addresses))}</p>;
  return (
    <div className="callout stack">
      <div className="row">
        {hasLocalServer() && (
          <button
            type="button"
            className="button small"
            onClick={() => (isFetching ? model.jobs.addresses.cancel() : startFetching(checkable))}
          >
            {isFetching ? 'Stop fetching' : 'Fetch today’s lists'}
          </button>
        )}
        <FileButton
          className="button small"
          testId="address-lists"
          multiple
          onFiles={(files) => void takeAddressLists(model, files)}
        >
          Choose saved lists
        </FileButton>
        <span className="muted">
          Save a list from its link, then choose it or drop it here. Nothing from your log is sent.
        </span>
      </div>
      <ul aria-label="Requests by address">
        {listed.map(({ agent, addresses }) => (
          <li key={agent}>
            <b>{agent}:</b> {describeCheck(addresses)}
            {checkable.includes(agent) &&
              addressListsOf(agent)
                .filter((address) => !lists.has(address))
                .map((address) => (
                  <ExternalLink key={address} href={address}>
                    {address.split('/').findLast(Boolean)}
                  </ExternalLink>
                ))}
          </li>
        ))}
      </ul>
      {checks.some(({ notInList }) => notInList > 0) && (
        <p className="muted">
          {suggestsProxy(checks)
            ? 'Not one request came from a listed address, so the log probably holds the addresses of a CDN or a proxy, which cannot be checked.'
            : 'Lists change within weeks, so in an older log an address outside them may still be the crawler’s own.'}
        </p>
      )}
    </div>
  );
}
