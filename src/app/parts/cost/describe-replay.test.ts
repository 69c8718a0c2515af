import { expect, test } from 'vitest';
import { describeReplay, offenderIn } from './describe-replay.ts';

const trafficOf = (names: string[]) => ({
  requests: names.length,
  bytes: 0,
  agents: names.map((agent) => ({ agent, requests: 1, bytes: 0 })),
});

test.each([
  [['FeedFetcher-Google'], undefined, 'would still have made 1 request'],
  [['FeedFetcher-Google', 'Bytespider'], 'Bytespider', 'only your server can stop 2 requests'],
  [['Googlebot', 'bingbot'], undefined, 'might still have made 2 requests'],
  [['*', 'WordPress'], undefined, 'might still have made 2 requests'],
  [['Googlebot', '*', 'Bytespider'], 'Bytespider', 'only your server can stop 3 requests'],
])('of %j, the one to turn away is %s', (names, offender, words) => {
  const replay = { stopped: trafficOf([]), notStopped: trafficOf(names), letIn: trafficOf([]) };
  expect(offenderIn(replay)).toBe(offender);
  expect(describeReplay(replay).notStopped).toContain(words);
});
