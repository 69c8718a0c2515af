import type { Check } from '../../toolkit/check.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';

export const httpStatus: Check = {
  code: 'http-status',
  severity: 'error',
  explanation:
    'After a server error Google waits 12 hours, then goes by its last good copy for up to 30 days. Answer with 200, or with 404 if the site has no rules.',
  source: GOOGLE_SPEC,
  isAboutFile: true,
  *find({ firstLine: line, context: { httpStatus: status } }) {
    if (!status) return;
    const answer =
      status === 'timeout' ? 'The request for robots.txt timed out' : `The site answered ${status} for robots.txt`;
    if (status === 'timeout' || status === 429 || status >= 500) {
      yield { line, span: 'record', message: `${answer}. If that happens to Googlebot, it stops crawling the site.` };
    } else if (status === 401 || status === 403) {
      const message = `${answer}. If that happens to Googlebot, it takes the site to have no rules and may crawl everything.`;
      yield { line, span: 'record', severity: 'warning', message };
    }
  },
};
