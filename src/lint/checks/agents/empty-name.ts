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
  const edits = [
    { from: line.keyFrom, to: line.commentFrom, insert: line.commentFrom < line.to ? `${FOR_ALL} ` : FOR_ALL },
    ...(next && isMovedStar(file, next) ? [removeLine(file.text, next)] : []),
  ];
  return {
    line,
    severity: agents.length === 1 && rules.some(({ value }) => value !== '') ? 'error' : 'warning',
    message: 'This line names no crawler, and Googlebot does not take it to mean everyone. For that, write `*`.',
    choices: [{ action: action('address-everyone', say`Write ${code(FOR_ALL)}`), edits, intent: forNames(['*']) }],
  };
}

export function isMovedStar({ robots }: LintedFile, line: Line): boolean {
  const above = robots.readLines[line.number - 2];
  return line.kind === 'invalid' && line.key === '*' && above?.lenientField === 'User-agent' && above.value === '';
}
