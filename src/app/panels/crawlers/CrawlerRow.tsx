import { memo, useState, type ReactNode } from 'react';
import { shorten } from '../../../base/wording.ts';
import { findCrawler } from '../../../crawlers/catalogue/index.ts';
import type { Agent } from '../../../crawlers/crawler.ts';
import type { Choice } from '../../../edit/access.ts';
import { AccessBadge } from '../../ui/AccessBadge.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { LineLink } from '../../ui/LineLink.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { AccessChoice } from './AccessChoice.tsx';
import { describeCrawler, flagOf } from './facts.ts';
import { labelOf } from './listings.ts';
import type { Standing } from './standing.ts';

interface Props extends Standing {
  readonly agent: Agent;
  readonly onChoose: (agents: readonly Agent[], choice: Choice) => void;
}

export const CrawlerRow = memo(function CrawlerRow({ agent, access, choice, follows, line, onChoose }: Props) {
  const [isOpen, setOpen] = useState(false);
  const crawler = findCrawler(agent.token);
  const flag = crawler && flagOf(crawler);
  const label = shorten(labelOf(agent));
  return (
    <li className="crawler">
      <span className="crawler-name">
        {crawler ? (
          <button type="button" className="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {label}
          </button>
        ) : (
          <b>{label}</b>
        )}{' '}
        <span className="muted">{crawler?.operator ?? (agent.token !== '*' && 'not in the catalogue')}</span>
      </span>
      <span className="crawler-access">{access ? <AccessBadge access={access} /> : <Unstated />}</span>
      <span className="crawler-group muted">
        {line === null ? follows : <LineLink line={line}>{`${follows} (line ${line})`}</LineLink>}
        {flag && <span className={flag.isWarning ? 'badge warning' : 'badge'}>{flag.text}</span>}
      </span>
      <AccessChoice name={label} value={choice} onChange={(chosen) => onChoose([agent], chosen)} />
      {crawler && isOpen && (
        <p className="crawler-facts muted">
          <Prose text={describeCrawler(crawler)} />{' '}
          <a href={crawler.source} target="_blank" rel="noreferrer">
            Source
          </a>
        </p>
      )}
    </li>
  );
});

function Unstated(): ReactNode {
  return (
    <span className="badge">
      <Icon name="dash" />
      Not set
    </span>
  );
}
