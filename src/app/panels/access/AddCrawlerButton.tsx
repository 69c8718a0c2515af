import { useState, type ReactNode, type SubmitEvent } from 'react';
import { shorten } from '../../../base/wording.ts';
import { catalogue, crawlersKnownAs, findCrawler } from '../../../crawlers/catalogue/index.ts';
import { displayName } from '../../../crawlers/names.ts';
import { purposes } from '../../../crawlers/purposes.ts';
import { namesIn, readAgent } from '../../../crawlers/resolve.ts';
import { model } from '../../model/page.ts';
import { addColumns } from '../../model/table/column-commands.ts';
import { DialogButton } from '../../ui/DialogButton.tsx';

export function AddCrawlerButton(): ReactNode {
  return (
    <DialogButton label="Add crawler" title="Add a crawler to the table">
      {(close) => <AddCrawlerForm onDone={close} />}
    </DialogButton>
  );
}

/** Google alone has over twenty. The catalogue lists an operator's main ones first. */
const MOST_MEANT = 4;

/** A product or a company stands for its crawlers. A column called "ChatGPT" would show the verdicts of none of them. */
function namesMeantBy(typed: string): string[] {
  if (typed.trim() === '') return [];
  const names = namesIn(typed).flatMap((name) => {
    const meant = findCrawler(name) ? [] : crawlersKnownAs(name).slice(0, MOST_MEANT);
    return meant.length > 0 ? meant.map(({ token }) => token) : name;
  });
  return [...new Set(names)];
}

function describe(name: string): string {
  const agent = readAgent(name);
  if (!agent) return 'That is a browser’s header. Browsers are not crawlers, and do not read robots.txt.';
  const known = findCrawler(agent.token);
  if (known) return `${known.token}: ${known.operator}, ${purposes[known.purpose].label}.`;
  return `${shorten(displayName(agent))}: not a crawler that Robotsmith knows, so it is taken to read the file in the usual way.`;
}

function AddCrawlerForm({ onDone }: { readonly onDone: () => void }): ReactNode {
  const [name, setName] = useState('');
  const [asOldRobot, setAsOldRobot] = useState(false);
  const names = namesMeantBy(name);
  const agents = names.flatMap((each) => readAgent(each) ?? []);

  function handleSubmit(event: SubmitEvent): void {
    event.preventDefault();
    addColumns(model, agents, asOldRobot);
    onDone();
  }

  return (
    <form className="stack" onSubmit={handleSubmit}>
      <label htmlFor="crawler-name">Name or User-Agent header</label>
      <input
        id="crawler-name"
        className="input"
        list="crawler-names"
        autoComplete="off"
        aria-describedby="crawler-reading"
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <datalist id="crawler-names">
        {catalogue.map(({ token, operator, purpose }) => (
          <option key={token} value={token}>{`${operator} · ${purposes[purpose].label}`}</option>
        ))}
        <option value="*">Other robots</option>
      </datalist>
      <p id="crawler-reading" className="muted">
        {names.map(describe).join(' ') ||
          'Pick one, type any names or products, or paste a User-Agent header from a log.'}
      </p>
      <label>
        <input type="checkbox" checked={asOldRobot} onChange={({ target }) => setAsOldRobot(target.checked)} /> As an
        old robot, which understands only plain Disallow lines
      </label>
      <div className="dialog-actions">
        <button type="submit" className="button primary" disabled={agents.length === 0}>
          {agents.length > 1 ? `Add ${agents.length} columns` : 'Add column'}
        </button>
      </div>
    </form>
  );
}
