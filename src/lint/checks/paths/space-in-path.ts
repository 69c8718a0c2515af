import { code, say } from '../../../base/message.ts';
import type { Check } from '../../toolkit/check.ts';
import { GOOGLE_PARSER } from '../../toolkit/sources.ts';
import { readingsOf } from './readings.ts';

export const spaceInPath: Check = {
  code: 'space-in-path',
  severity: 'warning',
  explanation: 'A crawler requests a space as `%20`, and Google does not encode the spaces in a rule before comparing.',
  source: GOOGLE_PARSER,
  isRootCause: true,
  *find(file) {
    for (const line of file.rules) {
      if (!/[ \t]/.test(line.value)) continue;
      const encoded = line.value.replace(/[ \t]/g, encodeURIComponent);
      const message =
        file.readerOf(line).dialect === 'google'
          ? say`${code(line.value)} never matches for ${file.readerOf(line).token}, which requests ${code(encoded)}.`
          : say`${code(line.value)} matches only if the crawler encodes the space in a rule, and not all do.`;
      yield { line, message, choices: readingsOf(file, line) };
    }
  },
};
