import type { ReactNode } from 'react';
import { displayName } from '../../../crawlers/names.ts';
import { pathAsUrl } from '../../../url/request-path.ts';
import type { KnownUrl } from '../../../lists/url-list.ts';
import { pinExpectations, subjectOf } from '../../model/pins.ts';
import { notify } from '../../ui/notices.ts';
import { showTab, updateDraft, useStore } from '../../model/store.ts';
import { Menu, MenuItem } from '../../ui/Menu.tsx';
import type { LiveColumn } from '../../model/table/live-table.tsx';

interface Props {
  readonly url: KnownUrl;
  readonly column: LiveColumn;
  readonly allowed: boolean;
}

function openMetaTags({ origin, path }: KnownUrl, choices: Record<string, string> = {}): void {
  const { meta } = useStore.getState().draft;
  const pageUrl = origin === '' ? pathAsUrl(path) : origin + path;
  updateDraft({ meta: { ...meta, pageUrl, allRobots: { ...meta.allRobots, ...choices } } });
  showTab('meta');
}

export function writeNoindexFor(url: KnownUrl): void {
  openMetaTags(url, { noindex: '' });
}

export function VerdictMenu({ url, column: { agent, dialect }, allowed }: Props): ReactNode {
  const expectations = useStore((state) => state.draft.expectations);
  const subject = { agent: agent.token, url: pathAsUrl(url.path) };
  const others = expectations.filter((pinned) => subjectOf(pinned) !== subjectOf(subject));

  function pin(mustAllow: boolean): void {
    pinExpectations([{ ...subject, allowed: mustAllow }]);
    notify({
      tone: 'done',
      message: `Pinned for ${displayName(agent)}. An edit that breaks it shows as an error.`,
      action: { label: 'See all', run: () => showTab('changes') },
    });
  }

  return (
    <Menu label="More" className="quiet small">
      {dialect !== 'classic' &&
        [allowed, !allowed].map((mustAllow) => (
          <MenuItem key={String(mustAllow)} onSelect={() => pin(mustAllow)}>
            Pin: must {mustAllow === allowed ? 'stay' : 'be'} {mustAllow ? 'allowed' : 'blocked'}
          </MenuItem>
        ))}
      {others.length < expectations.length && (
        <MenuItem onSelect={() => updateDraft({ expectations: others })}>Unpin</MenuItem>
      )}
      <MenuItem onSelect={() => openMetaTags(url)}>Write meta tags for this page</MenuItem>
    </Menu>
  );
}
