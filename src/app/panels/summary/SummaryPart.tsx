import { useRef, type ReactNode } from 'react';
import type { SummaryPart as Part } from '../../../analysis/standing.ts';
import type { Gist, Paths } from '../../../analysis/summary.ts';
import { formatNumber } from '../../../base/wording.ts';
import { showCrawlers } from '../../model/page.ts';
import { showLine } from '../../parts/editor-view.ts';
import { PartPin } from '../../parts/PartPin.tsx';
import { AccessBadge } from '../../ui/AccessBadge.tsx';
import { Menu, MenuHeading, MenuItem } from '../../ui/Menu.tsx';
import { Prose } from '../../ui/Prose.tsx';

interface Props {
  readonly part: Part;
  /** Missing while it is first worked out. */
  readonly gist: Gist | undefined;
}

/** It leads to its crawlers, and a count of paths to their rules. */
export function SummaryPart({ part, gist }: Props): ReactNode {
  return (
    <div className="summary-part">
      <button
        type="button"
        className="summary-link"
        title="Show these crawlers"
        onClick={() => showCrawlers(part.purposes)}
      >
        <span className="summary-title">{part.title}</span> {gist ? <AccessBadge access={gist.word} /> : '…'}
        {gist?.word === 'partly' && <span className="visually-hidden">:</span>}
        {gist?.detail && !gist.paths && <span className="summary-detail"> {gist.detail}</span>}
      </button>{' '}
      {gist?.paths && <PathList label={gist.detail} paths={gist.paths} />}{' '}
      {gist && <PartPin part={part} gist={gist} />}{' '}
    </div>
  );
}

function PathList({ label, paths }: { readonly label: string; readonly paths: Paths }): ReactNode {
  const { count, areOpen, first } = paths;
  // A menu hands the focus back to its button as it closes, so the line is shown after that.
  const chosen = useRef<number>(null);

  function handleClosed(event: Event): void {
    if (chosen.current === null) return;
    event.preventDefault();
    showLine(chosen.current);
    chosen.current = null;
  }

  return (
    <Menu label={label} className="quiet summary-detail" onClosed={handleClosed}>
      <MenuHeading>{areOpen ? 'Open paths' : 'Blocked paths'}</MenuHeading>
      {first.map(({ line, path }) => (
        <MenuItem key={line} onSelect={() => (chosen.current = line)}>
          <Prose text={path} /> <span className="muted">line {line}</span>
        </MenuItem>
      ))}
      {count > first.length && <MenuHeading>and {formatNumber(count - first.length)} more further down</MenuHeading>}
    </Menu>
  );
}
