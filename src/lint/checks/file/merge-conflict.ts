import { conflictsIn } from '../../../robots/foreign-syntax.ts';
import type { Check } from '../../toolkit/check.ts';

export const mergeConflict: Check = {
  code: 'merge-conflict',
  severity: 'error',
  explanation:
    'Git writes both versions into the file, between marker lines, when it cannot merge them. Keep one version and remove the markers.',
  source: 'https://git-scm.com/docs/git-merge#_how_conflicts_are_presented',
  *find({ robots }) {
    for (const markers of conflictsIn(robots)) {
      const message = 'A merge conflict was left here. Crawlers skip its markers and obey the rules of both versions.';
      yield { line: markers[0]!, span: 'record', message, foreign: markers, hasBranches: true };
    }
  },
};
