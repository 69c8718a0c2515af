import type { Severity } from '../../base/finding.ts';
import { code, say, type Message } from '../../base/message.ts';
import { count } from '../../base/wording.ts';
import { nameOf } from '../../crawlers/names.ts';
import type { Line } from '../../robots/lines.ts';
import { readablePath } from '../../url/escapes.ts';
import type { LintedFile } from './linted-file.ts';
import { inAscii } from './plain-record.ts';
import type { Sighting } from './sightings.ts';

export function pathOf(path: string): Message {
  return code(readablePath(path));
}

/** "`/a`", or "`/a` and 12 more of your URLs". */
export function urlsOf({ path, total }: Pick<Sighting, 'path' | 'total'>): Message {
  return total === 1 ? pathOf(path) : say`${pathOf(path)} and ${count(total - 1, 'more', 'more')} of your URLs`;
}

/** A check that rests on a made-up URL is a note, until one of the user's own shows the effect. */
export function evidenceOf(sighting: Sighting | undefined, madeUp: string): { severity: Severity; example: Message } {
  return sighting
    ? { severity: 'warning', example: urlsOf(sighting) }
    : { severity: 'note', example: say`a URL such as ${pathOf(madeUp)}` };
}

/** "`cart` blocks nothing for Googlebot". */
export function matchesNothing(file: LintedFile, line: Line): Message {
  const verb = line.lenientField === 'Allow' ? 'allows' : 'blocks';
  return say`${code(line.value)} ${verb} nothing for ${nameOf(file.readerOf(line))}`;
}

/** Those whom a User-agent line names. */
export function whoIs({ value }: Line): Message {
  return value === '*' ? 'all crawlers' : code(value);
}

/** "the full-width `：` is not `:`", for the first character that only looks like one of ASCII. */
export function lookalikeIn(text: string): Message | undefined {
  const odd = text.match(/[^ -~]/gu)?.find((character) => inAscii(character) !== character);
  const width = odd && /[！-～]/.test(odd) ? 'the full-width ' : '';
  return odd && say`${width}${code(odd)} is not ${inAscii(odd) === '-' ? 'the hyphen ' : ''}${code(inAscii(odd))}`;
}

/** Why a mark keeps crawlers from reading a text as it looks. */
export function faultOfMark(mark: string): Message {
  return lookalikeIn(mark) ?? say`${code(mark)} does not belong in it`;
}
