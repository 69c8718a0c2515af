import { code, say } from '../../../base/message.ts';
import { nameOf } from '../../../crawlers/names.ts';
import { insertAfter, recordLike } from '../../../edit/text-edit.ts';
import type { Group } from '../../../robots/groups.ts';
import type { Line } from '../../../robots/lines.ts';
import { action, type Check } from '../../toolkit/check.ts';
import { agentOf } from '../../toolkit/linted-file.ts';
import { mainAgents } from '../../toolkit/shut-out.ts';
import { siteBlockFrom } from '../../toolkit/site-blocks.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';

/** Two User-agent lines of one group with other records between them. */
interface Seam {
  readonly above: Line;
  readonly between: Line[];
  readonly below: Line;
}

export const groupRunsOn: Check = {
  code: 'group-runs-on',
  severity: 'error',
  explanation:
    'Only an Allow or a Disallow ends a run of User-agent lines. Blank lines, Crawl-delay, Sitemap and other records do not, so the crawlers on both sides share the rules that follow. Bing is reported to read two groups.',
  source: GOOGLE_SPEC,
  *find(file) {
    for (const group of file.groups) {
      const seams = seamsOf(group);
      const last = seams.at(-1);
      if (!last) continue;
      const tokenOf = (line: Line): string => agentOf(line).token;
      const intended = new Set(group.agents.filter(({ number }) => number >= last.below.number).map(tokenOf));
      const dragged = group.agents.filter((line) => !intended.has(tokenOf(line))).map(agentOf);
      if (dragged.length === 0) continue;

      const victims = mainAgents.filter((agent) => dragged.some(({ token }) => token === file.policyOf(agent).via));
      const { outcome, explains } = siteBlockFrom(file, (rule) => file.groupOf(rule) === group, victims);
      const blocks = group.rules.some((rule) => rule.lenientField === 'Disallow' && rule.value !== '');
      const first = dragged.find(({ token }) => token === '*') ?? dragged[0]!;
      const who = first.token === '*' ? code('*') : nameOf(first);
      const edits = seams.map(({ above, between }) => {
        const end = between.findLast(({ lenientField }) => lenientField !== 'Sitemap') ?? above;
        return insertAfter(file.text, end, [recordLike(file.text, above, 'Disallow', '')]);
      });
      yield {
        line: last.below,
        span: 'record',
        severity: blocks ? 'error' : 'note',
        message: blocks
          ? say`${code(last.between[0]!.key)} does not end the group above, so the rules for ${code(last.below.value)} also apply to ${who}.${outcome}`
          : say`${code(last.between[0]!.key)} does not end the group above, so a Disallow added for ${code(last.below.value)} would also apply to ${who}.`,
        fix: { action: action('close-group', 'Close the group above'), edits },
        explains,
      };
    }
  },
};

function seamsOf({ agents, others }: Group): Seam[] {
  const seams: Seam[] = [];
  let next = 0;
  for (let index = 1; index < agents.length; index++) {
    const below = agents[index]!;
    const start = next;
    while (next < others.length && others[next]!.number < below.number) next++;
    if (next > start) seams.push({ above: agents[index - 1]!, between: others.slice(start, next), below });
  }
  return seams;
}
