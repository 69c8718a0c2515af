import { code, say } from '../../base/message.ts';
import { insertAfter, recordLike, removeLine, replaceValue } from '../../edit/text-edit.ts';
import type { Field } from '../../robots/fields.ts';
import type { Group } from '../../robots/groups.ts';
import type { Line } from '../../robots/lines.ts';
import type { Rule } from '../../robots/rule.ts';
import type { Action, Remedy } from './check.ts';
import type { LintedFile } from './linted-file.ts';

const FILE_WIDE = new Set<Field | null>(['Sitemap', 'Host', 'Clean-param']);

/** Gives the line the first value, and each further value a line of its own. */
export function withValues(file: LintedFile, line: Line, action: Action, values: readonly string[]): Remedy {
  const [first = '', ...rest] = values;
  const edits = [replaceValue(line, first)];
  if (rest.length === 0) return { action, title: say`Use ${code(first)}`, edits };
  return { action, edits: [...edits, ...withTwins(file, line, action, rest).edits] };
}

/** Adds lines like this one below it. */
export function withTwins(file: LintedFile, line: Line, action: Action, values: readonly string[]): Remedy {
  const twins = values.map((value) => recordLike(file.text, line, line.lenientField!, value));
  const title = values.length === 1 ? say`Add ${code(values[0]!)}` : action.label;
  return { action, title, edits: [insertAfter(file.text, line, twins)] };
}

/**
 * Removes a rule. If that could leave its group without one, given the others that may go with it, the rule is
 * emptied instead: a group without rules runs on into the next.
 */
export function withoutRule(
  file: LintedFile,
  line: Line,
  action: Action = { id: 'remove-rule', label: 'Remove the rule' },
  mayGoToo: (other: Line) => boolean = () => false,
): Remedy {
  const rules = file.groupOf(line)?.rules;
  const isNeeded = rules?.[0]?.number === line.number && rules.slice(1).every(mayGoToo);
  if (!isNeeded) return { action, edits: [removeLine(file.text, line)] };
  const empty = recordLike(file.text, line, 'Disallow', '') + (line.commentFrom < line.to ? ' ' : '');
  return { action, edits: [{ from: line.from, to: line.commentFrom, insert: empty }] };
}

export function withoutRules(file: LintedFile, lines: readonly Line[], action: Action): Remedy {
  const going = new Set(lines.map(({ number }) => number));
  const isGoing = ({ number }: Line): boolean => going.has(number);
  return { action, edits: [...new Set(lines)].flatMap((line) => withoutRule(file, line, action, isGoing).edits) };
}

export function withoutLines(
  file: LintedFile,
  lines: readonly Line[],
  action: Action = { id: 'remove-line', label: 'Remove the line' },
): Remedy {
  return { action, edits: lines.map((line) => removeLine(file.text, line)) };
}

/** A group's lines, less the records that speak for the whole file. */
export function linesOf({ agents, rules, others }: Group): Line[] {
  const own = others.filter(({ lenientField }) => !FILE_WIDE.has(lenientField));
  return [...agents, ...rules, ...own].sort((a, b) => a.number - b.number);
}

/** Takes a crawler out of its group, and the group out of the file if it names no other. */
export function withoutAgent(file: LintedFile, line: Line, action: Action): Remedy {
  const group = file.groupOf(line)!;
  return withoutLines(file, group.agents.length > 1 ? [line] : linesOf(group), action);
}

/** Adds a group after one that has rules. */
export function withGroupAfter(file: LintedFile, group: Group, action: Action, lines: readonly string[]): Remedy {
  return { action, edits: [insertAfter(file.text, linesOf(group).at(-1)!, ['', ...lines])] };
}

/** Adds an Allow for a pattern below the rule that blocks it, made long enough to win. */
export function withException(file: LintedFile, blocker: Rule, pattern: string, action: Action): Remedy {
  const value = pattern.length < blocker.length ? pattern.replace(/\$$/, '').padEnd(blocker.length, '*') : pattern;
  const allow = recordLike(file.text, blocker.line, 'Allow', value);
  return { action, title: say`Allow ${code(value)}`, edits: [insertAfter(file.text, blocker.line, [allow])] };
}

export function lineText(file: LintedFile, line: Line): string {
  return file.text.slice(line.from, line.to);
}

export function withPrefix(line: Line, prefix: string, action: Action): Remedy {
  return { action, edits: [{ from: line.keyFrom, to: line.keyFrom, insert: prefix }] };
}
