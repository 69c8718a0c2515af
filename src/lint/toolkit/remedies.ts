import { code, say } from '../../base/message.ts';
import { jointIntent, NO_CHANGE, type Intent } from '../../edit/intent.ts';
import {
  applyEdits,
  insertAfter,
  recordLike,
  removeLine,
  replaceKey,
  replaceValue,
  type TextEdit,
} from '../../edit/text-edit.ts';
import { removeWhereItStands } from '../../edit/write-groups.ts';
import { isRule, type Field } from '../../robots/fields.ts';
import type { Group } from '../../robots/groups.ts';
import { scanLines, type Line } from '../../robots/lines.ts';
import type { Rule } from '../../robots/rule.ts';
import type { Action, Remedy } from './check.ts';
import { forGroup, forNames, onPaths } from './intents.ts';
import type { LintedFile } from './linted-file.ts';

export const REMOVE_RULE: Action = { id: 'remove-rule', label: 'Remove the rule' };

const FILE_WIDE = new Set<Field | null>(['Sitemap', 'Host', 'Clean-param']);

/** The intent of writing or removing these values under the line's key. */
function intentOfValues(file: LintedFile, line: Line, values: readonly string[]): Intent {
  if (isRule(line.lenientField)) return onPaths(file, line, values);
  return line.lenientField === 'User-agent' ? forNames(values) : NO_CHANGE;
}

/** Gives the line the first value, and each further value a line of its own. */
export function withValues(file: LintedFile, line: Line, action: Action, values: readonly string[]): Remedy {
  const [first = '', ...rest] = values;
  const edits = [replaceValue(line, first)];
  const intent = intentOfValues(file, line, [line.value, ...values]);
  if (rest.length === 0) return { action, title: say`Use ${code(first)}`, edits, intent };
  return { action, edits: [...edits, ...withLinesLike(file, line, action, rest).edits], intent };
}

/** Adds a line with the same key below it, for each value. */
export function withLinesLike(file: LintedFile, line: Line, action: Action, values: readonly string[]): Remedy {
  const added = values.map((value) => recordLike(file.text, line, line.lenientField!, value));
  const title = values.length === 1 ? say`Add ${code(values[0]!)}` : action.label;
  return { action, title, edits: [insertAfter(file.text, line, added)], intent: intentOfValues(file, line, values) };
}

/**
 * Removes a rule. If that could leave its group without one, given the others that may go with it, the rule is
 * emptied instead: a group without rules runs on into the next.
 */
export function withoutRule(
  file: LintedFile,
  line: Line,
  action: Action,
  mayGoToo: (other: Line) => boolean = () => false,
): Remedy {
  const rules = file.groupOf(line)?.rules;
  const isNeeded = rules?.[0]?.number === line.number && rules.slice(1).every(mayGoToo);
  const intent = onPaths(file, line, [line.value]);
  if (!isNeeded) return { action, edits: [removeLine(file.text, line)], intent };
  const empty = recordLike(file.text, line, 'Disallow', '') + (line.commentFrom < line.to ? ' ' : '');
  return { action, edits: [{ from: line.from, to: line.commentFrom, insert: empty }], intent };
}

export function withoutRules(file: LintedFile, lines: readonly Line[], action: Action): Remedy {
  const going = new Set(lines.map(({ number }) => number));
  const isGoing = ({ number }: Line): boolean => going.has(number);
  const each = [...new Set(lines)].map((line) => withoutRule(file, line, action, isGoing));
  return {
    action,
    edits: each.flatMap(({ edits }) => edits),
    intent: jointIntent(each.flatMap(({ intent }) => intent)),
  };
}

/** Means to change no verdict, except for the crawlers whose User-agent lines go. */
export function withoutLines(
  file: LintedFile,
  lines: readonly Line[],
  action: Action = { id: 'remove-line', label: 'Remove the line' },
): Remedy {
  const names = lines.filter(({ lenientField }) => lenientField === 'User-agent').map(({ value }) => value);
  const edits = lines.flatMap((line) =>
    lines.length > 1 ? removeLine(file.text, line) : removeWhereItStands(file.robots, line),
  );
  return { action, edits, intent: names.length > 0 ? forNames(names) : NO_CHANGE };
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

/** Adds a group for `token` after one that has rules. */
export function withGroupAfter(
  file: LintedFile,
  group: Group,
  action: Action,
  token: string,
  lines: readonly string[],
): Remedy {
  return { action, edits: [insertAfter(file.text, linesOf(group).at(-1)!, ['', ...lines])], intent: forNames([token]) };
}

/** Adds an Allow for a pattern below the rule that blocks it, made long enough to win. */
export function withException(file: LintedFile, blocker: Rule, pattern: string, action: Action): Remedy {
  const value = pattern.length < blocker.length ? pattern.replace(/\$$/, '').padEnd(blocker.length, '*') : pattern;
  const allow = recordLike(file.text, blocker.line, 'Allow', value);
  return {
    action,
    title: say`Allow ${code(value)}`,
    edits: [insertAfter(file.text, blocker.line, [allow])],
    intent: onPaths(file, blocker.line, [value]),
  };
}

export function lineText(file: LintedFile, line: Line): string {
  return file.text.slice(line.from, line.to);
}

export function withPrefix(line: Line, prefix: string, action: Action, intent: Remedy['intent'] = NO_CHANGE): Remedy {
  return { action, edits: [{ from: line.keyFrom, to: line.keyFrom, insert: prefix }], intent };
}

export function asComment(line: Line): Remedy {
  return withPrefix(line, '# ', { id: 'make-comment', label: 'Make it a comment' });
}

/** For edits that turn a line into other records, which may close its group or open another. */
export function withNewRecords(file: LintedFile, line: Line, action: Action, edits: readonly TextEdit[]): Remedy {
  const inLine = edits.map(({ from, to, insert }) => ({ from: from - line.from, to: to - line.from, insert }));
  const records = [line, ...scanLines(applyEdits(lineText(file, line), inLine))];
  // Google reads a value only up to a NUL.
  const valuesOf = (lines: Line[]): string[] => lines.flatMap(({ value }) => [value, value.split('\0', 1)[0]!]);
  // A rule that every crawler already reads has closed its run of User-agent lines, and stays in its group.
  const intent = records.every(({ field }) => isRule(field))
    ? onPaths(file, line, valuesOf(records))
    : forGroup(file, line, valuesOf(records.filter(({ lenientField }) => lenientField === 'User-agent')));
  return { action, edits, intent };
}

/** Writes another key in place of the line's. */
export function withKey(file: LintedFile, line: Line, field: Field, action: Action): Remedy {
  return { ...withNewRecords(file, line, action, [replaceKey(line, field)]), title: say`Write ${code(field)}` };
}
