import { opponentsOf } from '../../../analysis/witness/overlaps.ts';
import { witnessesOf } from '../../../analysis/witness/witness.ts';
import { code, onLine, say } from '../../../base/message.ts';
import { nameOf } from '../../../crawlers/names.ts';
import type { Rule } from '../../../robots/rule.ts';
import { action, type Check, type Mistake } from '../../toolkit/check.ts';
import type { LintedFile } from '../../toolkit/linted-file.ts';
import { pathOf } from '../../toolkit/phrases.ts';
import { withoutRule, withTwins, withValues } from '../../toolkit/remedies.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';
import { isWholeSite } from '../paths/verdicts.ts';
import { appliedRules, ASSET_FOLDER, contains, exampleWon, floats, isException, type AppliedRule } from './contests.ts';

const FILE_TYPE = /^[^*]*\*+\.\w+[$?*]*$/;

export const allowTooShort: Check = {
  code: 'allow-too-short',
  severity: 'warning',
  explanation:
    'The longest matching rule wins, counted in characters as written. An Allow does not win by being more specific.',
  source: GOOGLE_SPEC,
  isRootCause: true,
  *find(file) {
    for (const applied of appliedRules(file)) {
      // `Allow: /` only restates the default, and is meant to lose.
      if (!applied.rule.allowed || isWholeSite(applied.rule.pattern)) continue;
      const finding = beatenEverywhere(file, applied) ?? beatenInFolders(file, applied);
      if (finding) yield finding;
    }
  },
};

function beatenEverywhere(file: LintedFile, { rule, ruleSet, reader }: AppliedRule): Mistake | undefined {
  const winners = witnessesOf(rule.glob, ruleSet.dialect).map((witness) => ruleSet.decide(witness));
  const [winner] = winners;
  if (!winner || winners.some((one) => one?.allowed !== false)) return undefined;
  const { line } = rule;
  const longer = line.value.replace(/\$$/, '').padEnd(winner.length, '*');
  return {
    line,
    message: say`This Allow never wins: ${code(winner.line.value)} on ${onLine(winner.line.number)} is longer, so ${nameOf(reader)} may not crawl ${code(line.value)}.`,
    choices: [
      withValues(file, line, action('lengthen-allow', 'Lengthen the Allow'), [longer]),
      withoutRule(file, line, action('remove-allow', 'Remove the Allow')),
    ],
  };
}

function beatenInFolders(file: LintedFile, { rule, ruleSet, reader }: AppliedRule): Mistake | undefined {
  if (!floats(rule) || !FILE_TYPE.test(rule.pattern)) return undefined;
  // An Allow that already opens such files somewhere need not open them in every private folder too.
  const isAtWork = isException(rule, ruleSet);
  const losses: { folder: Rule; path: string }[] = [];
  for (const folder of opponentsOf(rule, ruleSet)) {
    if (!file.budget.spend(1)) break;
    const isFolder =
      !floats(folder) &&
      !/[.?$]/.test(folder.pattern) &&
      (/\/\*?$/.test(folder.pattern) || ASSET_FOLDER.test(folder.pattern)) &&
      !contains(rule, folder, ruleSet);
    if (folder.length <= rule.length || !isFolder || (isAtWork && !ASSET_FOLDER.test(folder.pattern))) continue;
    const path = exampleWon(file, folder, rule, ruleSet);
    if (path) losses.push({ folder, path });
  }
  const first = losses.find(({ folder }) => ASSET_FOLDER.test(folder.pattern)) ?? losses[0];
  if (!first) return undefined;
  const ending = rule.pattern.slice(rule.pattern.indexOf('*'));
  const values = losses.map(({ folder }) => folder.pattern.replace(/\*$/, '') + ending);
  return {
    line: rule.line,
    message: say`${code(first.folder.line.value)} on ${onLine(first.folder.line.number)} is longer and wins, so ${nameOf(reader)} may not crawl ${pathOf(first.path)}.`,
    choices: [withTwins(file, rule.line, action('allow-those-folders', 'Allow it in those folders'), values)],
  };
}
