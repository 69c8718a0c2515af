import { columnsFor } from '../src/app/model/table/columns.ts';
import { MAX_ROBOTS_BYTES } from '../src/base/limits.ts';
import { compareFiles } from '../src/analysis/compare-files.ts';
import { explain } from '../src/analysis/explain.ts';
import { lint } from '../src/lint/lint.ts';
import { parse } from '../src/robots/parse.ts';
import { tidy } from '../src/edit/tidy.ts';
import { ms, report, time } from './measure.ts';

const lines = (amount: number, line: (name: string, index: number) => string): string =>
  Array.from({ length: amount }, (_, index) => `${line(index.toString(36), index)}\n`).join('');
const fill = (filler: string): string => 'User-agent: *\nDisallow: /'.padEnd(MAX_ROBOTS_BYTES, filler);

const FILES: Record<string, () => string> = {
  '10 MiB of rules': () => `User-agent: *\n${lines(480_000, (name) => `Disallow: /pages/${name}`)}`,
  '10 MiB of blank lines': () => fill('\n'),
  'one 10 MiB line': () => fill('a'),
  'one 10 MiB line of wildcards': () => fill('*a'),
  '50,000 agents in a group': () => `${lines(50_000, (name) => `User-agent:${name}`)}Disallow: /\n`,
  '18,000 copies of one group': () => 'User-agent: *\nDisallow: /\n'.repeat(18_000),
  '15,000 groups': () => lines(15_000, (name) => `User-agent:b${name}\nDisallow:/${name}`),
  '5,000 agents with shared and own rules': () =>
    lines(5000, (name) => `User-agent:b${name}`) +
    lines(15_000, (name) => `Disallow:/${name}/`) +
    lines(5000, (name) => `User-agent:b${name}\nAllow:/${name}`),
  '8,000 agents with 8,000 quoted rules': () =>
    lines(8000, (name) => `User-agent:b${name}`) + lines(8000, (name) => `> Disallow:/${name}`),
  '5,000 rules like /*a*a*a*a*b': () =>
    `User-agent: *\n${lines(5000, (name, index) => `${index % 2 ? 'Allow' : 'Disallow'}: /*a*a*a*a*b${name}`)}`,
  'NULs and lone surrogates': () => `User-agent: *\n${lines(20_000, (name) => `Disallow: /\uD800${name}\0\uDC00`)}`,
};

const LONG_PATH = `/${'a'.repeat(8000)}`;

/** Files made to hurt. The first figure is what the page's main thread does; the rest run in workers or on request. */
export function run(): void {
  for (const [name, make] of Object.entries(FILES)) {
    const text = make();
    const robots = parse(text);
    const times = {
      answer: time(() => {
        const fresh = parse(text);
        const { columns } = columnsFor(fresh, { added: [], removed: [] });
        for (const { agent } of columns) fresh.policyFor(agent).ruleSet.decide(LONG_PATH);
        explain(fresh, fresh.policy('Googlebot'), LONG_PATH);
      }),
      lint: time(() => lint(robots)),
      compare: time(() => compareFiles(parse(''), robots)),
      Tidy: time(() => tidy(robots)),
    };
    report(
      name,
      Object.entries(times)
        .map(([work, taken]) => `${work} ${ms(taken)}`)
        .join(', '),
    );
  }
}
