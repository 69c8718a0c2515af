import { fc, ruleLine } from '../../robots/testing/arbitraries.ts';

const agentLine = fc
  .constantFrom(
    '*',
    '*',
    'Googlebot',
    'bingbot',
    'Yandex',
    'Slurp',
    'GPTBot',
    'Applebot',
    'bot',
    'Googlebot/2.1',
    'google',
    'A, B',
    'Googlebot Image',
    '__usage_ai-training',
  )
  .map((name) => `User-agent: ${name}`);

const oddLine = fc.constantFrom(
  '',
  '  # note ',
  'Disallow:',
  'allow :',
  'Crawl-delay: 5',
  'Sitemap: https://example.com/a/s.xml',
  'useragent: *',
  'User_agent: GPTBot',
  'Disalow: /a',
  'Disallow /b',
  'Disallowed: /',
  'Disallow: a',
  'Disallow: /a /b',
  'Disallow: /#/a',
  'Disallow: /*?a=',
  'Disallow: /%61',
  'Disallow: /a b',
  'Disallow: https://example.com/',
  'Disallow:\u00A0/a',
  'Disallow: /a\0b',
  'Allow: /a/index.html',
  'Allow: /a/$',
  'Noindex: /a',
);

const styledRule = fc
  .tuple(ruleLine, fc.constantFrom('', '', '\t'), fc.constantFrom('', '', ' ', '  # why'), fc.boolean())
  .map(([rule, indent, tail, isTerse]) => indent + (isTerse ? rule.toLowerCase().replace(' ', '') : rule) + tail);

/** Files with several groups, typos and overlapping rules, in any line end. */
export const messyFile = fc
  .tuple(
    agentLine,
    fc.array(
      fc.oneof(
        { arbitrary: styledRule, weight: 5 },
        { arbitrary: agentLine, weight: 2 },
        { arbitrary: oddLine, weight: 2 },
      ),
      { maxLength: 12, size: 'max' },
    ),
    fc.constantFrom('\n', '\r\n', '\r'),
  )
  .map(([first, rest, lineEnd]) => [first, ...rest].join(lineEnd));
