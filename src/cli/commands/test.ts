import {
  brokenExpectations,
  contradictions,
  describeContradiction,
  describeExpectation,
  type Expectation,
} from '../../analysis/expectations.ts';
import { readExpectations } from '../../analysis/expectations-file.ts';
import { InputError } from '../../base/input-error.ts';
import { count, formatNumber } from '../../base/wording.ts';
import { readRobotsFile } from '../../robots/file.ts';
import { readSmallFile } from '../files.ts';
import { annotation } from '../github.ts';
import { decidedBy, readForVerdicts } from '../robots-input.ts';
import { note, printable, printLines, styled, toJson } from '../terminal.ts';

export interface TestOptions {
  readonly format: 'text' | 'json' | 'github';
}

export async function test(file: string, expectationsFile: string, { format }: TestOptions): Promise<boolean> {
  const expectations = await readSmallFile(expectationsFile, readSome);
  const agents = expectations.map(({ agent }) => agent);
  const { name, robots } = await readForVerdicts(file, agents);
  const broken = brokenExpectations(robots, expectations);
  for (const expectation of contradictions(expectations)) note(describeContradiction(expectation));
  if (format === 'json') {
    await printLines([
      toJson(broken.map(({ url, agent, allowed, actual }) => ({ url, agent, expected: allowed, ...actual }))),
    ]);
    return broken.length > 0;
  }

  const failures = broken.map((expectation) => {
    const { allowed, line } = expectation.actual;
    const found = `${allowed ? 'allowed' : 'blocked'} (${decidedBy(robots, line)})`;
    const message = `${expectation.url} ${describeExpectation(expectation)}, but is ${found}`;
    return format === 'github'
      ? annotation('error', { file: name, line, title: 'Broken expectation' }, message)
      : `${printable(line ? `${name}:${line}` : name)}: ${styled('red', 'broken')}: ${printable(message)}`;
  });
  const held = formatNumber(expectations.length - broken.length);
  await printLines([...failures, `${held} of ${count(expectations.length, 'expectation')} held.`]);
  return broken.length > 0;
}

/** A test of nothing would pass for ever. */
function readSome(bytes: Uint8Array): Expectation[] {
  const expectations = readExpectations(readRobotsFile(bytes).text);
  if (expectations.length === 0) throw new InputError('It holds no expectations.');
  return expectations;
}
