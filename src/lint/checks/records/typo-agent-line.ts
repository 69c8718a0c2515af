import { code, say } from '../../../base/message.ts';
import { nameOf } from '../../../crawlers/names.ts';
import type { TextEdit } from '../../../edit/text-edit.ts';
import type { Line } from '../../../robots/lines.ts';
import { action, fixIf, type Check } from '../../toolkit/check.ts';
import { isValueOf } from '../../toolkit/likely-value.ts';
import type { LintedFile } from '../../toolkit/linted-file.ts';
import { lookalikeIn } from '../../toolkit/phrases.ts';
import { isExplanation, plainRecord, recordOf } from '../../toolkit/plain-record.ts';
import { asComment, withNewRecords } from '../../toolkit/remedies.ts';
import { siteBlockFrom } from '../../toolkit/site-blocks.ts';
import { GOOGLE_PARSER } from '../../toolkit/sources.ts';
import { nearest } from '../../toolkit/spelling.ts';

/** The part of a line that was meant as the key `User-agent`, though no crawler takes it for that. */
export function misspeltAgentKey(file: LintedFile, line: Line): string | undefined {
  if (line.lenientField || isExplanation(file, line)) return undefined;
  if (plainRecord(file, line)?.field === 'User-agent') return /^[^:：]*：?/.exec(recordOf(file, line))![0].trimEnd();
  const key = line.hasColon ? line.key : /^user.?agents?[;=]?|^\S*/i.exec(line.key)![0];
  const letters = key.replace(/[^a-z]/gi, '');
  return /^(?:agent|ua)$/i.test(letters) || nearest(letters, ['useragent'], 2) ? key : undefined;
}

export const typoAgentLine: Check = {
  code: 'typo-agent-line',
  severity: 'error',
  explanation:
    'Only a line that starts with `User-agent:` names a crawler. Without it, the rules below go to the crawlers named above.',
  source: GOOGLE_PARSER,
  isRootCause: true,
  *find(file) {
    for (const line of file.records(null)) {
      const key = misspeltAgentKey(file, line);
      if (!key) continue;
      const group = file.groupOf(line);
      const endsGroup = (group?.rules.at(-1)?.number ?? 0) < line.number;
      const isMidGroup = !endsGroup && group!.rules[0]!.number < line.number;
      const { outcome, explains } = siteBlockFrom(
        file,
        (rule) => isMidGroup && file.groupOf(rule) === group && rule.number > line.number,
      );
      const consequence = isMidGroup
        ? `the rules below it apply to ${nameOf(file.readerOf(line))} instead`
        : 'the rules below it do not reach the crawler that it names';
      const { edit, name } = correction(file, line, key);
      // A mark in front, as in `//User-agent:`, was meant to switch the line off.
      const isCertain =
        /^\p{L}/u.test(key) && key.length > 'Agent:'.length && isValueOf('User-agent', name, line.hasColon);
      const lookalike = /^\p{L}/u.test(key) && lookalikeIn(key);
      yield {
        line,
        span: [line.keyFrom, line.keyFrom + key.length],
        message: say`No crawler reads ${code(key)} as \`User-agent:\`${lookalike ? say` (${lookalike})` : ''}, so ${consequence}.${outcome}`,
        ...fixIf(
          isCertain,
          withNewRecords(file, line, action('write-user-agent', 'Write `User-agent:`'), [edit]),
          asComment(line),
        ),
        explains,
      };
    }
  },
};

function correction(file: LintedFile, line: Line, key: string): { edit: TextEdit; name: string } {
  const from = line.keyFrom;
  const record = recordOf(file, line);
  const plain = plainRecord(file, line);
  if (plain) return { edit: { from, to: from + record.length, insert: plain.text }, name: plain.value };
  return {
    edit: { from, to: from + key.length, insert: line.hasColon ? 'User-agent' : 'User-agent:' },
    name: line.hasColon ? line.value : record.slice(key.length).trim(),
  };
}
