import { useId, type ReactNode } from 'react';
import { isShutOut } from '../../../analysis/witness/reach.ts';
import { crawlersFor } from '../../../crawlers/purposes.ts';
import { useRobots } from '../../model/page.ts';
import type { Choose } from './AccessChoice.tsx';

const ALL_AI = (['ai-training', 'ai-search', 'user-fetch'] as const).flatMap(crawlersFor);

/** The three AI purposes as one choice. */
export function AllAi({ onChoose }: { readonly onChoose: Choose }): ReactNode {
  const robots = useRobots();
  const costId = useId();
  return (
    <div className="all-ai">
      <label>
        <input
          type="checkbox"
          aria-describedby={costId}
          checked={ALL_AI.every((crawler) => isShutOut(robots, crawler))}
          onChange={({ target }) => onChoose(ALL_AI, target.checked ? 'block' : 'site')}
        />
        Keep all AI out
      </label>{' '}
      <span id={costId} className="muted">
        You lose the visitors that ChatGPT and the like send. You stay in search engines, and in their AI summaries. A
        few Google fetchers that are not AI, such as its feed reader, are named too.
      </span>
    </div>
  );
}
