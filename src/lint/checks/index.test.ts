import { readdirSync, readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { expect, it } from 'vitest';
import { checks, checksBySubject } from './index.ts';

it('has a table of cases for every check', () => {
  const tables = readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.test.ts'))
    .flatMap((name) => [...readFileSync(`${import.meta.dirname}/${name}`, 'utf8').matchAll(/^testCheck\('(.+)'/gm)]);
  expect(tables.map(([, code]) => code).sort()).toEqual(checks.map(({ code }) => code).sort());
});

it('lists every check in the docs', async () => {
  const page = readFileSync('docs/checks.md', 'utf8');
  const tables = Object.entries(checksBySubject).map(([subject, group]) =>
    [
      `### ${subject}\n`,
      '| Code | Severity | Why it matters |',
      '| - | - | - |',
      ...group.map(
        ({ code, severity, explanation, source, watch }) =>
          `| [\`${code}\`](${source})${watch ? ' †' : ''} | ${severity} | ${explanation} |`,
      ),
    ].join('\n'),
  );
  const generated = await format([page.split(/^### /m)[0], ...tables].join('\n\n'), {
    ...(await resolveConfig('docs/checks.md')),
    parser: 'markdown',
  });
  await expect(generated).toMatchFileSnapshot('../../../docs/checks.md');
});
