import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { formatDate } from '../../../base/wording.ts';
import { catalogue } from '../../../crawlers/catalogue/index.ts';
import type { Agent } from '../../../crawlers/crawler.ts';
import { CATALOGUE_DATE, crawlersFor } from '../../../crawlers/purposes.ts';
import { setAccess, type Choice } from '../../../edit/access.ts';
import { namedAgents } from '../../../robots/audience.ts';
import { selectRobots } from '../../model/derived.ts';
import { makeEditWithCare } from '../../model/editing.ts';
import { desk, model, useRobots } from '../../model/page.ts';
import { PathFormButton } from '../../parts/PathFormButton.tsx';
import { CrawlerList } from './CrawlerList.tsx';
import { EnforceButton } from './EnforceButton.tsx';
import { listingsOf } from './listings.ts';
import { goToSection } from './Section.tsx';
import { Signals, SIGNALS_TITLE } from './Signals.tsx';
import { Sitemaps, SITEMAPS_TITLE } from './Sitemaps.tsx';
import './crawlers.css';

export default function CrawlersPanel(): ReactNode {
  const robots = useRobots();
  const [query, setQuery] = useState('');
  // A click can take a name out of the file or move it. Its row must stay under the pointer.
  const [pinned, setPinned] = useState<{ text: string; agents: Agent[] }>();
  const named = useMemo(
    () => [...(pinned?.text === robots.text ? pinned.agents : []), ...namedAgents(robots)],
    [pinned, robots],
  );
  const listings = useMemo(() => listingsOf(named, query), [named, query]);

  const handleChoose = useCallback((agents: readonly Agent[], choice: Choice) => {
    const before = selectRobots(desk.state);
    function onDone(): void {
      const { text } = selectRobots(desk.state);
      setPinned((last) => ({ text, agents: last?.text === before.text ? last.agents : namedAgents(before) }));
    }
    void makeEditWithCare(model, (current) => setAccess(current, agents, choice), { onDone });
  }, []);

  return (
    <div className="crawlers">
      <div className="row">
        <input
          type="search"
          className="input"
          aria-label="Find a crawler"
          placeholder="Find a crawler"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <button
          type="button"
          className="button small push"
          onClick={() => handleChoose(crawlersFor('ai-training'), 'block')}
        >
          Block AI training
        </button>
        <PathFormButton />
        <EnforceButton />
      </div>
      <nav className="section-links muted" aria-label="Sections">
        {[...listings.map(({ title }) => title), SIGNALS_TITLE, SITEMAPS_TITLE].map((title) => (
          <button key={title} type="button" className="link" onClick={() => goToSection(title)}>
            {title}
          </button>
        ))}
      </nav>
      {listings.map((listing) => (
        <CrawlerList key={listing.title} {...listing} onChoose={handleChoose} />
      ))}
      <output className="no-crawlers">
        {listings.length === 0 && 'No crawler matches. A robot that the file does not name follows the site rules.'}
      </output>
      <Signals />
      <Sitemaps />
      <p className="catalogue-date muted">
        The catalogue holds {catalogue.length} names and was last checked on {formatDate(CATALOGUE_DATE)}.
      </p>
    </div>
  );
}
