import { count } from '../../../base/wording.ts';
import { insertBefore, recordLike } from '../../../edit/text-edit.ts';
import { isRule } from '../../../robots/fields.ts';
import { action, type Check } from '../../toolkit/check.ts';
import { RFC } from '../../toolkit/sources.ts';
import { misspeltAgentKey } from '../records/typo-agent-line.ts';

export const ruleOutsideGroup: Check = {
  code: 'rule-outside-group',
  severity: 'error',
  explanation: 'A rule belongs to the User-agent lines above it. Before the first of them, it belongs to no crawler.',
  source: RFC,
  *find(file) {
    // Below a misspelt User-agent line, that line is the problem.
    const end = file.lines.findIndex((line) => line.lenientField === 'User-agent' || misspeltAgentKey(line));
    const strays = (end < 0 ? file.lines : file.lines.slice(0, end)).filter((line) => isRule(line.lenientField));
    const [line] = strays;
    if (!line) return;
    const which = strays.length === 1 ? 'this rule' : `these ${count(strays.length, 'rule')}`;
    yield {
      line,
      span: 'record',
      message: `Googlebot ignores ${which}, as every crawler does: no \`User-agent\` line comes first.`,
      fix: {
        action: action('add-user-agent', 'Add `User-agent: *`'),
        edits: [insertBefore(file.text, line, [recordLike(file.text, line, 'User-agent', '*')])],
      },
    };
  },
};
