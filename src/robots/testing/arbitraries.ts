import fc from 'fast-check';

const joined = (parts: fc.Arbitrary<string[]>) => parts.map((chosen) => chosen.join(''));

/** Patterns over a tiny alphabet, so that rules often overlap and tie. */
export const pattern = joined(
  fc.tuple(
    fc.constantFrom('/', '/', '/', '*'),
    joined(fc.array(fc.constantFrom('a', 'b', '/', '*'), { maxLength: 4 })),
    fc.constantFrom('', '', '$'),
  ),
);

export const ruleLine = joined(fc.tuple(fc.constantFrom('Allow: ', 'Disallow: '), pattern));

/** A file with one `*` group. */
export const starFile = (maxLength = 5) =>
  fc.array(ruleLine, { maxLength, size: 'max' }).map((rules) => ['User-agent: *', ...rules].join('\n'));

/** Every path of up to `length` characters after the slash. `c` stands for all that no pattern holds. */
export function everyPath(length: number): string[] {
  if (length === 0) return ['/'];
  return [
    '/',
    ...everyPath(length - 1).flatMap((path) => ['a', 'b', 'c', '/'].map((next) => `/${next}${path.slice(1)}`)),
  ];
}

const SCRAPS = [
  ['User-agent', 'user agent', 'Allow', 'DISALLOW', 'Disalow', 'Sitemap', 'Crawl-delay', 'Googlebot', 'index.html'],
  [
    '\nUser-agent: *',
    '\nDisallow: /',
    '\nAllow: /',
    '\n',
    '\r\n',
    '\r',
    ':',
    ' ',
    '\t',
    '\v',
    '#',
    '*',
    '$',
    '/',
    '?',
    '.',
  ],
  ['%', '%2A', '%7e', 'a', 'é', '😀', '\uD800', '\0', '\u00a0', '\uFEFF'],
].flat();

/** Scraps of robots.txt in any order, with the characters that trip parsers. */
export const untidyText = joined(fc.array(fc.constantFrom(...SCRAPS), { maxLength: 40, size: 'max' }));

export { fc };
