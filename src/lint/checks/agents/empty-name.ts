import { code, say } from '../../../base/message.ts';
import { removeLine } from '../../../edit/text-edit.ts';
import type { Line } from '../../../robots/lines.ts';
import { action, type Mistake } from '../../toolkit/check.ts';
import { forNames } from '../../toolkit/intents.ts';
import type { LintedFile } from '../../toolkit/linted-file.ts';

const FOR_ALL = 'User-agent: *';

/** Markdown takes a star for a bullet or for italics, so it is lost or moves to the next line. */
export function withoutName(file: LintedFile, line: Line): Mistake {
  const { agents, rules } = file.groupOf(line)!;
  const next = file.robots.readLines[line.number];
  const hasMoved = next !== undefined && isMovedStar(file, next);
  const message = 'This line names no crawler, and Googlebot does not take it to mean everyone.';
  // Beside another name, or a group for all, it is a leftover rather than a lost star.
  if (!hasMoved && (agents.length > 1 || file.lineNaming('*'))) return { line, message };
  const edits = [
    { from: line.keyFrom, to: line.commentFrom, insert: line.commentFrom < line.to ? `${FOR_ALL} ` : FOR_ALL },
    ...(hasMoved ? [removeLine(file.text, next)] : []),
  ];
  return {
    line,
    severity: rules.some(({ value }) => value !== '') ? 'error' : 'warning',
    message: say`${message} For that, write ${code('*')}.`,
    choices: [{ action: action('address-everyone', say`Write ${code(FOR_ALL)}`), edits, intent: forNames(['*']) }],
  };
}

export function isMovedStar({ robots }: LintedFile, line: Line): boolean {
  const above = robots.readLines[line.number - 2];
  return line.kind === 'invalid' && line.key === '*' && above?.lenientField === 'User-agent' && above.value === '';
}
