import { diff } from '@codemirror/merge';
import { compareFiles } from '../../../analysis/compare-files.ts';
import type { TextEdit } from '../../../edit/text-edit.ts';
import { tidy } from '../../../edit/tidy.ts';
import { fixAll } from '../../../lint/fix-all.ts';
import { parse } from '../../../robots/parse.ts';
import { serveJob } from '../../model/jobs/serve.ts';
import type { Rewrite, RewriteInput } from './rewrite.ts';

serveJob(({ task, text, context }: RewriteInput): Rewrite => {
  const robots = parse(text);
  if (task === 'tidy') {
    const { text: tidied, ...counts } = tidy(robots);
    return { task, edits: editsBetween(text, tidied), ...counts };
  }
  const { text: fixed, ...report } = fixAll(robots, context);
  return { task, edits: editsBetween(text, fixed), changes: compareFiles(robots, parse(fixed)), ...report };
});

/** Small edits keep the cursor in place and light up only what changed. */
function editsBetween(before: string, after: string): TextEdit[] {
  return diff(before, after, { timeout: 300 }).map(({ fromA, toA, fromB, toB }) => ({
    from: fromA,
    to: toA,
    insert: after.slice(fromB, toB),
  }));
}
