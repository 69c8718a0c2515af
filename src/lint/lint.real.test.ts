import { expect, it } from 'vitest';
import { tidy } from '../edit/tidy.ts';
import { parse } from '../robots/parse.ts';
import { realFiles } from '../robots/testing/real-files.ts';
import { fixAll } from './fix-all.ts';
import { lint } from './lint.ts';
import { expectNoGuess } from './testing/no-guess.ts';
import { newlyShutOut } from './toolkit/shut-out.ts';

it('keeps every recorded verdict through Tidy, which then has nothing left to do', () => {
  for (const { name, robots: text, checks } of realFiles()) {
    const robots = parse(text);
    if (robots.readEnd < text.length) continue;
    const tidied = parse(tidy(robots).text);
    const verdicts = checks.map(([agent, url]) => tidied.check(url, agent, { dialect: 'google' }).allowed);
    expect(verdicts, name).toEqual(checks.map(([, , allowed]) => allowed));
    expect(tidy(tidied).text, name).toBe(tidied.text);
  }
});

it('leaves no automatic fix after Fix all but those withheld, and makes no guess', () => {
  for (const { name, robots: text } of realFiles()) {
    const robots = parse(text);
    const { text: fixedText, withheld } = fixAll(robots);
    const fixed = parse(fixedText);
    if (robots.readEnd === text.length) expectNoGuess(robots, fixed);
    expect(newlyShutOut(robots, fixed), name).toEqual([]);
    const left = lint(fixed).filter(({ fixes }) => fixes.some(({ automatic }) => automatic));
    expect(left.length, name).toBeLessThanOrEqual(withheld);
  }
});

it('warns on under 38% of the files', () => {
  const warned = realFiles().filter(({ robots }) => lint(parse(robots)).some(({ severity }) => severity !== 'note'));
  expect(warned.length / realFiles().length).toBeLessThan(0.38);
});
