import { expect } from 'vitest';
import type { Field } from '../../robots/fields.ts';
import type { Robots } from '../../robots/parse.ts';
import { newlyShutOut } from '../toolkit/shut-out.ts';

const visible = (text: string) => text.replace(/[\p{C}\p{Z}]/gu, '').toLowerCase();
const valuesOf = ({ readLines }: Robots, ...fields: Field[]) =>
  readLines.filter(({ lenientField }) => fields.includes(lenientField!)).map(({ value }) => visible(value));

/** What holds for the automatic fixes in any file, when nothing is known of the site. */
export function expectNoGuess(before: Robots, after: Robots): void {
  const written = visible(before.text);
  expect(newlyShutOut(before, after)).toEqual([]);
  expect(
    valuesOf(after, 'User-agent').filter((name) => !written.includes(name)),
    'new names',
  ).toEqual([]);

  const bare = (path: string) => path.replace(/^\//, '');
  const paths = (robots: Robots) => new Set(valuesOf(robots, 'Allow', 'Disallow').map(bare));
  const [old, current] = [paths(before), paths(after)];
  expect(
    [...current].filter((path) => !old.has(path) && !written.includes(path)),
    'new paths',
  ).toEqual([]);
  expect(
    [...old].filter((path) => !current.has(path)),
    'paths trimmed, split or removed',
  ).toEqual([]);

  const comments = ({ text }: Robots) => text.match(/#[^\r\n]*/g) ?? [];
  expect(comments(after)).toEqual(comments(before));
}
