import { code, say } from '../../../base/message.ts';
import { action, type Check } from '../../toolkit/check.ts';
import { googlebot } from '../../toolkit/linted-file.ts';
import { urlsOf } from '../../toolkit/phrases.ts';
import { withLinesLike } from '../../toolkit/remedies.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';

const LOCALE = /^\/[a-z]{2}(?:[-_][a-z]{2,4})?(?=\/.)/i;

export const localeNotCovered: Check = {
  code: 'locale-not-covered',
  severity: 'note',
  explanation: 'A rule is matched from the start of the path, so it misses the same page under a language folder.',
  source: GOOGLE_SPEC,
  watch(file) {
    const ruleSet = file.rulesOf(googlebot);
    return ({ path, blocker }) => {
      const locale = blocker ? null : LOCALE.exec(path);
      const rule = locale && ruleSet.decide(path.slice(locale[0].length));
      return rule && !rule.allowed && rule.prefix.length > 1 ? rule : null;
    };
  },
  *find(file, sightings) {
    for (const sighting of sightings) {
      const { line } = sighting.rule;
      yield {
        line,
        message: say`${code(line.value)} misses language folders, so Googlebot may crawl ${urlsOf(sighting)}.`,
        choices: [
          withLinesLike(file, line, action('cover-language-folders', 'Cover language folders too'), [
            `/*${line.value}`,
          ]),
        ],
      };
    }
  },
};
