import { code, say } from '../../../base/message.ts';
import { subjectOf } from '../../../crawlers/names.ts';
import { action, type Check } from '../../toolkit/check.ts';
import { withValues } from '../../toolkit/remedies.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';

const MOST_RULES = 20;
/** Brackets, dots and bars occur in real URLs too, as in `?size[]=`, `/*.*` and `/Mercury_(planet)`. */
const ANYWHERE =
  /^\/?\^|\([^()|]*\|[^()]*\)|\[\^?(?:\w-\w)+\w{0,20}-?\]|\\[dwsS.?/_*-]|(?<!\*)\.[*+](?!\.\w)|\/\.\*|\{\d+(?:,\d*)?\}/;
const IN_PATH = /(?<=\/)\([\w*+/-]+\)|\([\w*+/-]+\)[?+]|\[\^?(?:[\w/]{1,3}|\d+)\]|(?<=\/)\[\w+\]|(?<=[\w/])\|(?=[\w/])/;

export const regexSyntax: Check = {
  code: 'regex-syntax',
  severity: 'warning',
  explanation:
    'A rule is not a regular expression. Only `*`, for any text, and a final `$`, for the end of the URL, are special.',
  source: GOOGLE_SPEC,
  isRootCause: true,
  *find(file) {
    for (const line of file.rules) {
      const sign = /[[(|^\\{]|\.[*+]/.test(line.value) && signIn(line.value);
      if (!sign) continue;
      const plain = line.value.length < 500 ? expand(simplify(line.value)) : [line.value];
      const isPlain = plain.length <= MOST_RULES && plain.every((value) => !signIn(value));
      yield {
        line,
        message: say`${subjectOf(file.readerOf(line))} will look for ${code(sign)} in a URL exactly as it is written here.`,
        choices: [isPlain && withValues(file, line, action('write-plain-rules', 'Write plain rules'), plain)],
      };
    }
  },
};

function signIn(value: string): string | undefined {
  const [path = ''] = value.split(/(?<!\))\?|[&=]/, 1);
  return (ANYWHERE.exec(value) ?? IN_PATH.exec(path))?.[0];
}

/** Turns what repeats, and a placeholder such as `[slug]`, into `*`, and drops anchors and backslashes. */
function simplify(value: string): string {
  return value
    .replace(/^\/?\^\/?/, '/')
    .replace(/(?:\.|\\[dwS]|\[[^[\]]*\])(?:[*+]|\{[\d,]+\})|\\[dwS]|(?<=\/)\[[a-z]{2,}\](?=\/|$)/g, '*')
    .replace(/\\(.)/g, '$1');
}

/** One value for each alternative of the first group or character class, and so on through the rest. */
function expand(value: string): string[] {
  let values = [value];
  for (let round = 0; round < MOST_RULES && values.length <= MOST_RULES; round++) values = values.flatMap(expandFirst);
  return [...new Set(values)];
}

function expandFirst(value: string): string[] {
  const match = /\(([^()]*)\)(\?)?|\[(\w+|0-9)\]/.exec(value);
  if (!match) return value.split(/\|(?=\/)/);
  const [whole, group, optional, characters = ''] = match;
  const options = group?.split('|') ?? characters.replace('0-9', '0123456789').split('');
  return [...options, ...(optional ? [''] : [])].map(
    (option) => value.slice(0, match.index) + option + value.slice(match.index + whole.length),
  );
}
