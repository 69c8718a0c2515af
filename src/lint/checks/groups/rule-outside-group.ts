import { count } from '../../../base/wording.ts';
import { insertAfter, insertBefore, recordLike, removeWholeLine } from '../../../edit/text-edit.ts';
import { endOf } from '../../../edit/write-groups.ts';
import { isRule } from '../../../robots/fields.ts';
import type { Line } from '../../../robots/lines.ts';
import { action, type Check, type Remedy } from '../../toolkit/check.ts';
import { forNames, onPaths } from '../../toolkit/intents.ts';
import type { LintedFile } from '../../toolkit/linted-file.ts';
import { lineText } from '../../toolkit/remedies.ts';
import { RFC } from '../../toolkit/sources.ts';
import { misspeltAgentKey } from '../records/typo-agent-line.ts';

export const ruleOutsideGroup: Check = {
  code: 'rule-outside-group',
  severity: 'error',
  explanation: 'A rule belongs to the User-agent lines above it. Before the first of them, it belongs to no crawler.',
  source: RFC,
  *find(file) {
    // Below a misspelt User-agent line, that line is the problem.
    const end = file.lines.findIndex((line) => line.lenientField === 'User-agent' || misspeltAgentKey(file, line));
    const strays = (end < 0 ? file.lines : file.lines.slice(0, end)).filter((line) => isRule(line.lenientField));
    const [line] = strays;
    if (!line) return;
    const which = strays.length === 1 ? 'this rule' : `these ${count(strays.length, 'rule')}`;
    yield {
      line,
      span: 'record',
      message: `Googlebot ignores ${which}, as every crawler does: no \`User-agent\` line above names a crawler.`,
      choices: [movedUnderStar(file, strays) ?? withOwnGroup(file, line)],
    };
  },
};

/** A second `*` group in front would hide the first from the crawlers that read only one. */
function movedUnderStar(file: LintedFile, strays: readonly Line[]): Remedy | undefined {
  const star = file.lineNaming('*');
  if (!star) return undefined;
  const copies = strays.map((line) => lineText(file, line));
  return {
    action: action('join-star-group', 'Move to the rules for all crawlers'),
    edits: [
      ...strays.map((line) => removeWholeLine(file.text, line)),
      insertAfter(file.text, endOf(file.groupOf(star)!), copies),
    ],
    intent: onPaths(
      file,
      star,
      strays.map(({ value }) => value),
    ),
  };
}

function withOwnGroup(file: LintedFile, line: Line): Remedy {
  return {
    action: action('add-user-agent', 'Apply to all crawlers'),
    edits: [insertBefore(file.text, line, [recordLike(file.text, line, 'User-agent', '*')])],
    intent: forNames(['*']),
  };
}
