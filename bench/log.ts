import { spawnSync } from 'node:child_process';
import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { midSized, pathsFor } from './inputs.ts';
import { figure, report, time } from './measure.ts';

const BYTES = 2e9;
const AGENT =
  'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0 Safari/537.36';
const PRINT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const COUNT_LINES = `let lines = 0;
  require('readline').createInterface({ input: require('fs').createReadStream(process.argv[1]) }).on('line', () => lines++);`;

/** A month of a modest site: memory must follow its 5,000 URLs, not its lines. */
export function run(scratch: string): void {
  const [log, robots] = [join(scratch, 'access.log'), join(scratch, 'robots.txt')];
  const block = pathsFor(midSized, 5000)
    .map((path) => `192.0.2.1 - - [01/Dec/2026:10:00:00 +0000] "GET ${path} HTTP/1.1" 200 5120 "-" "${AGENT}"\n`)
    .join('');
  writeFileSync(robots, midSized.text);
  for (let written = 0; written < BYTES; written += block.length) appendFileSync(log, block);

  let remarks = '';
  const node = (...args: string[]): string =>
    spawnSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe'], encoding: 'utf8' }).stderr;
  const ours = time(() => (remarks = node('--import', PRINT_PEAK, 'lib/cli.js', 'check', robots, '--urls', log)));
  const bare = time(() => node('-e', COUNT_LINES, log));
  rmSync(log);
  if (!remarks.includes('5,000 URLs from')) throw new Error(remarks);
  const peak = Number(remarks.trim().split('\n').at(-1)) / 1024;
  report(
    'command: check a 2 GB log of 5,000 URLs',
    `${figure(ours / 1000)} s, ${figure(ours / bare)}x counting its lines, ${figure(peak)} MiB`,
    { text: 'under 200 MiB', isMet: peak < 200 },
  );
}
