import { code, say } from '../../../base/message.ts';
import { nameOf } from '../../../crawlers/names.ts';
import { action, type Check } from '../../toolkit/check.ts';
import { pathOf } from '../../toolkit/phrases.ts';
import { withTwins } from '../../toolkit/remedies.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';
import { blockerOf, sampleOf } from './verdicts.ts';

export const paramFirstOnly: Check = {
  code: 'param-first-only',
  severity: 'warning',
  explanation: 'Only the first parameter of a URL follows `?`. The others follow `&`, and need a rule of their own.',
  source: GOOGLE_SPEC,
  *find(file) {
    for (const line of file.rules) {
      const at = line.lenientField === 'Disallow' ? line.value.search(/\*\?\w[^?&]*$/) : -1;
      if (at < 0) continue;
      const [start, parameter] = [line.value.slice(0, at + 1), line.value.slice(at + 2)];
      const second = sampleOf(`${start}?a=1&${parameter}`);
      // A twin would be no use against a longer Allow.
      const decider = file.rulesAround(line)?.decide(second);
      if (decider && (!decider.allowed || decider.length >= line.value.length)) continue;
      if (blockerOf(file, line, sampleOf(line.value)) === undefined) continue;
      yield {
        line,
        message: say`${code(line.value)} matches only the first parameter, so ${nameOf(file.readerOf(line))} may still crawl ${pathOf(second)}.`,
        fix: withTwins(file, line, action('cover-later-parameters', 'Cover later parameters too'), [
          `${start}&${parameter}`,
        ]),
      };
    }
  },
};
