import { say } from '../../../base/message.ts';
import type { Check } from '../../toolkit/check.ts';
import { urlsOf } from '../../toolkit/phrases.ts';
import { unblocking } from './unblocking.ts';

/** A temporary redirect, as to a login form, passes nothing on. */
const MOVED_FOR_GOOD = new Set([301, 308]);
const BEHIND_LOGIN = /\b(?:admin(?:istrator)?|log-?(?:in|out)|sign-?(?:in|out)|account|dashboard|cart|checkout)\b/i;

export const blocksRedirect: Check = {
  code: 'blocks-redirect',
  severity: 'warning',
  explanation:
    'A crawler that may not fetch an old URL never learns of the new one, so the old URL’s standing is not passed on.',
  source: 'https://developers.google.com/search/docs/crawling-indexing/301-redirects',
  watch:
    () =>
    ({ blocker, status }) =>
      blocker && MOVED_FOR_GOOD.has(status) && !BEHIND_LOGIN.test(blocker.pattern) ? blocker : null,
  *find(file, sightings) {
    for (const sighting of sightings) {
      const message = say`This rule keeps Googlebot from following the redirect at ${urlsOf(sighting)}.`;
      yield { line: sighting.rule.line, message, choices: unblocking(file, sighting) };
    }
  },
};
