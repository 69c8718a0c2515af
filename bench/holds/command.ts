import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSite } from '../audit.ts';
import { midSized } from '../inputs.ts';
import { figure, ms, report, time } from '../measure.ts';
import { robotsmith } from '../programs.ts';
import { expectationsFor, files, sizeOf } from './file.ts';
import { SIZES, writeLists } from './lists.ts';
import type { Scene } from './visit.ts';

function timeCommand(work: string, ...args: string[]): void {
  let peak = 0;
  const taken = time(() => ({ peak } = robotsmith(args)));
  report(`command: ${work}`, `${ms(taken)}, ${figure(peak)} MiB`);
}

/** The same features, where the command has them. */
export const command: Scene = (scratch) => {
  const [robots, pins] = [join(scratch, 'robots.txt'), join(scratch, 'pins.txt')];
  for (const sample of files) {
    writeFileSync(robots, sample.text);
    writeFileSync(pins, expectationsFor(sample));
    timeCommand(`test policies, ${sizeOf(sample)}`, 'test', robots, pins);
  }
  writeFileSync(robots, midSized.text);
  for (const size of SIZES) {
    const [, log] = writeLists(scratch, size);
    for (const by of ['crawler', 'folder', 'parameter'])
      timeCommand(`visitors by ${by}, ${figure(size)} URLs`, 'visitors', robots, log, '--by', by);
  }
  for (const size of [500, 5000]) {
    const folder = join(scratch, `site-${size}`);
    buildSite(folder, size, 40);
    timeCommand(`audit, ${figure(size)} pages`, 'audit', folder);
  }
};
