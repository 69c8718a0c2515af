import { code, say } from '../../../base/message.ts';
import { action, type Check } from '../../toolkit/check.ts';
import { urlsOf } from '../../toolkit/phrases.ts';
import { withValues } from '../../toolkit/remedies.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';

const ENDS_IN_A_WORD = /^\/[^*?]*[a-z\d]$/i;

export const prefixOverreach: Check = {
  code: 'prefix-overreach',
  severity: 'warning',
  explanation:
    'A rule matches every URL that starts with it, even in the middle of a word. Three rules, ending in `$`, `/` and `?`, match just the page and what is under it.',
  source: GOOGLE_SPEC,
  watch:
    () =>
    ({ path, blocker }) =>
      blocker && /[\w-]/.test(path.charAt(blocker.length)) && ENDS_IN_A_WORD.test(blocker.pattern) ? blocker : null,
  *find(file, sightings) {
    for (const sighting of sightings) {
      const { line } = sighting.rule;
      const exact = ['$', '/', '?'].map((ending) => line.value + ending);
      yield {
        line,
        message: say`${code(line.value)} also keeps Googlebot from ${urlsOf(sighting)}.`,
        choices: [withValues(file, line, action('match-whole-name', 'Match the whole name only'), exact)],
      };
    }
  },
};
