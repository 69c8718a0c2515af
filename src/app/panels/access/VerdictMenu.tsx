import type { ReactNode } from 'react';
import type { Expectation } from '../../../analysis/expectations.ts';
import { displayName } from '../../../crawlers/names.ts';
import { writeUrl, type KnownUrl } from '../../../url/known-url.ts';
import { desk, model, showTab, useDesk } from '../../model/page.ts';
import { isPinOf, pin, unpin } from '../../model/pins.ts';
import type { LiveColumn } from '../../model/table/live-table.tsx';
import { Menu, MenuItem } from '../../ui/Menu.tsx';
import { notify } from '../../ui/notices.ts';

interface Props {
  readonly url: KnownUrl;
  readonly column: LiveColumn;
  readonly allowed: boolean;
}

function openMetaTags(url: KnownUrl, choices: Record<string, string> = {}): void {
  const { meta } = desk.draft;
  const pageUrl = writeUrl(url);
  const scope = { ...meta.scope, kind: 'page' } as const;
  desk.change('the meta tag choices', {
    meta: { ...meta, pageUrl, scope, allRobots: { ...meta.allRobots, ...choices } },
  });
  showTab('meta');
}

export function writeNoindexFor(url: KnownUrl): void {
  openMetaTags(url, { noindex: '' });
}

export function VerdictMenu({ url, column: { agent, dialect }, allowed }: Props): ReactNode {
  const isThis = (pinned: Expectation): boolean => isPinOf(pinned, agent.token, url.path);
  const isPinned = useDesk(({ draft }) => draft.expectations.some(isThis));

  function handlePin(mustAllow: boolean): void {
    pin(model, agent.token, url.path, mustAllow);
    notify({
      tone: 'done',
      message: `Pinned for ${displayName(agent)}. ${
        mustAllow === allowed
          ? 'An edit that breaks it shows as an error.'
          : `A pin changes no rule, so it shows as an error until you ${mustAllow ? 'allow' : 'block'} the URL.`
      }`,
      action: { label: 'See all', run: () => showTab('changes') },
    });
  }

  return (
    <Menu label="More" className="quiet small">
      {dialect !== 'classic' &&
        [allowed, !allowed].map((mustAllow) => (
          <MenuItem key={String(mustAllow)} onSelect={() => handlePin(mustAllow)}>
            Pin: must {mustAllow === allowed ? 'stay' : 'be'} {mustAllow ? 'allowed' : 'blocked'}
          </MenuItem>
        ))}
      {isPinned && <MenuItem onSelect={() => unpin(model, isThis)}>Unpin</MenuItem>}
      <MenuItem onSelect={() => openMetaTags(url)}>Write meta tags for this page</MenuItem>
    </Menu>
  );
}
