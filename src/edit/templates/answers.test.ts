import { expect, test } from 'vitest';
import { standingOf, summaryParts } from '../../analysis/standing.ts';
import { catalogue } from '../../crawlers/catalogue/index.ts';
import { isUsageToken } from '../../crawlers/purposes.ts';
import { lint } from '../../lint/lint.ts';
import { parse } from '../../robots/parse.ts';
import { fileFor, readFolders } from './answers.ts';
import { hosts } from './hosts.ts';

const [search, training, answers] = summaryParts;
const hostCalled = (title: string) => hosts.find((host) => host.title === title);

function fileOf({ host = hosts[0], blocked = [], typed = '', site = null }) {
  return parse(fileFor({ host, blocked, folders: readFolders(typed, site), site }));
}

test.each([
  [' , ', []],
  ['private', ['/private/']],
  ['/private, private/', ['/private/']],
  ['private,drafts; tmp,\nold and "new"', ['/private/', '/drafts/', '/tmp/', '/old/', '/new/']],
  ['/a /b/*', ['/a/', '/b/']],
  ['https://shop.example/private/, shop.example/x', ['/private/', '/x/']],
  ['\\private\\', ['/private/']],
  ['/my files', ['/my%20files/']],
  ['/thanks.html', ['/thanks.html']],
  ['private drafts', null],
  ['https://shop.example', null],
  ['*.pdf', null],
])('the folders in %j are %j', (typed, expected) => {
  const read = () => readFolders(typed, 'https://shop.example').map(({ value }) => value);
  if (expected) expect(read()).toEqual(expected);
  else expect(read).toThrow(/folder/);
});

test.each(hosts)('on $title, the file does what was answered and has no fault', (host) => {
  const robots = fileOf({ host, blocked: [training], typed: 'private, core', site: 'https://shop.example' });
  expect(lint(robots).filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(standingOf(robots, training.crawlers).access).toBe('blocked');
  const crawlers = catalogue.filter((each) => !each.retired && !isUsageToken(each));
  const admitted = (url: string) => crawlers.filter(({ token }) => robots.check(url, token).allowed);
  expect([admitted('/private/a'), admitted('/core/a.css')]).toEqual([[], []]);
  expect(admitted('/privateer')).toEqual(crawlers.filter(({ purpose }) => purpose !== 'ai-training'));
});

test.each([[[]], [[search]], [[answers]], [[search, training, answers]]])(
  'only the chosen are blocked: %#',
  (blocked) => {
    const robots = fileOf({ blocked });
    expect(summaryParts.map(({ crawlers }) => standingOf(robots, crawlers).access)).toEqual(
      summaryParts.map((part) => (blocked.includes(part) ? 'blocked' : 'allowed')),
    );
    expect(robots.text.split('\n\n').filter((paragraph) => !paragraph.startsWith('# '))).toEqual([]);
  },
);

test("a platform's own rules do not reach the ad crawlers", () => {
  const robots = fileOf({ host: hostCalled('WooCommerce'), typed: 'private' });
  expect(['Googlebot', 'AdsBot-Google'].map((token) => robots.check('/?add-to-cart=1', token).allowed)).toEqual([
    false,
    true,
  ]);
});

test("for Shopify, the text only adds to Shopify's own rules", () => {
  const { text } = fileOf({ host: hostCalled('Shopify'), blocked: [training], site: 'https://shop.example' });
  expect(text).toMatch(/^# For Shopify. Publish adds/);
  expect(text).not.toMatch(/User-agent: \*|Sitemap|\/cart/);
});

test('a crawler that would follow a blocked search engine keeps to the folders instead', () => {
  const robots = fileOf({ blocked: [search], typed: 'private' });
  const verdicts = (url: string) => new Set(training.crawlers.map(({ token }) => robots.check(url, token).allowed));
  expect([verdicts('/'), verdicts('/private/a')]).toEqual([new Set([true]), new Set([false])]);
});

test('the answers keep the sitemap of the earlier file', () => {
  const earlier = parse('User-agent: *\nDisallow: /a\nsitemap: https://a.example/map.xml');
  const text = fileFor({ host: hosts[0], blocked: [training], folders: [], site: null, earlier });
  expect(text).toMatch(/\n\nSitemap: https:\/\/a.example\/map.xml\n$/);
});
