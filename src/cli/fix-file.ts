import { stripVTControlCharacters } from 'node:util';
import { compareFiles } from '../analysis/compare-files.ts';
import { InputError } from '../base/input-error.ts';
import { say } from '../base/message.ts';
import { count } from '../base/wording.ts';
import { describeRest, fixAll } from '../lint/fix-all.ts';
import type { LintContext } from '../lint/toolkit/problem.ts';
import { newlyShutOut } from '../lint/toolkit/shut-out.ts';
import { parse, type Robots } from '../robots/parse.ts';
import { describeChanges } from './describe-changes.ts';
import { STDIN } from './files.ts';
import { replaceFile } from './replace-file.ts';
import type { RobotsInput } from './robots-input.ts';
import { note, print } from './terminal.ts';

/** Applies the automatic fixes to `meant`, the text as its author sees it, and tells what they do to crawlers. */
export async function fixFile(path: string, input: RobotsInput, meant: Robots, context: LintContext): Promise<Robots> {
  const { name, file, robots: before } = input;
  if (file.encoding === 'windows-1252') {
    throw new InputError(`${name} is not UTF-8, and a guess at its letters could damage them. Save it as UTF-8 first.`);
  }
  const { text, applied, withheld, left } = fixAll(meant, { ...context, encoding: 'utf-8' });
  const after = parse(text);
  if (file.encoding !== 'utf-8' && newlyShutOut(before, after).length > 0) {
    throw new InputError(`${name} is UTF-16, and as UTF-8 it would block the whole site, so it was left as it is.`);
  }

  if (path === STDIN) await print(text);
  else if (text !== before.text) await replaceFile(path, text);
  if (file.encoding !== 'utf-8') note('Fixed: Convert from UTF-16 to UTF-8');
  for (const { action, places } of applied) note(say`Fixed: ${action.label} (${count(places, 'place')})`);
  const changes = text === before.text ? [] : compareFiles(before, after);
  for (const line of describeChanges(changes, before, after)) note(stripVTControlCharacters(line));
  for (const sentence of describeRest({ withheld, left })) note(sentence);
  return after;
}
