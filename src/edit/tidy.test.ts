import { describe, expect, it } from 'vitest';
import { READ_BYTES } from '../base/limits.ts';
import { dialects } from '../crawlers/dialects.ts';
import { lines, star } from '../lint/testing/cases.ts';
import { messyFile } from '../lint/testing/messy-file.ts';
import { parse } from '../robots/parse.ts';
import { everyPath, fc } from '../robots/testing/arbitraries.ts';
import { tidy } from './tidy.ts';

const tidied = (text: string) => tidy(parse(text)).text;

describe('tidy', () => {
  it.each([
    [
      lines('user-agent:*', '  DISALLOW :\t/a/   # why  ', ' # note '),
      lines('User-agent: *', 'Disallow: /a/ # why', ' # note'),
    ],
    ['user-agent: *\r\ndisallow: /a\r\n', 'User-agent: *\r\nDisallow: /a\r\n'],
    [star('Disallow: /a/b', 'Disallow: /a/', 'Disallow: /a/'), star('Disallow: /a/')],
    [star('Allow: /', 'Disallow:', 'Disallow: /a/'), star('Disallow: /a/')],
  ])('turns %j into %j', (text, expected) => {
    expect(tidied(text)).toBe(expected);
  });

  it.each([
    ['the rule that closes a group', star('Allow: /', 'User-agent: GPTBot', 'Disallow: /')],
    ['a rule that old robots need', star('Disallow: /*.pdf', 'Disallow: /a.pdf')],
    ['a rule that Yahoo needs', star('Disallow: /a/b') + star('Disallow: /a/')],
    ['the rules under a block on the whole site', star('Disallow: /', 'Disallow: /admin/', 'Disallow: /cart/')],
    ['a rule marked as deliberate', star('Disallow: /a/', '# robotsmith-ignore: redundant', 'Disallow: /a/b')],
    ['a rule with a comment', star('Disallow: /a/', 'Disallow: /a/b # until March', 'Disallow: /c')],
    ['a group marked so', `# robotsmith-ignore: redundant\n${star('Disallow: /a/', 'Disallow: /a/b')}`],
    [
      'both branches of a template',
      star('{% if a %}', 'Disallow: /a', '{% else %}', 'Disallow: /a', 'disallow:{{ b }}'),
    ],
    ['mistakes', star('Disallow: /', 'Disallow: cart', 'disalow: /a', 'Disallow: /a#b')],
  ])('keeps %s', (_, text) => {
    expect(tidied(text)).toBe(text);
  });

  it('adds no space that would push a rule out of reach', () => {
    const rules = 'User-agent:*\nDisallow:/ab';
    const text = `${'#'.repeat(READ_BYTES - rules.length - 1)}\n${rules}`;
    expect(tidied(text)).toBe(text);
  });

  it('changes no verdict in any dialect, and nothing the second time', () => {
    const paths = [...everyPath(3), '/a/index.html', '/%61', '/a%20b', '/?a='];
    const verdicts = (text: string) => {
      const robots = parse(text);
      return Object.values(dialects).flatMap(({ name }) =>
        ['Googlebot', 'bingbot', 'Yandex', 'Slurp', 'GPTBot', 'Applebot', '*'].map((agent) => {
          const { ruleSet } = robots.policy(agent, name);
          return paths.map((path) => Number(ruleSet.allows(path))).join('');
        }),
      );
    };
    fc.assert(
      fc.property(messyFile, (text) => {
        const once = tidied(text);
        expect(verdicts(once)).toEqual(verdicts(text));
        expect(tidied(once)).toBe(once);
      }),
      { numRuns: 400 },
    );
  });
});
