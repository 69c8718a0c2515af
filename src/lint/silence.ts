import { insertBefore, type TextEdit } from '../edit/text-edit.ts';
import type { Group } from '../robots/groups.ts';
import { IGNORE_MARKER, ignoredCodes } from '../robots/ignore-comments.ts';
import type { Line } from '../robots/lines.ts';
import type { Robots } from '../robots/parse.ts';
import type { Check } from './toolkit/check.ts';
import { LintedFile } from './toolkit/linted-file.ts';
import type { Problem } from './toolkit/problem.ts';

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

  for (const [line, codes] of ignoredCodes(file.robots)) {
    silence('file', codes);
    if (line) silence((line.lenientField === 'User-agent' && file.groupOf(line)) || line.number, codes);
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
  // For Yandex, a comment between two User-agent lines would end their run.
  const standsAlone = (line: Line): boolean => lines.length === 1 && line.lenientField !== 'User-agent';
  const targets = lines.map((line) => (standsAlone(line) ? line : (file.groupOf(line)?.agents[0] ?? line)));
  return [...new Set(targets)].map((line) => insertBefore(robots.text, line, [`# ${IGNORE_MARKER} ${problem.code}`]));
}
