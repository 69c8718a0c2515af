import { parse, type Robots } from '../../robots/parse.ts';
import type { CheckedEdit } from '../attempt.ts';
import { applyEdits } from '../text-edit.ts';

/** Runs an edit on a file written on one line: `|` ends a line and `UA` is `User-agent`. The result is written alike. */
export function edited(file: string, edit: (robots: Robots) => CheckedEdit) {
  const text = file.replaceAll('|', '\n').replaceAll('UA:', 'User-agent:');
  const { edits, summary } = edit(parse(text));
  return { file: applyEdits(text, edits).replaceAll('\n', '|').replaceAll('User-agent:', 'UA:'), summary };
}
