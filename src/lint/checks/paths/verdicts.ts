import type { Line } from '../../../robots/lines.ts';
import { normalisePath } from '../../../url/request-path.ts';
import type { LintedFile } from '../../toolkit/linted-file.ts';

/** A path that a value such as `/*.pdf$` stands for. */
export function sampleOf(value: string): string {
  return normalisePath(value.replace(/\*?\$?$/, '').replace(/\*+/g, 'page'));
}

/** The line that keeps the reader of `line` from a path, if any. */
export function blockerOf(file: LintedFile, line: Line, path: string): number | undefined {
  const rule = file.rulesAround(line)?.decide(path);
  return rule?.allowed === false ? rule.line.number : undefined;
}
