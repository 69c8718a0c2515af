import { expect, test } from 'vitest';
import { catalogue } from '../crawlers/catalogue/index.ts';
import { parse } from '../robots/parse.ts';
import { realFiles } from '../robots/testing/real-files.ts';
import { browserHeaders } from './browsers.ts';
import { refusalOf } from './refusal.ts';
import { catches, sending } from './testing/agents.ts';

test('the rules for real files catch no browser, and no crawler that may fetch the home page', () => {
  let refusing = 0;
  for (const { name, robots: text } of realFiles()) {
    const robots = parse(text);
    const refusal = refusalOf(robots);
    const allowed = catalogue.filter(({ token, header }) => header && robots.check('/', token).allowed);
    const spared = [...browserHeaders, ...allowed.map(({ header }) => sending(header!))];
    expect(spared.filter(catches(refusal)), name).toEqual([]);
    if (refusal.refused.length > 0) refusing++;
  }
  expect(refusing).toBeGreaterThan(10);
});
