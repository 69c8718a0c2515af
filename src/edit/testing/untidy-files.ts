import { fc, pattern } from '../../robots/testing/arbitraries.ts';

/** One crawler for each dialect and each kind of chain, and one that the catalogue lacks. */
export const TOKENS = [
  '*',
  'Googlebot',
  'Googlebot-Image',
  'Applebot',
  'AdsBot-Google',
  'bingbot',
  'msnbot',
  'Yandex',
  'YandexBot',
  'Slurp',
  'MojeekBot',
  'GPTBot',
  'CCBot',
  'MJ12bot',
  '__usage_ai-training',
  'HomeMadeBot',
];

const comment = fc.nat(9999).map((id) => `# note ${id}`);
const extra = fc.oneof(
  comment,
  fc.constantFrom('', 'Crawl-delay: 5', 'Content-Signal: ai-train=no', 'Sitemap: https://example.com/s.xml', 'stray'),
);

function records(keys: string[], values: fc.Arbitrary<string>) {
  const ending = fc.oneof(
    { weight: 4, arbitrary: fc.constant('') },
    comment.map((text) => ` ${text}`),
  );
  return fc.tuple(fc.constantFrom(...keys), values, ending).map((parts) => parts.join(''));
}

function files(disputed: boolean) {
  const agent = records(
    [
      'User-agent: ',
      'User-agent: ',
      'user-agent:',
      ...(disputed ? ['User-agent: ', 'User-agent: ', 'useragent: '] : []),
    ],
    fc.constantFrom('*', '*', '*', ...TOKENS, 'gptbot/1.2', 'Yahoo! Slurp', ...(disputed ? ['Googlebot*'] : [])),
  );
  const rule = records(
    ['Disallow: ', 'Allow: ', '  disallow:\t', ...(disputed ? ['Allow: ', 'Disalow: ', 'Disallow '] : [])],
    fc.oneof({ weight: 5, arbitrary: pattern }, fc.constantFrom('', '/', '/a/index.html', '/*?a=', '/*.b$')),
  );
  const group = fc.tuple(
    fc.array(agent, { minLength: 1, maxLength: 3 }),
    fc.array(extra, { maxLength: 1 }),
    fc.array(rule, { minLength: disputed ? 0 : 1, maxLength: 4 }),
    fc.array(extra, { maxLength: 2 }),
  );
  return fc
    .tuple(
      fc.constantFrom([], [], ['\uFEFF# header', ''], ['Disallow: /orphan']),
      fc.array(group, { maxLength: 4 }),
      fc.constantFrom([], [], [''], ['User-agent: *', 'Crawl-delay: 5'], ['User-agent: GPTBot', '']),
      fc.constantFrom('\n', '\n', '\r\n', '\r'),
    )
    .map(([start, groups, end, lineEnd]) => [...start, ...groups.flat(2), ...end].join(lineEnd));
}

/** Messy, but every crawler finds the same groups in it. */
export const untidyFile = files(false);

/** Also with misspelt keys and groups that run on, which crawlers read in different ways. */
export const disputedFile = files(true);
