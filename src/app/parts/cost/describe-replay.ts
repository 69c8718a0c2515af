import { count, formatBytes, listOf, shorten } from '../../../base/wording.ts';
import { NOT_AI } from '../../../crawlers/purposes.ts';
import { mayBeOwnSoftware, mayBeTurnedAway } from '../../../crawlers/turning-away.ts';
import type { Replay, ReplayedTraffic } from '../../../lists/visitors/replay.ts';

const amountOf = ({ requests, bytes }: ReplayedTraffic): string =>
  count(requests, 'request') + (bytes > 0 ? `, ${formatBytes(bytes)}` : '');

const robotsIn = ({ agents }: ReplayedTraffic): string =>
  listOf(
    agents.map(({ agent }) => (agent === '*' ? 'other robots' : shorten(agent, 40))),
    2,
  );

/** The busiest robot that only a server rule would stop. One that fetches feeds for the site's readers is no offender. */
export function offenderIn({ notStopped }: Replay): string | undefined {
  return notStopped.agents.find(({ agent }) => mayBeTurnedAway(agent) && !mayBeOwnSoftware(agent) && !NOT_AI.has(agent))
    ?.agent;
}

function describeNotStopped(replay: Replay): string {
  const [robots, amount] = [robotsIn(replay.notStopped), amountOf(replay.notStopped)];
  if (offenderIn(replay)) return `${robots} cannot be expected to obey, so only your server can stop ${amount}.`;
  return replay.notStopped.agents.every(({ agent }) => NOT_AI.has(agent))
    ? `${robots} would still have made ${amount}, for people who asked.`
    : `By your log, ${robots} might still have made ${amount}.`;
}

/** What an edit would have done to the logged requests. Each sentence is empty where there is nothing to say. */
export function describeReplay(replay: Replay): Record<keyof Replay, string> {
  const { stopped, notStopped, letIn } = replay;
  return {
    stopped: stopped.requests > 0 ? `This would have stopped ${amountOf(stopped)}, from ${robotsIn(stopped)}.` : '',
    notStopped: notStopped.requests > 0 ? describeNotStopped(replay) : '',
    letIn: letIn.requests > 0 ? `This would have allowed ${amountOf(letIn)}, from ${robotsIn(letIn)}.` : '',
  };
}
