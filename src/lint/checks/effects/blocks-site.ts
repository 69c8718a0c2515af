import { ANY_PATH } from '../../../analysis/witness/witness.ts';
import { groupBy } from '../../../base/group-by.ts';
import { subjectOf } from '../../../crawlers/names.ts';
import type { Line } from '../../../robots/lines.ts';
import { action, type Check, type Remedy } from '../../toolkit/check.ts';
import { forGroup } from '../../toolkit/intents.ts';
import type { LintedFile } from '../../toolkit/linted-file.ts';
import { lineText, withoutRules } from '../../toolkit/remedies.ts';
import { mainAgents, searchAgents } from '../../toolkit/shut-out.ts';
import { siteBlockOf } from '../../toolkit/site-blocks.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';

const AGENT_IN_COMMENT = /^([# \t]+)user-agent[ \t]*:[ \t]*([\w.-]+)[ \t]*$/i;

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
      const line = siteBlockOf(file, agents[0]!)!;
      const blocked = `${subjectOf(main.length > 0 ? main : agents)} may not crawl any page.`;
      const comment = agentInCommentAbove(file, line);
      yield {
        line,
        span: 'record',
        severity: main.length > 0 ? 'error' : 'note',
        message: comment
          ? `${blocked} The User-agent line above is a comment, so this rule belongs to the group before it.`
          : blocked,
        choices: [
          comment && restored(file, comment, line),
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

/** The User-agent line just above a rule, if it was switched off and the rule left on. */
function agentInCommentAbove(file: LintedFile, rule: Line): Line | undefined {
  const above = file.robots.readLines[rule.number - 2];
  const hasOwnGroup = file.groupOf(rule)?.rules[0]?.number === rule.number;
  return above?.kind === 'comment' && !hasOwnGroup && AGENT_IN_COMMENT.test(lineText(file, above)) ? above : undefined;
}

function restored(file: LintedFile, comment: Line, rule: Line): Remedy {
  const [, hashes = '', name = ''] = AGENT_IN_COMMENT.exec(lineText(file, comment))!;
  return {
    action: action('restore-agent', 'Restore the User-agent line'),
    edits: [{ from: comment.from, to: comment.from + hashes.length, insert: '' }],
    intent: forGroup(file, rule, [name]),
  };
}
