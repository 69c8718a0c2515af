import type { ReactNode } from 'react';
import { describeSubject } from '../../analysis/expectations.ts';
import type { SummaryPart } from '../../analysis/standing.ts';
import type { Gist } from '../../analysis/summary.ts';
import { listOf } from '../../base/wording.ts';
import { model, showTab, useDesk, useIsExample } from '../model/page.ts';
import { pinnedAccess, pinPart, unpinPart } from '../model/part-pins.ts';
import { Icon } from '../ui/Icon.tsx';
import { notify } from '../ui/notices.ts';
import './part-pin.css';

interface Props {
  readonly part: SummaryPart;
  readonly gist: Gist;
}

/** Pins a part of the summary that is wholly allowed or wholly blocked, and shows whether that still holds. */
export function PartPin({ part, gist }: Props): ReactNode {
  const access = gist.paths ? 'partly' : gist.word;
  const expectations = useDesk(({ draft }) => draft.expectations);
  const showsExample = useIsExample();
  const pinned = pinnedAccess(expectations, part, access);
  const wanted = pinned ?? (access === 'partly' || showsExample ? undefined : access);
  if (!wanted) return null;

  const whom = listOf(part.purposes.map((purpose) => describeSubject({ purpose })));
  const handleClick = (): void => {
    if (pinned) return unpinPart(model, part);
    pinPart(model, part, wanted);
    notify({
      tone: 'done',
      message: `Pinned: the whole site must stay ${wanted} for ${whom}. An edit that breaks it shows as an error.`,
      action: { label: 'See all', run: () => showTab('changes') },
    });
  };

  const word = pinned ? 'Pinned' : 'Pin';
  return (
    <>
      {pinned && pinned !== access && (
        <button
          type="button"
          className="badge blocked part-pin-broken"
          title="Show why"
          onClick={() => showTab('changes')}
        >
          Pin broken
        </button>
      )}
      <button
        type="button"
        className="button quiet part-pin"
        aria-label={`${word}: the whole site must stay ${wanted} for ${whom}`}
        aria-pressed={pinned !== undefined}
        title={pinned ? 'Unpin' : 'Warn me if an edit changes this'}
        onClick={handleClick}
      >
        <Icon name="pin" />
        <span>{word}</span>
      </button>
    </>
  );
}
