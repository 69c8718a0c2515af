import { ANY_PATH } from '../../../analysis/witness/witness.ts';
import { groupBy } from '../../../base/group-by.ts';
import { subjectOf } from '../../../crawlers/names.ts';
import { action, type Check } from '../../toolkit/check.ts';
import { withoutRules } from '../../toolkit/remedies.ts';
import { mainAgents, searchAgents } from '../../toolkit/shut-out.ts';
import { siteBlockOf } from '../../toolkit/site-blocks.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';

export const blocksSite: Check = {
  code: 'blocks-site',
  severity: 'error',
  explanation:
    'Pages that cannot be crawled drop out of search, or stay as bare links. This is often a staging file that went live. If the site really is private, put it behind a login: robots.txt keeps nobody out.',
  source: GOOGLE_SPEC,
  *find(file) {
    const shutOut = groupBy(
      searchAgents.filter((agent) => siteBlockOf(file, agent)),
      (agent) => file.groupOf(siteBlockOf(file, agent)!),
    );
    for (const agents of shutOut.values()) {
      const main = agents.filter((agent) => mainAgents.includes(agent));
      const total = file.rulesOf(agents[0]!).rules.filter((rule) => !rule.allowed && rule.matches(ANY_PATH));
      yield {
        line: siteBlockOf(file, agents[0]!)!,
        span: 'record',
        severity: main.length > 0 ? 'error' : 'note',
        message: `${subjectOf(main.length > 0 ? main : agents)} may not crawl any page.`,
        choices: [
          withoutRules(
            file,
            total.map(({ line }) => line),
            action('allow-crawling', 'Allow crawling'),
          ),
        ],
      };
    }
  },
};
