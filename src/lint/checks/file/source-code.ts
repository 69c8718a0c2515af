import { sourceCodeIn } from '../../../robots/foreign-syntax.ts';
import type { Check } from '../../toolkit/check.ts';
import { RFC } from '../../toolkit/sources.ts';

export const sourceCode: Check = {
  code: 'source-code',
  severity: 'error',
  explanation:
    'A file such as `app/robots.ts` is a program that writes the robots.txt. Crawlers see only what it writes, so check the built file or the live site.',
  source: RFC,
  *find({ robots }) {
    const line = sourceCodeIn(robots);
    if (!line) return;
    const message = 'This is source code, not a robots.txt. Check the built file instead.';
    yield { line, span: 'record', message, foreign: robots.readLines, hasBranches: true };
  },
};
