import { insertBefore, type TextEdit } from '../edit/text-edit.ts';
import type { Group } from '../robots/groups.ts';
import type { Line } from '../robots/lines.ts';
import type { Robots } from '../robots/parse.ts';
import type { Check } from './toolkit/check.ts';
import { LintedFile } from './toolkit/linted-file.ts';
import type { Problem } from './toolkit/problem.ts';

const MARKER = 'robotsmith-ignore:';
const CODES = new RegExp(`${MARKER}[ \\t]*([\\w-]+(?:[ \\t]*,[ \\t]*[\\w-]+)*)`, 'i');

/**
 * Reads the `# robotsmith-ignore: code, code` comments. One covers the record on its line, or else the next record.
 * If that is a User-agent line, it covers the whole group.
 */
export function silencer(file: LintedFile): (check: Check, line: Line) => boolean {
  const codesByScope = new Map<Group | number | 'file', Set<string>>();

  function silence(scope: Group | number | 'file', codes: readonly string[]): void {
    const known = codesByScope.get(scope) ?? new Set();
    for (const code of codes) known.add(code);
    codesByScope.set(scope, known);
  }

  let waiting: string[] = [];
  for (const line of file.robots.readLines) {
    const listed = line.commentFrom < line.to && CODES.exec(file.text.slice(line.commentFrom, line.to))?.[1];
    if (listed) {
      const codes = listed.toLowerCase().split(/[ \t,]+/);
      silence('file', codes);
      for (const code of codes) waiting.push(code);
    }
    if (waiting.length === 0 || line.kind === 'blank' || line.kind === 'comment') continue;
    silence((line.lenientField === 'User-agent' && file.groupOf(line)) || line.number, waiting);
    waiting = [];
  }

  return ({ code, isAboutFile }, line) =>
    [isAboutFile ? ('file' as const) : line.number, file.groupOf(line)].some(
      (scope) => scope !== undefined && codesByScope.get(scope)?.has(code),
    );
}

/** Adds the comments that silence a problem: above its line or, for many alike, above each of their groups. */
export function silenceEdits(robots: Robots, problem: Problem): TextEdit[] {
  const file = new LintedFile(robots, {});
  const lines = [problem, ...problem.others].map(({ line }) => robots.readLines[line - 1]!);
  const targets = lines.length === 1 ? lines : lines.map((line) => file.groupOf(line)?.agents[0] ?? line);
  return [...new Set(targets)].map((line) => insertBefore(robots.text, line, [`# ${MARKER} ${problem.code}`]));
}
