import type { ReactNode } from 'react';
import { showTab } from '../../model/page.ts';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { Prose } from '../../ui/Prose.tsx';

const GOALS = [
  {
    goal: 'Spare the server some crawling',
    means: 'robots.txt',
    why: 'Crawlers stay away from what it blocks. A blocked URL can still be listed if other pages link to it.',
    isInCrawlers: true,
  },
  {
    goal: 'Leave search results',
    means: 'A meta tag, or the header for a PDF or image',
    why: 'Say `noindex`, and do not block the page in robots.txt: a crawler has to fetch it to find out.',
  },
  {
    goal: 'Stay out of AI training',
    means: 'robots.txt',
    why: 'Block the training crawlers by name, which leaves search alone. Bing takes its opt-out from a tag instead.',
    isInCrawlers: true,
  },
  {
    goal: 'Stop a robot that ignores robots.txt',
    means: 'A server rule',
    why: 'Block the robot, then choose “Enforce on the server”. This holds as long as it gives its real name.',
    isInCrawlers: true,
  },
  {
    goal: 'Keep a secret',
    means: 'A login',
    why: 'Nothing else will do. Anyone can read robots.txt, so naming a secret path there gives it away.',
  },
];

export function GuideButton(): ReactNode {
  return (
    <DialogButton label="Which one do I need?" isWide className="push">
      {() => <Guide />}
    </DialogButton>
  );
}

function Guide(): ReactNode {
  return (
    <table className="table guide">
      <thead>
        <tr>
          <th scope="col">To</th>
          <th scope="col">Use</th>
        </tr>
      </thead>
      <tbody>
        {GOALS.map(({ goal, means, why, isInCrawlers }) => (
          <tr key={goal}>
            <th scope="row">{goal}</th>
            <td>
              <b>{means}</b>
              <p className="muted">
                <Prose text={`${why} `} />
                {isInCrawlers && (
                  <button type="button" className="link" onClick={() => showTab('crawlers')}>
                    Open Crawlers
                  </button>
                )}
              </p>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
