import { say } from '../../../base/message.ts';
import type { Check } from '../../toolkit/check.ts';
import { urlsOf } from '../../toolkit/phrases.ts';
import { unblocking } from './unblocking.ts';

const NOT_MODIFIED = 304;

export const blocksRedirect: Check = {
  code: 'blocks-redirect',
  severity: 'warning',
  explanation:
    'A crawler that may not fetch an old URL never learns of the new one, so the old URL’s standing is not passed on.',
  source: 'https://github.com/status-im/status-web/pull/1277',
  watch:
    () =>
    ({ blocker, status }) =>
      status >= 300 && status < 400 && status !== NOT_MODIFIED ? blocker : null,
  *find(file, sightings) {
    for (const sighting of sightings) {
      const message = say`This rule keeps Googlebot from following the redirect at ${urlsOf(sighting)}.`;
      yield { line: sighting.rule.line, message, choices: unblocking(file, sighting) };
    }
  },
};
