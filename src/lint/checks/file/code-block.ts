import { count } from '../../../base/wording.ts';
import { NO_CHANGE } from '../../../edit/intent.ts';
import { lineEndOf, removeWholeLine, replaceWhole } from '../../../edit/text-edit.ts';
import type { Line } from '../../../robots/lines.ts';
import { action, type Check, type Remedy } from '../../toolkit/check.ts';
import { forNames } from '../../toolkit/intents.ts';
import type { LintedFile } from '../../toolkit/linted-file.ts';
import { lineText } from '../../toolkit/remedies.ts';
import { RFC } from '../../toolkit/sources.ts';

const FENCE = /^[ \t]*`{3,}[ \t]*[\w.-]*[ \t]*$/;
const MOST_OFFERED = 4;

export const codeBlock: Check = {
  code: 'code-block',
  severity: 'warning',
  explanation:
    'A chat or a guide sets a file between two rows of backticks, and explains it around them. Only what is between them belongs in a robots.txt.',
  source: RFC,
  *find(file) {
    const fences = file.records(null).filter((line) => FENCE.test(lineText(file, line)));
    // With one row missing, nothing tells the inside from the outside.
    if (fences.length === 0 || fences.length % 2 === 1) return;
    const blocks = fences
      .filter((_, at) => at % 2 === 0)
      .map((opening, at) => file.robots.readLines.slice(opening.number, fences[2 * at + 1]!.number - 1));
    const inside = new Set(blocks.flat());
    // What crawlers do read around a block is left to the other checks.
    const prose = file.records(null).filter((line) => !inside.has(line));
    const versions = blocks.filter((block) => block.some(({ field }) => field === 'User-agent'));
    const areChoices = versions.length > 1;
    yield {
      line: fences[0]!,
      span: 'record',
      message: areChoices
        ? `This text holds ${count(versions.length, 'code block')} with rules, and crawlers obey them all.`
        : `This text holds a code block. Crawlers skip the ${count(prose.length, 'line')} around it.`,
      choices: [
        withoutProse(file, prose),
        ...(areChoices ? versions.slice(0, MOST_OFFERED).map((block, at) => withOnly(file, block, at + 1)) : []),
      ],
      foreign: prose,
    };
  },
};

/** Takes out the blank lines too that would be left at the start and the end. */
function withoutProse(file: LintedFile, prose: readonly Line[]): Remedy {
  const { readLines } = file.robots;
  const going = new Set(prose);
  const kept = readLines.filter((line) => line.kind !== 'blank' && !going.has(line));
  const [first, last] = [kept[0]?.number ?? Infinity, kept.at(-1)?.number ?? 0];
  const removed = readLines.filter((line) => going.has(line) || line.number < first || line.number > last);
  return {
    action: action('remove-prose', 'Keep only the rules'),
    edits: removed.map((line) => removeWholeLine(file.text, line)).filter(({ from, to }) => from < to),
    intent: NO_CHANGE,
  };
}

function withOnly(file: LintedFile, block: readonly Line[], place: number): Remedy {
  const lineEnd = lineEndOf(file.text);
  return {
    action: action(`keep-block-${place}`, `Keep only block ${place}`),
    edits: replaceWhole(file.text, block.map((line) => lineText(file, line) + lineEnd).join('')),
    intent: forNames(file.records('User-agent').map(({ value }) => value)),
  };
}
