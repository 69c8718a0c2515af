import { expect, test } from 'vitest';
import { dialects } from '../crawlers/dialects.ts';
import { resolveAgent } from '../crawlers/resolve.ts';
import { parse } from './parse.ts';
import { compileRules } from './rule.ts';
import { fc } from './testing/arbitraries.ts';

const line = fc
  .tuple(
    fc.constantFrom('Allow:', 'Disallow:', 'Disalow:', 'Allow'),
    fc.constantFrom('', '/', '/a', '/a*', '/*a$', '/%61', '/%2A', '/é', '/d/index.html', `/${'long'.repeat(5000)}`),
  )
  .map((words) => words.join(' '));
const everyDialect = Object.values(dialects);

test('a dialect gets the rules that it would compile alone, whichever others were asked before it', () => {
  fc.assert(
    fc.property(
      fc.array(line, { maxLength: 6 }),
      fc.shuffledSubarray(everyDialect, { minLength: everyDialect.length }),
      (lines, order) => {
        const robots = parse(['User-agent: *', ...lines].join('\n'));
        for (const dialect of order) {
          const { ruleSet } = robots.policyIn(dialect, resolveAgent('Bot'));
          expect(ruleSet.rules).toEqual(compileRules(ruleSet.lines, dialect));
        }
      },
    ),
    { numRuns: 300 },
  );
});
