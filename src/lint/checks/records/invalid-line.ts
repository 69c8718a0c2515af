import { code, say } from '../../../base/message.ts';
import { action, type Check } from '../../toolkit/check.ts';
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
        message: say`Googlebot skips ${code(text)}, which is neither a record nor a comment.`,
        choices: [
          /^\/[^\s/*]\S*$/.test(text) && withPrefix(line, 'Disallow: ', action('disallow-path', 'Disallow this path')),
          /^https?:\/\/\S+$/i.test(text) &&
            withPrefix(line, 'Sitemap: ', action('list-sitemap', 'List it as a sitemap')),
          withPrefix(line, '# ', action('make-comment', 'Make it a comment')),
        ],
      };
    }
  },
};
