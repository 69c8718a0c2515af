import { duplicateRules, Pruning } from '../../../analysis/redundancy.ts';
import { opponentsOf } from '../../../analysis/witness/overlaps.ts';
import { witnessesOf } from '../../../analysis/witness/witness.ts';
import { code, onLine, say } from '../../../base/message.ts';
import { NO_CHANGE } from '../../../edit/intent.ts';
import { isWholeSite, type Rule } from '../../../robots/rule.ts';
import { action, fixIf, type Check } from '../../toolkit/check.ts';
import type { LintedFile } from '../../toolkit/linted-file.ts';
import { withoutLines, withValues } from '../../toolkit/remedies.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';
import { appliedRules, type AppliedRule } from './contests.ts';

const RULES_A_STEP = 64;

export const redundant: Check = {
  code: 'redundant',
  severity: 'note',
  explanation:
    'This is only clutter, and no verdict changes without it. Take care with others like it: length decides conflicts, so `Disallow: /*` beats `Allow: /` where `Disallow: /` does not.',
  source: GOOGLE_SPEC,
  *find(file) {
    const pruning = new Pruning(file.robots, file.budget);
    const duplicates = duplicateRules(file.robots);
    const repeated = new Set(duplicates.values());
    for (const [line, first] of duplicates) {
      if (!file.groupOf(line) || line.value === '') continue;
      pruning.remove(line);
      yield {
        line,
        message: say`This rule repeats ${onLine(first.number)}.`,
        // A comment that is left behind would seem to speak of the next line.
        ...fixIf(
          line.commentFrom === line.to,
          withoutLines(file, [line], action('remove-repeat', 'Remove the repeat')),
        ),
      };
    }

    for (const [index, applied] of [...appliedRules(file)].reverse().entries()) {
      if (index % RULES_A_STEP === 0) yield null;
      const { line } = applied.rule;
      if (!line.field || duplicates.has(line) || repeated.has(line)) continue;
      const cover = coverOf(applied, pruning);
      const shorter = withoutSpareStars(line.value);
      if (cover && pruning.tryRemoving(line)) {
        const message = say`${code(cover.line.value)} on ${onLine(cover.line.number)} already covers ${code(line.value)}.`;
        yield {
          line,
          message,
          choices: [withoutLines(file, [line], action('remove-covered-rule', 'Remove the covered rule'))],
        };
      } else if (shorter !== line.value && keepsRank(file, pruning, applied.rule, line.value.length - shorter.length)) {
        const message = say`${code(line.value)} matches just what ${code(shorter)} does.`;
        yield {
          line,
          message,
          choices: [
            { ...withValues(file, line, action('drop-spare', 'Drop the spare `*`'), [shorter]), intent: NO_CHANGE },
          ],
        };
      }
    }
  },
};

/** A rule of the same kind that would decide in this one's place. Not `Disallow: /`, which is often lifted later. */
function coverOf({ rule, ruleSet }: AppliedRule, pruning: Pruning): Rule | undefined {
  const [witness] = witnessesOf(rule.glob, ruleSet.dialect);
  const cover = witness && ruleSet.decide(witness, (other) => other.line !== rule.line && pruning.remains(other));
  return cover && cover.allowed === rule.allowed && (rule.allowed || !isWholeSite(cover.pattern)) ? cover : undefined;
}

/** `/*` is left alone: it is the usual way to outrank an `Allow: /` that a CDN adds. */
function withoutSpareStars(value: string): string {
  if (!value.includes('*') || isWholeSite(value) || value.includes('$*')) return value;
  return value.replace(/\*+/g, '*').replace(/\*$/, '');
}

/** Whether the rule, made shorter, would still outrank every opponent that it does now. */
function keepsRank(file: LintedFile, pruning: Pruning, { line }: Rule, shortening: number): boolean {
  for (const { ruleSet, rules } of pruning.usesOf(line)) {
    for (const rule of rules) {
      for (const { length } of opponentsOf(rule, ruleSet)) {
        if (!file.budget.spend(1) || (length <= rule.length && length >= rule.length - shortening)) return false;
      }
    }
  }
  return !file.budget.exhausted;
}
