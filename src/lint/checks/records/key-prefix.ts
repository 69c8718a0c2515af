import { code, say } from '../../../base/message.ts';
import { isRule } from '../../../robots/fields.ts';
import { action, type Check } from '../../toolkit/check.ts';
import { withKey, withoutRule } from '../../toolkit/remedies.ts';
import { siteBlockFrom } from '../../toolkit/site-blocks.ts';
import { GOOGLE_PARSER } from '../../toolkit/sources.ts';

export const keyPrefix: Check = {
  code: 'key-prefix',
  severity: 'error',
  explanation:
    'Google looks only at how a key starts. An invented key such as `DisallowAITraining` is an ordinary Disallow to it, and nothing to other crawlers.',
  source: GOOGLE_PARSER,
  isRootCause: true,
  *find(file) {
    for (const line of file.lines) {
      const field = line.lenientField;
      if (line.field || !isRule(field) || !/^(?:dis)?allow(?:\S|\s+[a-z][a-z -]*$)/i.test(line.key)) continue;
      if (isMissingColon(line.key)) continue;
      const { outcome, explains } = siteBlockFrom(file, ({ number }) => number === line.number);
      yield {
        line,
        span: 'key',
        message: say`Google reads ${code(line.key)} as ${code(field)}, and other crawlers skip the line.${outcome}`,
        choices: [
          withoutRule(file, line, action('remove-line', 'Remove the line'), (other) => !other.field),
          withKey(file, line, field, action(`write-${field}`, say`Write ${code(field)}`)),
        ],
        explains,
      };
    }
  },
};

/** `Disallow; /a` and `Disallow https://…` have the right key and the wrong separator. */
function isMissingColon(key: string): boolean {
  return /^(?:dis)?allow(?:[;=.,：]|\s+https?)$/i.test(key);
}
