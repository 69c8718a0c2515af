import { duplicateRules, isReadWhole, Pruning } from '../analysis/redundancy.ts';
import { Budget } from '../analysis/witness/budget.ts';
import { witnessesOf } from '../analysis/witness/witness.ts';
import { unitsWithin } from '../base/bytes.ts';
import { READ_BYTES } from '../base/limits.ts';
import { memoiseEach } from '../base/memoise.ts';
import { dialects } from '../crawlers/dialects.ts';
import { isRule } from '../robots/fields.ts';
import { conflictsIn, sourceCodeIn, templateSyntaxIn } from '../robots/foreign-syntax.ts';
import { ignoredCodes } from '../robots/ignore-comments.ts';
import { hasTouchingComment, type Line } from '../robots/lines.ts';
import type { Robots } from '../robots/parse.ts';
import type { RuleSet } from '../robots/rule-set.ts';
import { compileRules, isWholeSite } from '../robots/rule.ts';
import { afterEdits } from './revision.ts';
import { applyEdits, removeLine, type TextEdit } from './text-edit.ts';

export interface Tidied {
  readonly text: string;
  /** How many redundant rules went. */
  readonly removed: number;
  /** How many lines had their letter case or spacing changed. */
  readonly respaced: number;
}

/** Removes redundant rules and evens out keys and spacing. Within 500 KiB, no verdict changes in any dialect. */
export function tidy(original: Robots): Tidied {
  let robots = original;
  let removed = 0;
  if (sourceCodeIn(original)) return { text: original.text, removed, respaced: 0 };
  // Taking one rule out can leave another without a purpose.
  for (let redundant = redundantRules(robots); redundant.length > 0; redundant = redundantRules(robots)) {
    const { text } = robots;
    robots = afterEdits(
      robots,
      redundant.map((line) => removeLine(text, line)),
    );
    removed += redundant.length;
  }
  const edits = respacing(robots);
  return { text: applyEdits(robots.text, edits), removed, respaced: edits.length };
}

const hasSiteBlock = memoiseEach(({ rules }: RuleSet) =>
  rules.some(({ allowed, pattern }) => !allowed && isWholeSite(pattern)),
);

function redundantRules(robots: Robots): Line[] {
  // Which rules will stand together is not known yet.
  if (templateSyntaxIn(robots) || conflictsIn(robots).length > 0) return [];
  const deliberate = markedDeliberate(robots);
  const candidates = robots.readLines.filter((line) => isCandidate(robots, line) && !deliberate.has(line.number));
  const duplicates = duplicateRules(robots);
  const repeated = candidates.filter((line) => duplicates.has(line));
  if (repeated.length > 0) return repeated;
  const budget = new Budget(10_000_000);
  const pruning = new Pruning(robots, budget);

  // A block on the whole site is often lifted later, and the rules under it must hold then.
  const isUnderSiteBlock = (line: Line): boolean =>
    line.value !== '' &&
    !isWholeSite(line.value) &&
    [...pruning.usesOf(line)].some(({ ruleSet }) => hasSiteBlock(ruleSet));
  const redundant = candidates.toReversed().filter((line) => !isUnderSiteBlock(line) && pruning.tryRemoving(line));
  // A file too intricate to prove in one go is left alone, or each further Tidy would find a little more.
  return budget.exhausted ? [] : redundant;
}

/** The numbers of the lines that an ignore comment marks, and of the rules of a group where it names `redundant`. */
function markedDeliberate(robots: Robots): Set<number> {
  const codes = new Map([...ignoredCodes(robots)].map(([line, listed]) => [line?.number ?? 0, listed]));
  const { groups } = robots.grouping(dialects.google);
  const marked = groups.filter(({ agents }) => agents.some(({ number }) => codes.get(number)?.includes('redundant')));
  return new Set([...codes.keys(), ...marked.flatMap(({ rules }) => rules.map(({ number }) => number))]);
}

/** A rule that matches nothing is a mistake to mend. Without its rule, a comment would seem to be about the next. */
function isCandidate(robots: Robots, line: Line): boolean {
  if (!isRule(line.field) || line.commentFrom < line.to || !isReadWhole(robots, line)) return false;
  if (line.value === '') return true;
  return witnessesOf(compileRules([line], dialects.google)[0]!.glob, dialects.google).length > 0;
}

function respacing(robots: Robots): TextEdit[] {
  const { text } = robots;
  const templated = new Set(templateSyntaxIn(robots)?.lines);
  const edits = robots.readLines
    .filter((line) => isReadWhole(robots, line) && !templated.has(line))
    .map((line) => ({ from: line.from, to: line.to, insert: respaced(text, line) }))
    .filter(({ from, to, insert }) => insert !== text.slice(from, to));
  const result = applyEdits(text, edits);
  // An added space must not push a rule past the point where crawlers stop reading.
  const fits = unitsWithin(result, READ_BYTES) === result.length;
  return fits ? edits : edits.filter(({ from, to, insert }) => insert.length <= to - from);
}

/** A misspelt key is left as it is, since to correct it would change who obeys it. */
function respaced(text: string, line: Line): string {
  const trimEnd = (part: string): string => part.slice(0, part.search(/(?<![ \t])[ \t]*$/));
  if (!line.field) return trimEnd(text.slice(line.from, line.to));
  const record = line.value === '' ? `${line.field}:` : `${line.field}: ${line.value}`;
  const comment = trimEnd(text.slice(line.commentFrom, line.to));
  return comment === '' || hasTouchingComment(line) ? record + comment : `${record} ${comment}`;
}
