import { spawnSync } from 'node:child_process';
import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { hasRealFiles, midSized, pathsFor } from './inputs.ts';
import { combined, iis, nginxJson, type LogLayout } from './log-layouts.ts';
import { generatedLog, variedLog } from './logs.ts';
import { figure, race, report, time } from './measure.ts';
import { robotsmith, stderrOf } from './programs.ts';

const BYTES = 2e9;
const AGENT =
  'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0 Safari/537.36';
const COUNT_LINES = `let lines = 0;
  require('readline').createInterface({ input: require('fs').createReadStream(process.argv[1]) }).on('line', () => lines++);`;

const LINES = 1_000_000;

export function run(scratch: string): void {
  const [log, robots] = [join(scratch, 'access.log'), join(scratch, 'robots.txt')];
  writeFileSync(robots, midSized.text);
  const raceGenerated = (title: string, robotShare: number, layout: LogLayout): void =>
    raceGoAccess(title, generatedLog(LINES, robotShare, layout), layout, log, robots);
  raceGenerated('a million lines, 30% robots', 0.3, combined);
  raceGenerated('a million lines, all robots', 1, combined);
  raceGoAccess(
    'a million lines gzipped, 30% robots',
    generatedLog(LINES, 0.3, combined),
    combined,
    `${log}.gz`,
    robots,
  );
  raceGenerated('a million lines of IIS, 30% robots', 0.3, iis);
  raceGenerated('a million lines of JSON, 30% robots', 0.3, nginxJson);
  for (const name of hasRealFiles ? ['wordpress', 'blog-2015'] : [])
    raceGoAccess(`a million lines from ${name}`, variedLog(name, LINES), combined, log, robots);
  checkHugeLog(log, robots);
}

function raceGoAccess(title: string, blocks: Iterable<string>, layout: LogLayout, log: string, robots: string): void {
  const isPacked = log.endsWith('.gz');
  for (const block of blocks) appendFileSync(log, isPacked ? gzipSync(block) : block);
  const hasGoAccess = !spawnSync('goaccess', ['--version']).error;
  const options = [...layout.goAccess, '--crawlers-only', '--no-global-config', '--no-progress', '-o', 'json'];
  // GoAccess cannot unpack, so `gzip` does that beside it.
  const command = isPacked ? 'gzip -dc "$0" | goaccess - "$@"' : 'goaccess "$0" "$@"';
  let peak = 0;
  const { ours, theirs } = race(
    {
      ours: () => (peak = Math.max(peak, robotsmith(['visitors', robots, log, '--format', 'json']).peak)),
      theirs: () => hasGoAccess && stderrOf('sh', ['-c', command, log, ...options]),
    },
    0,
    3,
  );
  rmSync(log);
  const rival = hasGoAccess ? `${figure(theirs / ours)}x GoAccess` : 'not compared, as GoAccess is not installed';
  const target = { text: '4x or more, under 300 MiB', isMet: theirs / ours >= 4 && peak < 300 };
  report(
    `visitors: ${title}`,
    `${figure(ours / 1000)} s, ${figure(peak)} MiB, ${rival}`,
    hasGoAccess ? target : undefined,
  );
}

/** A month of a modest site: memory must follow its 5,000 URLs, not its lines. */
function checkHugeLog(log: string, robots: string): void {
  const block = pathsFor(midSized, 5000)
    .map((path) => `192.0.2.1 - - [01/Dec/2026:10:00:00 +0000] "GET ${path} HTTP/1.1" 200 5120 "-" "${AGENT}"\n`)
    .join('');
  for (let written = 0; written < BYTES; written += block.length) appendFileSync(log, block);

  let [remarks, peak] = ['', 0];
  const ours = time(() => ({ remarks, peak } = robotsmith(['check', robots, '--urls', log])));
  const bare = time(() => stderrOf(process.execPath, ['-e', COUNT_LINES, log]));
  rmSync(log);
  if (!remarks.includes('5,000 URLs from')) throw new Error(remarks);
  report(
    'command: check a 2 GB log of 5,000 URLs',
    `${figure(ours / 1000)} s, ${figure(ours / bare)}x counting its lines, ${figure(peak)} MiB`,
    { text: 'under 200 MiB', isMet: peak < 200 },
  );
}
