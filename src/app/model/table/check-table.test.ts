import { expect, test } from 'vitest';
import { finish } from '../../../base/steps.ts';
import { resolveAgent } from '../../../crawlers/resolve.ts';
import { toUrlList } from '../../../lists/list-builder.ts';
import { NO_FILTERS } from '../../../lists/select-rows.ts';
import { history, OTHER_SITE, SITE, URLS } from '../../../lists/testing/edits.ts';
import { urlsIn } from '../../../lists/url-list.ts';
import { parse } from '../../../robots/parse.ts';
import { fc } from '../../../robots/testing/arbitraries.ts';
import { checkTable } from './check-table.ts';

const someUrls = (maxLength) => fc.shuffledSubarray([...URLS], { maxLength }).map(toUrlList);
const column = fc.record({
  agent: fc.constantFrom('Googlebot', 'bingbot', 'a').map(resolveAgent),
  dialect: fc.constantFrom('google', 'standard', 'classic'),
});
const filters = fc.record(
  {
    filter: fc.constantFrom('blocked', 'differ'),
    search: fc.constantFrom('a', 'b/'),
    line: fc.integer({ min: 2, max: 4 }),
    folder: fc.constantFrom('/a/', '/b/'),
    byClicks: fc.boolean(),
  },
  { requiredKeys: ['byClicks'] },
);
const folders = fc
  .record({ path: fc.constantFrom('/', '/a/'), measure: fc.constantFrom('urls', 'clicks'), byBlocked: fc.boolean() })
  .map((asked) => ({ ...asked, column: 0, search: '', page: 0, pageSize: 9 }));
const parts = {
  list: someUrls(URLS.length),
  typed: someUrls(4),
  site: fc.constantFrom(SITE, OTHER_SITE),
  columns: fc.array(column, { minLength: 1, maxLength: 3 }),
  query: filters.map((some) => ({ ...NO_FILTERS, ...some })),
  folders: fc.option(folders, { freq: 3 }),
};
const turn = fc.record({
  /** Beside the text, one part of the input changes at most. */
  change: fc.oneof(fc.constant({}), ...Object.entries(parts).map(([key, part]) => fc.record({ [key]: part }))),
  /** The work is overtaken after this many steps. */
  steps: fc.option(fc.nat(10), { freq: 2 }),
});

/** Asks the matcher about each page, one crawler at a time. */
function plainTotals({ text, list, typed, site, columns }) {
  const robots = parse(text);
  const ruleSets = columns.map(({ agent, dialect }) => robots.policyFor(agent, dialect).ruleSet);
  const paths = new Set(
    [...urlsIn(list), ...urlsIn(typed)].flatMap(({ origin, path }) => (origin === site ? path : [])),
  );
  const lines = [...paths].flatMap((path) => [
    ...new Set(ruleSets.flatMap((set) => set.decide(path)?.line.number ?? [])),
  ]);
  return {
    covered: paths.size,
    blocked: ruleSets.map((set) => [...paths].filter((path) => !set.allows(path)).length),
    byLine: new Uint32Array(Math.max(-1, ...lines) + 1).map((_, line) => lines.filter((one) => one === line).length),
  };
}

test('whatever was asked or left off before, the table gets the answer that a new worker would give', () => {
  fc.assert(
    fc.property(fc.record(parts), history, fc.array(turn, { minLength: 8, maxLength: 8 }), (first, texts, turns) => {
      let input = { ...first, visitor: null };
      const answered = turns.flatMap(({ change, steps }, at) => {
        const work = checkTable((input = { ...input, ...change, text: texts[at] }));
        if (steps === null) return { input, answer: finish(work) };
        for (let step = 0; step < steps; step++) work.next();
        return [];
      });
      // Only now, since to ask about copies makes the worker forget all that it kept.
      for (const { input, answer } of answered) {
        expect(answer.totals).toEqual(plainTotals(input));
        expect(answer).toEqual(finish(checkTable(structuredClone(input))));
      }
    }),
    { numRuns: 150 },
  );
});
