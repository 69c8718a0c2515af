import { code } from '../../../base/wording.ts';
import type { Check } from '../../toolkit/check.ts';
import { withPrefix } from '../../toolkit/remedies.ts';
import { RFC } from '../../toolkit/sources.ts';
import { hasKey } from './unknown-key.ts';

export const invalidLine: Check = {
  code: 'invalid-line',
  severity: 'warning',
  explanation: 'A line is a key, a colon and a value, or a comment that starts with `#`.',
  source: RFC,
  *find(file) {
    for (const line of file.records(null)) {
      if (hasKey(line)) continue;
      const text = file.text.slice(line.keyFrom, line.valueFrom + line.value.length);
      yield {
        line,
        span: 'record',
        message: `Googlebot skips ${code(text)}, which is neither a record nor a comment.`,
        choices: [
          /^\/[^\s/*]\S*$/.test(text) && withPrefix(line, 'Disallow: ', 'Disallow this path'),
          /^https?:\/\/\S+$/i.test(text) && withPrefix(line, 'Sitemap: ', 'List it as a sitemap'),
          withPrefix(line, '# ', 'Make it a comment'),
        ],
      };
    }
  },
};
