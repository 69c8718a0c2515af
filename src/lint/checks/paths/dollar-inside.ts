import { nameOf } from '../../../crawlers/names.ts';
import { action, type Check } from '../../toolkit/check.ts';
import { withValues } from '../../toolkit/remedies.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';

export const dollarInside: Check = {
  code: 'dollar-inside',
  severity: 'warning',
  explanation:
    '`$` marks the end of the URL only as the last character of a rule. Lighthouse rejects it anywhere else; the standard writes a real dollar sign as `%24`.',
  source: GOOGLE_SPEC,
  *find(file) {
    for (const line of file.rules) {
      const at = line.value.indexOf('$');
      if (at < 0 || at === line.value.length - 1) continue;
      const moved = `${line.value.replace(/\$\*+$/, '').replaceAll('$', '')}$`;
      yield {
        line,
        span: [line.valueFrom + at, line.valueFrom + at + 1],
        message: `This \`$\` does not end the rule, so ${nameOf(file.readerOf(line))} will look for a dollar sign in the URL.`,
        choices: [
          withValues(file, line, action('move-end', 'Move it to the end'), [moved]),
          withValues(file, line, action('write-24', 'Write `%24`'), [line.value.replace(/\$(?!$)/g, '%24')]),
        ],
      };
    }
  },
};
