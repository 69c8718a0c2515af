import type { ReactNode } from 'react';
import { code, say, type Message } from '../../../../base/message.ts';
import type { Agent } from '../../../../crawlers/crawler.ts';
import { obstacleFinder, type Obstacle } from '../../../../meta/read/listing.ts';
import { readablePath } from '../../../../url/escapes.ts';
import type { KnownUrl } from '../../../../url/known-url.ts';
import { Prose } from '../../../ui/Prose.tsx';

function describeObstacle(obstacle: Obstacle, { status, redirect, canonical }: KnownUrl): Message {
  const named = (address?: string): Message => (address ? code(readablePath(address)) : 'another page');
  return {
    missing: `it is not there (${status})`,
    fails: `it answers ${status}`,
    silent: 'it gives no answer',
    redirected: say`it redirects to ${named(redirect)}`,
    'noindex-header': 'it has `noindex` in an X-Robots-Tag header',
    'noindex-tag': 'it has `noindex` in a robots tag',
    noindex: 'it has `noindex`',
    expired: 'its `unavailable_after` date has passed',
    canonical: say`its canonical asks for ${named(canonical)} to be listed instead`,
  }[obstacle];
}

/** Why a page that may be crawled is still not listed, if that is so. */
export default function ListingNote({ url, agent }: { readonly url: KnownUrl; readonly agent: Agent }): ReactNode {
  const obstacle = obstacleFinder(agent)(url);
  return (
    obstacle && (
      <p className="verdict-warning">
        <Prose text={say`The page cannot be listed in search: ${describeObstacle(obstacle, url)}.`} />
      </p>
    )
  );
}
