import { expect, test } from 'vitest';
import { agentCalled } from '../../crawlers/resolve.ts';
import { parse } from '../../robots/parse.ts';
import { fc } from '../../robots/testing/arbitraries.ts';
import { history, URLS } from '../testing/edits.ts';
import { replay } from './replay.ts';
import { gather, logged } from './testing/logs.ts';

const AGENTS = ['Googlebot', 'bingbot', 'GPTBot'];
const PATHS = [...new Set(URLS.map(({ path }) => path))];
const visits = await gather([AGENTS.flatMap((agent) => PATHS.map((path) => logged(agent, path))).join('')]);
const visitors = AGENTS.map((agent) => ({ agent, obeys: true }));
const allows = (robots, agent, path) => robots.policyFor(agentCalled(agent)).ruleSet.allows(path);

function expectAsCheckedOneByOne(beforeText, afterText) {
  const [before, after] = [parse(beforeText), parse(afterText)];
  const turned = (from, to) =>
    AGENTS.flatMap((agent) => PATHS.filter((path) => allows(from, agent, path) && !allows(to, agent, path)));
  expect(replay(visits, { before, after, visitors })).toMatchObject({
    stopped: { requests: turned(before, after).length },
    letIn: { requests: turned(after, before).length },
  });
}

test('a replay counts the requests whose verdict an edit turns, and no others', () => {
  fc.assert(
    fc.property(history, (texts) => texts.slice(1).forEach((text, at) => expectAsCheckedOneByOne(texts[at], text))),
  );
});

test('so it does where many rules change', () => {
  const fileOf = (field) => ['User-agent: *', ...PATHS.slice(1, 40).map((path) => `${field}: ${path}$`)].join('\n');
  expectAsCheckedOneByOne(fileOf('Allow'), fileOf('Disallow'));
});
