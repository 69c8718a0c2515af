import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { largest, midSized, pathsFor, seededPicker, urlsOf } from './inputs.ts';
import { atMost, figure, ms, race, report } from './measure.ts';
import { node, robotsmith } from './programs.ts';

const FOLDERS = 'news shop blog products help en category item archive cart search account'.split(' ');

/** Each crawler has ten rules of a common stock and two of its own. `extra` gives the lines that an edit adds to a group. */
function fileOfGroups(groups: number, extra: (group: number) => string[] = () => []): string {
  const pick = seededPicker();
  const group = (_: unknown, index: number): string[] => [
    `User-agent: ${index === 0 ? '*' : `crawler${index}`}`,
    ...Array.from({ length: 10 }, () => `${pick(['Allow', 'Disallow'])}: /${pick(FOLDERS)}/${pick(FOLDERS)}/`),
    `Disallow: /${pick(FOLDERS)}/${pick(FOLDERS)}/item-${index}`,
    `Disallow: /*-${index}.html`,
    ...extra(index),
  ];
  return Array.from({ length: groups }, group).flat().join('\n');
}

const EDITS: Record<string, (group: number) => string[]> = {
  'one group': (group) => (group === 50 ? ['Disallow: /*.jpg$'] : []),
  'the * group': (group) => (group === 0 ? ['Disallow: /*?sort='] : []),
  'every group': (group) => [`Disallow: /${FOLDERS[group % FOLDERS.length]}/`],
  'every group closed': () => ['Disallow: /'],
};

export function run(scratch: string): void {
  const write = (name: string, text: string): string => {
    writeFileSync(join(scratch, name), text);
    return join(scratch, name);
  };
  const [robots, big] = [write('robots.txt', midSized.text), write('largest.txt', largest.text)];

  const start = race({ ours: () => node('lib/cli.js', 'check', robots, '/a'), bare: () => node('-e', '') }, 0, 11);
  report(
    'command: check one URL',
    `${ms(start.ours)}, ${figure(start.ours / start.bare)}x bare node`,
    atMost(start.ours / start.bare, 3),
  );

  const { lint, diff } = race(
    { lint: () => node('lib/cli.js', 'lint', big), diff: () => node('lib/cli.js', 'diff', robots, big) },
    0,
    3,
  );
  report('command: lint, then diff, the largest file', `${ms(lint)}, ${ms(diff)}`);

  const listed = write('listed.txt', urlsOf(pathsFor(midSized, 200_000)).join('\n'));
  for (const [name, extra] of Object.entries(EDITS)) {
    const diffOf = (groups: number): (() => string) => {
      const files = [
        write(`old${groups}.txt`, fileOfGroups(groups)),
        write(`new${groups}.txt`, fileOfGroups(groups, extra)),
      ];
      return () => node('lib/cli.js', 'diff', ...files, '--urls', listed);
    };
    const { few, many } = race({ few: diffOf(100), many: diffOf(1000) }, 0, 3);
    report(
      `command: diff --urls, 1,000 groups, ${name}`,
      `${ms(many)}, ${figure(many / few)}x 100 groups`,
      atMost(many / few, 2),
    );
  }

  for (const size of [100_000, 1_000_000]) {
    const urls = write('urls.txt', urlsOf(pathsFor(midSized, size)).join('\n'));
    let peak = 0;
    const { check } = race(
      { check: () => ({ peak } = robotsmith(['check', robots, '--urls', urls, '--format', 'csv'])) },
      0,
      3,
    );
    report(`command: check ${figure(size)} URLs to CSV`, `${ms(check)}, ${figure(peak)} MiB`);
  }
}
