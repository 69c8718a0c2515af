import { action, type Check } from '../../toolkit/check.ts';

export const leadingBom: Check = {
  code: 'leading-bom',
  severity: 'note',
  explanation:
    'Some editors put this invisible mark in front of UTF-8 text. A download from Robotsmith is saved without it.',
  source: 'https://github.com/seomoz/rep-cpp/issues/13',
  isAboutFile: true,
  *find({ text, firstLine, context }) {
    const isInText = text.startsWith('\uFEFF');
    if ((!isInText && !context.hasBom) || context.encoding?.startsWith('utf-16')) return;
    yield {
      line: firstLine,
      span: 'record',
      message: 'The file starts with a byte order mark. Googlebot skips it, but some crawlers lose the first line.',
      fix: isInText
        ? { action: action('remove-mark', 'Remove the mark'), edits: [{ from: 0, to: 1, insert: '' }] }
        : undefined,
    };
  },
};
