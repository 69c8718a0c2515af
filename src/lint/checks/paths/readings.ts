import { replaceValue } from '../../../edit/text-edit.ts';
import type { Line } from '../../../robots/lines.ts';
import { action, type Remedy } from '../../toolkit/check.ts';
import { onPaths } from '../../toolkit/intents.ts';
import type { LintedFile } from '../../toolkit/linted-file.ts';
import { withValues } from '../../toolkit/remedies.ts';

/** A comment in the style of a programming language. */
export const FOREIGN_COMMENT = /[ \t](?:\/\/|\/\*(?= )|;|--|<!--)[ \t]*(?=[^\s/]|\/ )/;
/** Words after a whole path, as in `/private/ (staff only)`. */
const REMARK = /(?<=\S[/$])[ \t]+(?=[^/*]+$)|[ \t]+(?=\([^/]*\)$)/;
/** A semicolon that ends an HTML entity separates nothing. */
const SEPARATOR = /[,;]?[ \t]+|(?<=[\w/$])(?:[,、]|(?<!&\w{2,8});)(?=\/[\w*.]|$)/;
const STRAY_SPACE = /(?<=[/*=])[ \t]+|[ \t]+(?=[*$/])/g;
/** No real path has a space here, so to encode it would only hide the mistake. */
const UNLIKELY_SPACE = /\/[ \t]|[ \t][/$]/;

function rooted(path: string): string {
  return /^[/*]/.test(path) ? path : `/${path}`;
}

/** Without the quotation marks around it, or around each path that it lists. */
export function unquoted(value: string): string {
  return /^["'`“„‘«「『]/.test(value)
    ? value.replace(/(?<=^|[\s,;])["'`“„‘«「『]|["'`”“’»」』](?=$|[\s,;])/g, '')
    : value;
}

/** The paths of a value that lists some, less stray marks such as a bullet. None if it holds other words. */
export function pathsIn(value: string): string[] {
  const words = value.split(SEPARATOR).filter((word) => /[\p{L}\d]/u.test(word) && word !== 'and');
  // `wp-admin/ wp-includes/` is two paths, and `/sitecore modules/` is one.
  const startsPath = (word: string, index: number): boolean =>
    /^(?:\/|\*[./?])/.test(word) || (word.includes('/') && (index === 0 || words[index - 1]!.endsWith('/')));
  return words.every(startsPath) ? words.map(rooted) : [];
}

/** What a value with spaces or punctuation in it may have meant, the likeliest first. */
export function readingsOf(file: LintedFile, line: Line): Remedy[] {
  const value = unquoted(line.value);
  const paths = pathsIn(value);
  const closed = rooted(value.replace(STRAY_SPACE, ''));
  const remark = FOREIGN_COMMENT.exec(value) ?? REMARK.exec(value);
  const write = (id: string, label: string, values: string[]): Remedy =>
    withValues(file, line, action(id, label), values);
  const isClosable = paths.length < 2 && /^[\w/*]/.test(value) && /\s/.test(value) && !/\s|\/\//.test(closed);
  const readings = [
    remark &&
      /[\p{L}\p{Extended_Pictographic}]/u.test(value.slice(remark.index)) &&
      withComment(file, line, value, remark),
    isClosable && write('remove-spaces', 'Remove the spaces', [closed]),
    paths.length > 1 && write('split-paths', 'Give each path a line', paths),
    paths.length === 1 && !isClosable && !remark && write('keep-path', 'Keep only the path', paths),
    /[ \t]/.test(value) &&
      !remark &&
      !UNLIKELY_SPACE.test(value) &&
      write('encode-spaces', 'Encode the spaces', [rooted(value.replace(/[ \t]/g, encodeURIComponent))]),
  ];
  return readings.filter((reading): reading is Remedy => Boolean(reading));
}

function withComment(file: LintedFile, line: Line, value: string, { index, 0: mark }: RegExpExecArray): Remedy {
  const path = rooted(value.slice(0, index).trimEnd());
  return {
    action: action('start-comment', 'Start the comment with `#`'),
    edits: [replaceValue(line, `${path} # ${value.slice(index + mark.length)}`)],
    intent: onPaths(file, line, [line.value, path]),
  };
}
