import fc from 'fast-check';
import { gzipSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { parse } from '../../robots/parse.ts';
import { toUrlList } from '../list-builder.ts';
import { trafficByRow } from './by-row.ts';
import { describeUndated } from './doubts.ts';
import { trafficByFolder } from './groups.ts';
import { replay } from './replay.ts';
import { reportOn } from './report.ts';
import { ROOM } from './tables.ts';
import { CHROME, december, gather, logged } from './testing/logs.ts';

const live = parse('User-agent: *\nDisallow: /admin/\n\nUser-agent: GPTBot\nDisallow: /\n');
const visitor = (report, agent) => report.visitors.find((one) => one.agent === agent);

test('each robot has its totals, and browsers are only counted', async () => {
  const visits = await gather([
    logged('GPTBot/1.2', '/b', { day: 3, bytes: 7 }) +
      logged('GPTBot/1.1', '/robots.txt', { day: 1 }) +
      logged('GPTBot/1.2', '*', { day: 3, method: 'OPTIONS', bytes: 0 }) +
      logged('Mozilla/5.0 (compatible; OddBot/2)', '/a', { day: 2, client: '203.0.113.8' }) +
      logged(CHROME, '/private-page', { client: '203.0.113.9' }) +
      logged('-', '/a', { client: '203.0.113.9' }),
  ]);
  const report = reportOn(visits);
  expect(report).toMatchObject({
    requests: 6,
    robots: { requests: 4, bytes: 207 },
    browsers: { requests: 1 },
    noHeader: { requests: 1 },
    days: [december(1), december(2), december(3)],
    purposes: [{ purpose: 'ai-training', requests: 3 }, { purpose: 'unknown' }],
    visitors: [
      { agent: 'GPTBot', bytes: 107, first: december(1, 10), last: december(3, 10), robotsTxt: 1, judgement: null },
      { agent: 'OddBot', robotsTxt: 0 },
    ],
  });
  expect([...report.visitors[0].byDay]).toEqual([1, 0, 2]);
  expect(visits.addresses.address).toEqual(['203.0.113.1']);
  expect(visits.paths).not.toContain('private');
});

test.each([
  ['before', 'GPTBot', { day: 9, status: 403 }],
  ['cached', 'GPTBot', { day: 10, clock: '23:59:59' }],
  ['against', 'GPTBot', { day: 11, clock: '00:00:00' }],
  ['against', 'ClaudeBot', { day: 10 }],
  ['cached', 'DuckAssistBot', { day: 12 }],
  ['exempt', 'ChatGPT-User', { day: 12, status: 403 }],
  ['against', 'Bytespider', { day: 12 }],
  ['refused', 'Bytespider', { day: 12, status: 403 }],
  ['against', 'Bytespider', { day: 12, status: 404, method: 'POST' }],
])('a forbidden request counts as %s: %s, %o', async (kind, agent, how) => {
  const options = { live, since: december(10) };
  for (const gathering of [{}, { onlyFor: options }, { onlyFor: options, onlyForbidden: true }]) {
    const { judgement } = reportOn(await gather([logged(agent, '/admin/x', how)], gathering), options).visitors[0];
    const counts = Object.entries({ against: judgement.against, ...judgement.setApart });
    expect(counts.filter(([, requests]) => requests > 0)).toEqual([[kind, 1]]);
    expect(judgement).toMatchObject({
      disallowed: 1,
      examples: [{ path: '/admin/x', line: agent === 'GPTBot' ? 5 : 2 }],
    });
  }
});

test('a request without a time is held against nobody once there is a date', async () => {
  const visits = await gather(['{"method":"GET","uri":"/a","status":200,"user_agent":"GPTBot"}']);
  expect(reportOn(visits, { live }).visitors).toMatchObject([{ first: null, judgement: { against: 1 } }]);
  expect(reportOn(visits, { live, since: december(1) }).visitors[0].judgement.setApart.undated).toBe(1);
});

test('the site can change afterwards', async () => {
  const visits = await gather([['a.com', 'a.com', 'b.com'].map((host) => logged('GPTBot', '/x', { host })).join('')]);
  expect(reportOn(visits, { live })).toMatchObject({ requests: 3, visitors: [{ judgement: { urls: 2 } }] });
  expect(reportOn(visits, { live, site: 'https://b.com' })).toMatchObject({ requests: 1, otherHosts: 2 });
});

const lines = (from, to) =>
  Array.from({ length: to - from }, (_, at) => logged(at % 2 === from % 2 ? 'GPTBot' : CHROME, `/${from + at}`)).join(
    '',
  );

test.each([
  ['the same log', lines(0, 5), lines(0, 5), 5],
  ['the same log, packed', lines(0, 9000), gzipSync(strToU8(lines(0, 9000))), 9000],
  ['the log after it grew', lines(0, 100), lines(0, 150), 150],
  ['the log before it grew', lines(0, 150), lines(0, 100), 150],
  ['the next log', lines(0, 100), lines(100, 200), 200],
  ['another that starts alike', lines(0, 3), lines(0, 2) + lines(7, 8), 6],
])('adding %s counts each request once', async (_, first, second, requests) => {
  const later = await gather([second], { earlier: structuredClone(await gather([first])) });
  expect(reportOn(later).requests).toBe(requests);
  expect(later).toEqual(await gather([first, second]));
});

test.each([
  ['starts in its middle', lines(0, 6000), lines(4000, 9000), 2000],
  ['ends in its middle', lines(4000, 9000), lines(0, 6000), 2000],
  ['is a part of it', lines(0, 100), lines(40, 50), 10],
  ['follows it', lines(0, 100), lines(100, 200), undefined],
  ['is it, grown', lines(0, 100), lines(0, 200), undefined],
  ["is another server's", lines(0, 100), lines(0, 100).replaceAll('113.1', '113.2'), undefined],
])('what counts twice is told of a second log that %s', async (_, first, second, twice) => {
  const { logs } = await gather([second], { earlier: await gather([first]) });
  expect(logs[1].overlap?.requests).toBe(twice);
});

test('what counts twice is told though the logs have other layouts', async () => {
  const each = (line) => Array.from({ length: 50 }, (_, at) => line(`/${at}`)).join('');
  const json = (uri) =>
    `${JSON.stringify({ time: december(1, 10) + 250, host: 'a.com', remote: '203.0.113.1:4000', uri, status: 200, bytes: 100, ua: CHROME })}\n`;
  const w3c = (path) => `2026-12-01 10:00:00 203.0.113.1 ${path} 200 100 ${CHROME.replaceAll(' ', '+')}\n`;
  const earlier = await gather([each((path) => logged(CHROME, path))]);
  for (const log of [each(json), `#Fields: date time c-ip cs-uri-stem sc-status sc-bytes cs(User-Agent)\n${each(w3c)}`])
    expect((await gather([log], { earlier })).logs[1].overlap.requests).toBe(50);
});

test('requests without a time are told of, where others have one', async () => {
  const [dated, undated] = [logged('GPTBot', '/a'), logged('GPTBot', '/b').replace('Dec', 'Dez')];
  const told = async (log) => describeUndated(reportOn(await gather([log])));
  expect(await told(dated + undated.repeat(2))).toContain('For 2 requests');
  expect([await told(dated), await told(undated)]).toEqual([null, null]);
});

test('a search engine that breaks the rules casts doubt on the file, until its date is given', async () => {
  const visit = (agent) => logged(agent, '/robots.txt') + logged(agent, '/admin/', { day: 9 });
  const judged = async (agents, since) => {
    const { unlikelyBreakers, visitors } = reportOn(await gather([agents.map(visit).join('')]), { live, since });
    return [unlikelyBreakers, visitors.filter(({ obeys }) => obeys).map(({ agent }) => agent)];
  };
  expect(await judged(['Googlebot', 'GPTBot', 'OddBot'], null)).toEqual([['Googlebot'], ['GPTBot', 'Googlebot']]);
  expect(await judged(['Googlebot', 'GPTBot'], december(1))).toEqual([[], []]);
  expect(await judged(['GPTBot'], null)).toEqual([[], []]);
});

test('a replay counts only robots that obey', async () => {
  const visits = await gather([
    logged('Googlebot', '/search?q=1', { bytes: 5 }).repeat(40) +
      logged('Googlebot', '/admin/a') +
      logged('ClaudeBot', '/search') +
      logged('ClaudeBot', '/admin/') +
      logged('PoliteBot/1', '/robots.txt') +
      logged('PoliteBot/1', '/search') +
      logged('RudeBot/1', '/search') +
      logged('Perplexity-User', '/search') +
      logged(CHROME, '/search'),
  ]);
  const { visitors } = reportOn(visits, { live });
  const result = replay(visits, { before: live, after: parse('User-agent: *\nDisallow: /search'), visitors });
  expect(result.stopped).toMatchObject({
    requests: 41,
    bytes: 300,
    agents: [{ agent: 'Googlebot' }, { agent: 'PoliteBot' }],
  });
  expect(result.notStopped.agents.map(({ agent }) => agent)).toEqual(['ClaudeBot', 'RudeBot', 'Perplexity-User']);
  expect(result.letIn).toMatchObject({ requests: 1, agents: [{ agent: 'Googlebot' }] });
});

test("a robot's requests are found for the rows of a list", async () => {
  const visits = await gather([
    logged('GPTBot', '/a', { host: 'a.com' }).repeat(2) +
      logged('GPTBot', '/b') +
      logged('bingbot', '/a', { host: 'b.com' }),
  ]);
  const urls = ['https://b.com /a', 'https://a.com /a', 'https://a.com /b', 'https://b.com /b', 'https://a.com /c'];
  const list = toUrlList(urls.map((url) => ({ origin: url.split(' ')[0], path: url.split(' ')[1] })));
  expect([...trafficByRow(visits, 'gptbot', list, null).requests]).toEqual([0, 2, 1, 0, 0]);
  expect([...trafficByRow(visits, null, list, null).bytes]).toEqual([100, 200, 100, 0, 0]);
  expect([...trafficByRow(visits, null, list, 'https://b.com').requests]).toEqual([1, 0, 0, 1, 0]);
});

test('a folder counts each page once, and knows no clicks from a list of another site', async () => {
  const visits = await gather([logged('GPTBot', '/a/1') + logged('GPTBot', '/a/2')]);
  const list = toUrlList([{ origin: 'https://a.com', path: '/a/1', clicks: 7 }]);
  const folders = (site) => trafficByFolder({ visits, agents: ['GPTBot'], live, site, list });
  expect(folders('https://a.com')).toMatchObject([{ name: '/a/', urls: 2, requests: 2, clicks: 7 }]);
  expect(folders('https://b.com')).toMatchObject([{ name: '/a/', urls: 2, requests: 2, clicks: null }]);
});

test('past the limit on URLs the totals stay exact, and so do the breaches of a file known beforehand', async () => {
  const log = Array.from({ length: 30 }, (_, at) => logged('bingbot', `/${at % 3 ? 'admin' : 'a'}/${at}`)).join('');
  const room = { ...ROOM, paths: 6 };
  expect(reportOn(await gather([log], { room }), { live })).toMatchObject({
    unlisted: 24,
    visitors: [{ requests: 30, bytes: 3000, judgement: { disallowed: 4 } }],
  });
  const { visitors } = reportOn(await gather([log], { room, onlyFor: { live, since: null } }), { live });
  expect(visitors[0].judgement).toMatchObject({ disallowed: 20, urls: 5, lines: [{ line: 2, requests: 20 }] });
  const both = await gather([log, log.replaceAll('/admin/', '/admin/more')], { room, onlyFor: { live, since: null } });
  expect(reportOn(both, { live }).visitors[0].judgement.disallowed).toBe(40);
});

test('rows follow the URLs, not the days, once there are too many', async () => {
  const log = Array.from({ length: 280 }, (_, at) => logged('GPTBot', `/${at % 10}`, { day: 1 + Math.floor(at / 10) }));
  const visits = await gather([log.join('')], { room: { ...ROOM, hits: 50 } });
  expect(visits.hits.path.length).toBeLessThanOrEqual(50);
  const { judgement, byDay } = reportOn(visits, { live, since: december(10) }).visitors[0];
  expect(judgement.disallowed).toBe(280);
  expect(judgement.against).toBeLessThanOrEqual(180);
  expect([...byDay]).toEqual(Array(28).fill(10));
});

test('robots past the limit on names are counted together, but never a known crawler', async () => {
  const log = ['ABot', 'abot', 'BBot', 'CBot', 'GPTBot'].map((name) => logged(`${name}/1`, '/')).join('');
  const { visitors } = reportOn(await gather([log], { room: { ...ROOM, names: 1 } }));
  expect(visitors.map(({ agent, requests }) => `${agent} ${requests}`)).toEqual(['* 2', 'ABot 2', 'GPTBot 1']);
});

test('past the limit on URLs, a robot that is spelt like a known one is still judged by its own name', async () => {
  const own = parse('User-agent: *\nDisallow: /\n\nUser-agent: Googlebot\nAllow: /');
  const log = ['/a', '/b', '/c'].map((path) => logged('Google Bot/1.0', path)).join('');
  const visits = await gather([log], { room: { ...ROOM, paths: 1 }, onlyFor: { live: own, since: null } });
  expect(reportOn(visits, { live: own }).visitors).toMatchObject([
    { agent: 'Google Bot', judgement: { disallowed: 3 } },
  ]);
});

test('however a log is cut into files, the counts are those of checking each request', async () => {
  const request = fc.record({
    agent: fc.constantFrom('GPTBot', 'Googlebot', 'OddBot', 'ChatGPT-User'),
    path: fc.constantFrom('/', '/admin/', '/admin/a?b', '/robots.txt'),
    day: fc.integer({ min: 1, max: 5 }),
    status: fc.constantFrom(200, 403),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(request, { minLength: 1 }), { minLength: 1, maxLength: 3 }), async (files) => {
      const logs = files.map((file, bytes) =>
        file.map((one) => logged(one.agent, one.path, { ...one, bytes })).join(''),
      );
      const report = reportOn(await gather(logs), { live, since: december(3) });
      for (const { agent } of files.flat()) {
        const own = files.flat().filter((one) => one.agent === agent);
        const forbidden = own.filter(({ path }) => !live.check(path, agent).allowed);
        const { requests, judgement } = visitor(report, agent);
        expect([requests, judgement.disallowed]).toEqual([own.length, forbidden.length]);
        expect(judgement.setApart.before).toBe(forbidden.filter(({ day }) => day < 3).length);
        expect(Object.values(judgement.setApart).reduce((a, b) => a + b, judgement.against)).toBe(forbidden.length);
      }
    }),
    { numRuns: 40, seed: 1 },
  );
});
