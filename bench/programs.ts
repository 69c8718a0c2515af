import { spawnSync } from 'node:child_process';

/** Linux's own record of the peak. Node's `maxRSS` starts at the size of the parent, which is the benchmark. */
const PRINT_PEAK = `data:text/javascript,import { readFileSync } from 'node:fs';
  process.on('exit', () => console.error(readFileSync('/proc/self/status', 'utf8').match(/VmHWM:\\D+(\\d+)/)[1]))`;

/** Gives what the program wrote to standard error. Throws if it exits with more than `worstStatus`. */
export function stderrOf(program: string, args: readonly string[], worstStatus = 0): string {
  const { stderr, error, status } = spawnSync(program, args, { stdio: ['ignore', 'ignore', 'pipe'], encoding: 'utf8' });
  if (error || status === null || status > worstStatus) throw error ?? new Error(stderr);
  return stderr;
}

/** The command exits with 1 where it finds something. */
export const node = (...args: string[]): string => stderrOf(process.execPath, args, 1);

/** Runs the built command, and gives its remarks and its peak memory in MiB. That is NaN except on Linux. */
export function robotsmith(args: readonly string[], worstStatus = 1): { remarks: string; peak: number } {
  const isLinux = process.platform === 'linux';
  const options = isLinux ? ['--import', PRINT_PEAK] : [];
  const remarks = stderrOf(process.execPath, [...options, 'lib/cli.js', ...args], worstStatus);
  return { remarks, peak: isLinux ? Number(remarks.trim().split('\n').at(-1)) / 1024 : NaN };
}
