import { useState, type ReactNode } from 'react';
import { formatNumber } from '../../../base/wording.ts';
import type { Agent } from '../../../crawlers/crawler.ts';
import type { Choice } from '../../../edit/access.ts';
import { useRobots } from '../../model/page.ts';
import { AccessChoice } from './AccessChoice.tsx';
import { CrawlerRow } from './CrawlerRow.tsx';
import type { Listing } from './listings.ts';
import { Section } from './Section.tsx';
import { standingOf } from './standing.ts';

/** More than any purpose has. A file may name thousands of unknown agents. */
const PAGE = 100;

interface Props extends Listing {
  readonly onChoose: (agents: readonly Agent[], choice: Choice) => void;
}

export function CrawlerList({ title, cost, agents, isWhole, onChoose }: Props): ReactNode {
  const robots = useRobots();
  const [shown, setShown] = useState(PAGE);
  const rows = agents.slice(0, shown).map((agent) => ({ agent, ...standingOf(robots, agent) }));
  const [shared = null, differing] = new Set(rows.map(({ choice }) => choice));
  const control = isWhole && (
    <AccessChoice
      name={title}
      value={differing === undefined ? shared : null}
      onChange={(choice) => onChoose(agents, choice)}
    />
  );
  return (
    <Section title={title} about={cost} control={control}>
      <ul>
        {rows.map((row) => (
          <CrawlerRow key={row.agent.token} {...row} onChoose={onChoose} />
        ))}
      </ul>
      {agents.length > shown && (
        <button type="button" className="button quiet small" onClick={() => setShown(shown + PAGE)}>
          Show more ({formatNumber(agents.length - shown)} left)
        </button>
      )}
    </Section>
  );
}
